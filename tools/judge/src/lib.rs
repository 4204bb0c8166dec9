//! A local judge for any stdin/stdout program.
//!
//! [`report`] and [`stress`] are the two ways to judge. Both hand each case to a [`grader`], which
//! has a [`judge`] run the [`program`] under limits ([`run`]), and then gives a [`verdict`] by
//! comparing ([`hanoi_text`]) or by the problem's checker.

pub mod cases;
mod checker;
pub mod clean;
pub mod excerpt;
pub mod grader;
pub mod judge;
pub mod list;
pub mod listen;
pub mod options;
pub mod program;
pub mod report;
pub mod run;
mod save;
pub mod scaffold;
mod shell;
mod snapshot;
mod stamp;
pub mod stress;
pub mod verdict;
