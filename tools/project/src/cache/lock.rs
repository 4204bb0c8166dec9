//! Taking turns with other calls of `judge.sh`.

use crate::interrupt;
use crate::terminal::{display_path, notice};
use anyhow::{Context, Result};
use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::thread;
use std::time::Duration;

/// A blocking wait would not notice Ctrl-C, so we try again after this long.
const RETRY_AFTER: Duration = Duration::from_millis(10);
/// A wait of fewer tries is too short to mention.
const SILENT_TRIES: u32 = 30;

/// The sole right to build in one folder, for as long as this value lives.
pub struct Lock {
    _folder: File,
}

impl Lock {
    /// Makes `folder` if need be. If another call is building `what` there, says so and waits.
    pub fn acquire(folder: &Path, what: &str) -> Result<Self> {
        let cannot_build = || format!("cannot build in {}", display_path(folder));
        fs::create_dir_all(folder).with_context(cannot_build)?;
        let handle = File::open(folder).with_context(cannot_build)?;
        let mut tries = 0;
        loop {
            match handle.try_lock() {
                Ok(()) => return Ok(Self { _folder: handle }),
                Err(TryLockError::WouldBlock) => tries += 1,
                Err(error) => return Err(error).with_context(cannot_build),
            }
            if tries == SILENT_TRIES {
                notice(&format!("waiting for another call of judge.sh, which is building {what}"));
            }
            thread::sleep(RETRY_AFTER);
            interrupt::check()?;
        }
    }
}
