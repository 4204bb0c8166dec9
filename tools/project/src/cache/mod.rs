//! What is kept between two calls of `judge.sh`, and how we know that it is still current.
//!
//! Everything goes by content, since a date says nothing once files are moved or linked.

mod dep_info;
mod lock;
mod record;
mod shelf;

pub(crate) use dep_info::{Input, LIST_INPUTS, parse_dep_info};
pub use lock::Lock;
pub(crate) use record::{Record, Recording};
pub(crate) use shelf::Shelf;

use std::hash::{BuildHasher, Hash};
use xxhash_rust::xxh64::Xxh64Builder;

/// A hash that is the same in every run of the same tool.
pub fn digest(value: impl Hash) -> u64 {
    Xxh64Builder::new(0).hash_one(value)
}
