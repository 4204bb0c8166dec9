//! The third stage: from the kept parts to one file.
//!
//! [`prune`] cuts each crate's text down to its kept parts, and [`inlined`] refuses what no single
//! file can hold. A crate then becomes a module: [`nest`] mends its paths to itself, and
//! [`prelude`] its paths to other crates. [`file`](mod@file) puts the modules below the program:
//! ours [`tidy`], and the others [`compact`], fit for any [`edition`] and under their [`licence`].

mod comment;
mod compact;
mod edition;
mod file;
mod inlined;
mod licence;
mod nest;
mod prelude;
mod prune;
mod tidy;

pub use comment::safe_for_comment;
pub use file::{Contents, MARK, one_file};
pub use inlined::{inlined_crates, program_text};
pub use licence::notice;
pub use prune::kept_text;
pub use tidy::indent_modules;
