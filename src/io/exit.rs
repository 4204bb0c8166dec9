//! Ending the program on an error.

use std::io::Write;

/// Prints `message` on standard error, and exits with status 1.
pub(super) fn fail(message: String) -> ! {
    // `eprintln!` would panic if standard error were closed or full.
    let _ = std::io::stderr().write_all((message + "\n").as_bytes());
    std::process::exit(1)
}

/// Fails with a message that quotes the start of a bad token. An empty one is the end of the input.
pub(super) fn refuse_token(line: u64, expected: &str, token: &[u8]) -> ! {
    const MOST_QUOTED: usize = 24;
    let mut message = format!("line {line}: expected ") + expected + ", found ";
    if token.is_empty() {
        fail(message + "the end of the input");
    }
    message += "`";
    for &byte in token.iter().take(MOST_QUOTED) {
        match byte {
            b'!'..=b'~' => message.push(byte as char),
            _ => message += &format!("\\x{byte:02x}"),
        }
    }
    message += if token.len() > MOST_QUOTED { "...`" } else { "`" };
    fail(message + if token.contains(&0) { " (UTF-16?)" } else { "" })
}
