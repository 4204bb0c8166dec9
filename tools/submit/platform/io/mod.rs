//! The real `std::io`, with standard streams that are C's.

mod input;
mod output;

pub use input::{Stdin, StdinLock, stdin};
pub use output::{Stderr, StderrLock, Stdout, StdoutLock, stderr, stdout};
pub use real::io::*;

/// The real one always fails here. This private function hides it.
fn pipe() {}

macro_rules! debug_by_name {
    ($($name:ident $(<$lifetime:lifetime>)?),*) => {$(
        impl real::fmt::Debug for $name $(<$lifetime>)? {
            fn fmt(&self, formatter: &mut real::fmt::Formatter) -> real::fmt::Result {
                formatter.debug_struct(stringify!($name)).finish_non_exhaustive()
            }
        }
    )*};
}
debug_by_name!(Stdin, StdinLock<'_>, Stdout, StdoutLock<'_>, Stderr, StderrLock<'_>);
