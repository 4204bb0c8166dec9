//! `print!` and its kin.

use crate::host::{Stream, host_write};
use real::fmt::{self, Write};

struct Printer(Stream);

impl Write for Printer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        unsafe { host_write(self.0, text.as_ptr(), text.len()) };
        Ok(())
    }
}

/// Panics if a value cannot be formatted, as the real macros do.
pub fn print(stream: Stream, text: fmt::Arguments, line_end: &str) {
    let mut printer = Printer(stream);
    assert!(fmt::write(&mut printer, text).is_ok());
    let _ = printer.write_str(line_end);
}

#[macro_export]
macro_rules! print {
    ($($text:tt)*) => {
        $crate::__private::print($crate::__private::Stream::Output, $crate::format_args!($($text)*), "")
    };
}

#[macro_export]
macro_rules! println {
    () => { $crate::println!("") };
    ($($text:tt)*) => {
        $crate::__private::print($crate::__private::Stream::Output, $crate::format_args!($($text)*), "\n")
    };
}

#[macro_export]
macro_rules! eprint {
    ($($text:tt)*) => {
        $crate::__private::print($crate::__private::Stream::Error, $crate::format_args!($($text)*), "")
    };
}

#[macro_export]
macro_rules! eprintln {
    () => { $crate::eprintln!("") };
    ($($text:tt)*) => {
        $crate::__private::print($crate::__private::Stream::Error, $crate::format_args!($($text)*), "\n")
    };
}

#[macro_export]
macro_rules! dbg {
    () => { $crate::eprintln!("[line {}]", line!()) };
    ($value:expr $(,)?) => {
        // A `match` keeps the temporaries of `$value` alive, which a `let` would not.
        match $value {
            value => {
                $crate::eprintln!("[line {}] {} = {:#?}", line!(), stringify!($value), &value);
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($($crate::dbg!($value)),+,) };
}
