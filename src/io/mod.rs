//! Reading and printing. Only `markers` uses proconio, so the rest can be pasted without it.

mod block;
mod digits;
mod exit;
mod line;
mod markers;
mod move_list;
mod numbers;
mod output;
mod position_text;
mod reader;

pub use self::line::*;
pub use self::markers::*;
pub use self::move_list::*;
pub use self::output::*;
pub use self::position_text::*;
pub use self::reader::*;
