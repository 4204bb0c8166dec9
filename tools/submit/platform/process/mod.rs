//! The ways to end.

pub(crate) mod termination;

use crate::host::host_exit;
pub use real::process::{ExitCode, abort};
pub use termination::Termination;

/// As on Linux, this first drops the thread-local values of the thread that calls it.
pub fn exit(status: i32) -> ! {
    crate::thread::local::run_destructors();
    unsafe { host_exit(status) }
}
