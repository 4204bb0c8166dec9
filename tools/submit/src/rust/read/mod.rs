//! The first stage: from files to the parts of a program and of the crates that it names.
//!
//! [`load`] takes each crate through these steps:
//!
//! 1. [`modules`] joins its files into one text. Each file is first passed through [`configure`],
//!    which removes the code that [`cfg`](mod@cfg) finds switched off.
//! 2. [`fastout`] writes out that attribute. A crate of [`procedural`] macros gets stand-ins.
//! 3. [`outline`] splits the text into [`Part`]s, which [`Crates`] holds.
//! 4. [`externs`] finds the crates that those parts name, and these are read next.
//!
//! [`resolve`](mod@resolve) follows a path among the parts, for this stage and the next.

mod cfg;
mod configure;
mod crates;
mod externs;
mod fastout;
mod load;
mod modules;
mod outline;
mod part;
mod procedural;
mod resolve;

pub use crates::Crates;
pub use fastout::FASTOUT_BUFFER;
pub use load::{library_for_snippets, program};
pub use part::{CrateId, Kind, Part, PartId, Visibility};
pub use resolve::{bindings, follow_globs, resolve};
