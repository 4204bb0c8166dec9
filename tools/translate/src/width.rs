//! WebAssembly's two integer types, and their names in C.

use crate::Unsupported;
use anyhow::{Result, bail};
use wasmparser::ValType;

#[derive(Clone, Copy, PartialEq)]
pub enum Width {
    Bits32,
    Bits64,
}

impl Width {
    pub fn of(value_type: ValType) -> Result<Self> {
        match value_type {
            ValType::I32 => Ok(Self::Bits32),
            ValType::I64 => Ok(Self::Bits64),
            ValType::F32 | ValType::F64 => bail!(Unsupported::FloatingPoint),
            _ => bail!("values of type {value_type} are not supported in C"),
        }
    }

    pub fn bits(self) -> u32 {
        match self {
            Self::Bits32 => 32,
            Self::Bits64 => 64,
        }
    }

    /// The value with all its bits set, which is also -1.
    pub fn mask(self) -> u64 {
        u64::MAX >> (64 - self.bits())
    }

    /// As `runtime.c` defines it. Every variable has an unsigned type, in which C's arithmetic wraps.
    pub fn unsigned_type(self) -> &'static str {
        match self {
            Self::Bits32 => "U",
            Self::Bits64 => "W",
        }
    }

    pub fn signed_type(self) -> &'static str {
        match self {
            Self::Bits32 => "S",
            Self::Bits64 => "Z",
        }
    }
}
