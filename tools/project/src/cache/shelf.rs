//! A folder of build results, from which the unused ones are cleared away.

use anyhow::Result;
use itertools::Itertools;
use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

const KEPT_UNUSED: Duration = Duration::from_hours(7 * 24);

/// Each result has a folder of its own, whose date is that of its last use.
pub struct Shelf {
    pub folder: PathBuf,
    /// How many results are kept at most.
    pub capacity: usize,
}

impl Shelf {
    /// The folder of the result with this `key`, marked as just used. A new one is empty.
    pub fn entry(&self, key: u64) -> Result<PathBuf> {
        let entry = self.folder.join(format!("{key:016x}"));
        let is_new = !entry.is_dir();
        fs::create_dir_all(&entry)?;
        File::open(&entry)?.set_modified(SystemTime::now())?;
        if is_new {
            self.clear_unused()?;
        }
        Ok(entry)
    }

    fn clear_unused(&self) -> Result<()> {
        let last_use = |entry: &fs::DirEntry| entry.metadata().ok()?.modified().ok();
        let entries = fs::read_dir(&self.folder)?.flatten();
        let newest_first = entries.sorted_by_cached_key(|entry| Reverse(last_use(entry)));
        for (rank, entry) in newest_first.enumerate() {
            let idle_time = last_use(&entry).and_then(|time| time.elapsed().ok());
            if rank >= self.capacity || idle_time > Some(KEPT_UNUSED) {
                // Another call may be clearing the same entry.
                let _ = fs::remove_dir_all(entry.path());
            }
        }
        Ok(())
    }
}
