//! How a child is started: apart from the judge, and with its own resource limits.

use super::{Role, idle_limit};
use hanoi_project::problem::Limits;
use std::os::unix::process::CommandExt;
use std::process::Command;

/// The bounds of the default stack. glibc gives each new thread as much as the main one, and
/// cannot start a thread on more than the machine has.
const SMALLEST_STACK: u64 = 8 << 20;
const LARGEST_STACK: u64 = 1 << 30;

/// From here on, a process whose parent ends becomes the judge's child, wherever it has gone.
pub fn adopt_orphans() {
    // SAFETY: no memory is passed.
    #[cfg(target_os = "linux")]
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1)
    };
}

/// Sets the child apart, with no core file, and with an end even if the judge is killed.
///
/// The hook also makes `spawn` use `fork`. On Linux a child's peak memory starts from what it
/// inherits: after `vfork` that is the judge's own peak, and after `fork` only the judge's heap.
pub fn isolate(command: &mut Command, role: Role, limits: &Limits) {
    let cpu_seconds = idle_limit(limits).as_secs() + 1;
    let hook = move || {
        // SAFETY: these calls are async-signal-safe, and the pointers outlive them.
        unsafe {
            match role {
                Role::Judged => libc::setsid(),
                Role::Helper => libc::setpgid(0, 0),
            };
            for (resource, limit) in [(libc::RLIMIT_CORE, 0), (libc::RLIMIT_CPU, cpu_seconds)] {
                libc::setrlimit(resource, &libc::rlimit { rlim_cur: limit, rlim_max: limit });
            }
        }
        Ok(())
    };
    // SAFETY: the hook neither allocates nor locks.
    unsafe { command.pre_exec(hook) };
    limit_stack(command, limits);
}

/// Shrinks the heap that children inherit. glibc holds on to freed memory until it is asked.
pub fn release_free_memory() {
    // SAFETY: no memory is passed.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::malloc_trim(0)
    };
}

pub fn limit_stack(command: &mut Command, limits: &Limits) {
    let limit = libc::rlimit { rlim_cur: stack_size(limits), rlim_max: hard_stack_limit() };
    let hook = move || {
        // SAFETY: the call is async-signal-safe, and the pointer outlives it.
        unsafe { libc::setrlimit(libc::RLIMIT_STACK, &limit) };
        Ok(())
    };
    // SAFETY: the hook neither allocates nor locks.
    unsafe { command.pre_exec(hook) };
}

/// The stack that a program gets, in bytes.
pub fn stack_size(limits: &Limits) -> u64 {
    let default = limits.memory.clamp(SMALLEST_STACK, LARGEST_STACK);
    limits.stack.unwrap_or(default).min(hard_stack_limit())
}

fn hard_stack_limit() -> u64 {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the pointer outlives the call.
    unsafe { libc::getrlimit(libc::RLIMIT_STACK, &mut limit) };
    limit.rlim_max
}
