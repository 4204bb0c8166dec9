//! The living processes of one run, at one moment.

use super::Role;
use std::time::Duration;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

pub struct Sample {
    system: System,
    members: Vec<Pid>,
}

impl Sample {
    pub fn take(leader: libc::pid_t, role: Role) -> Self {
        let system = read_all_processes();
        let leader = Pid::from_u32(leader as u32);
        let is_member = |process: &&Process| {
            descends_from(&system, process, leader)
                || process.session_id() == Some(leader)
                || (role == Role::Judged && has_left_judges_session(&system, process))
        };
        let members = system.processes().values().filter(is_member).map(Process::pid).collect();
        Self { system, members }
    }

    pub fn cpu(&self) -> Duration {
        Duration::from_millis(self.processes().map(Process::accumulated_cpu_time).sum())
    }

    /// The resident bytes of the largest process.
    pub fn largest_memory(&self) -> u64 {
        self.processes().map(Process::memory).max().unwrap_or(0)
    }

    /// The resident bytes of all, with a shared page counted once. Only Linux can tell.
    pub fn total_memory(&self) -> u64 {
        // Counting its pages holds a process up, so one that shares with nobody is spared.
        if self.members.len() == 1 {
            return self.largest_memory();
        }
        self.members.iter().filter_map(|&member| proportional_memory(member)).sum()
    }

    /// Tells how many processes it killed.
    pub fn kill_all(&self) -> usize {
        self.processes().filter(|process| process.kill()).count()
    }

    fn processes(&self) -> impl Iterator<Item = &Process> {
        self.members.iter().filter_map(|&member| self.system.process(member))
    }
}

fn read_all_processes() -> System {
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
    let mut system = System::new().expect("sysinfo supports Linux and macOS");
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    system
}

/// A process counts as its own descendant.
fn descends_from(system: &System, process: &Process, ancestor: Pid) -> bool {
    let lineage = std::iter::successors(Some(process), |child| system.process(child.parent()?));
    // A number that was reused while the processes were read could make the lineage a circle.
    lineage.take(system.processes().len()).any(|relative| relative.pid() == ancestor)
}

/// This finds the judged program's orphans; see [`Role::Judged`].
fn has_left_judges_session(system: &System, process: &Process) -> bool {
    let judge = Pid::from_u32(std::process::id());
    let judges_session = || system.process(judge).and_then(Process::session_id);
    descends_from(system, process, judge)
        && process.session_id().is_some_and(|session| Some(session) != judges_session())
}

/// The resident bytes of a process, with each shared page divided among those who share it.
fn proportional_memory(process: Pid) -> Option<u64> {
    let summary = std::fs::read_to_string(format!("/proc/{process}/smaps_rollup")).ok()?;
    let line = summary.lines().find_map(|line| line.strip_prefix("Pss:"))?;
    let kilobytes: u64 = line.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes * 1024)
}
