//! Standard output and standard error. C buffers them, and flushes before each read and at exit.

use crate::host::{Stream, host_flush, host_write};
use real::io::{IoSlice, Result, Write};
use real::marker::PhantomData;

macro_rules! output_stream {
    ($stream:expr, $open:ident, $handle:ident, $lock:ident) => {
        pub struct $handle {}

        pub struct $lock<'a> {
            lifetime: PhantomData<&'a ()>,
        }

        pub fn $open() -> $handle {
            $handle {}
        }

        impl $handle {
            pub fn lock(&self) -> $lock<'static> {
                $lock { lifetime: PhantomData }
            }
        }

        impl_write!($stream, $handle, &$handle, $lock<'_>);
    };
}

macro_rules! impl_write {
    ($stream:expr, $($writer:ty),*) => {$(
        impl Write for $writer {
            #[inline]
            fn write(&mut self, bytes: &[u8]) -> Result<usize> {
                self.write_all(bytes)?;
                Ok(bytes.len())
            }

            #[inline]
            fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
                unsafe { host_write($stream, bytes.as_ptr(), bytes.len()) };
                Ok(())
            }

            // The default method would write only the first piece.
            fn write_vectored(&mut self, pieces: &[IoSlice]) -> Result<usize> {
                pieces.iter().map(|piece| self.write(piece)).sum()
            }

            #[inline]
            fn flush(&mut self) -> Result<()> {
                unsafe { host_flush() };
                Ok(())
            }
        }
    )*};
}

output_stream!(Stream::Output, stdout, Stdout, StdoutLock);
output_stream!(Stream::Error, stderr, Stderr, StderrLock);
