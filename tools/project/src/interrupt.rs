//! Ctrl-C as an error, so that children end and scratch files are removed on the way out.

use anyhow::{Context, Result, ensure};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use std::process::{Command, Output};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From here on, a request to stop only makes [`check`] fail.
pub fn catch() -> Result<()> {
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
        signal_hook::flag::register(signal, INTERRUPTED.clone())?;
    }
    Ok(())
}

pub fn check() -> Result<()> {
    ensure!(!INTERRUPTED.load(Ordering::Relaxed), "interrupted");
    Ok(())
}

/// Runs `command` to its end. Ctrl-C ends it too, which must not pass for a failure of its own.
pub fn output_of(command: &mut Command) -> Result<Output> {
    let output = command.output();
    check()?;
    output.with_context(|| format!("cannot start `{}`", command.get_program().display()))
}
