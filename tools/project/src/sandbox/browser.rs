//! The browser extension's part in a test of `listen`.

use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdout, Command, Stdio};

/// The head of the extension's request, without its length.
pub const HEADERS: &str = "POST / HTTP/1.1\r\nHost: localhost:10043\r\n\
    Origin: chrome-extension://abc\r\nContent-Type: application/json\r\n";

/// A problem called `A + B`, with 2.5 s and 32 MB. Each sample is an input and its output.
pub fn browser_message(address: &str, samples: &[[&str; 2]]) -> Value {
    let tests: Vec<Value> =
        samples.iter().map(|[input, output]| json!({ "input": input, "output": output })).collect();
    json!({
        "name": "A + B",
        "group": "Some judge",
        "url": address,
        "timeLimit": 2500,
        "memoryLimit": 32,
        "tests": tests,
        "testType": "single",
        "input": { "type": "stdin" },
        "output": { "type": "stdout" },
        "batch": { "id": "1", "size": 1 },
    })
}

/// A running `listen`, which is stopped when this value is dropped.
pub struct Listener {
    pub port: u16,
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Listener {
    /// Starts the command, and reads the port from its first line.
    pub fn start(mut listen: Command) -> Self {
        let mut child = listen.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
        let greeting = output.next().unwrap().unwrap();
        let port = greeting.split([' ', ':']).find_map(|word| word.parse().ok()).unwrap();
        Self { port, child, output }
    }

    pub fn connect(&self) -> TcpStream {
        TcpStream::connect(("127.0.0.1", self.port)).unwrap()
    }

    /// Sends a request, and gives the reply.
    pub fn post(&self, headers: &str, body: &str) -> String {
        let request = format!("{headers}Content-Length: {}\r\n\r\n{body}", body.len());
        let mut stream = self.connect();
        stream.write_all(request.as_bytes()).unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply
    }

    /// Sends a message, and gives what is printed about it, which must contain `part`.
    #[track_caller]
    pub fn click(&mut self, message: &Value, part: &str) -> String {
        let reply = self.post(HEADERS, &message.to_string());
        assert!(reply.starts_with("HTTP/1.1 200"), "{reply}");
        let report = self.read_report();
        assert!(report.contains(part), "no {part:?} in {report:?}");
        report
    }

    /// A report ends with the next command to run, unless the problem was skipped.
    fn read_report(&mut self) -> String {
        let mut report = String::new();
        loop {
            let line = self.output.next().unwrap().unwrap();
            report += &format!("{line}\n");
            if line.starts_with("skipped") || line.starts_with("    next: ") {
                return report;
            }
        }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
