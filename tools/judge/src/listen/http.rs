//! One HTTP request. Any web page can post to localhost, so only an extension's gets through.

use super::message::Message;
use anyhow::{Context, Result, bail, ensure};
use httparse::Request;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

const MAX_BODY_MEGABYTES: usize = 16;
const MAX_HEAD_BYTES: usize = 16 << 10;
const MAX_HEADERS: usize = 100;
const TIMEOUT: Duration = Duration::from_secs(2);

const EXTENSION_SCHEMES: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];
const LOCAL_HOSTS: [&str; 3] = ["localhost", "127.0.0.1", "[::1]"];

/// Reads one request, passes on its message or the reason for refusing it, and replies.
pub fn serve(stream: TcpStream, messages: &Sender<Result<Message>>) {
    let mut client = Client { stream, deadline: Instant::now() + TIMEOUT };
    let message = read_body(&mut client).and_then(|body| parse_message(&body));
    let reply = match &message {
        Ok(_) => reply_of("200 OK", ""),
        Err(reason) => reply_of("400 Bad Request", &format!("{reason:#}\n")),
    };
    // The next problem of a contest follows the reply, so passing this one on first keeps the order.
    let _ = messages.send(message.context("refused a request"));
    // The extension ignores the reply, and may have hung up already.
    let _ = client.reply_and_close(&reply);
}

fn reply_of(status: &str, body: &str) -> String {
    let length = body.len();
    format!(
        "HTTP/1.1 {status}\r\nContent-Type: text/plain\r\nContent-Length: {length}\r\n\
         Connection: close\r\n\r\n{body}"
    )
}

fn parse_message(body: &[u8]) -> Result<Message> {
    let json = body.trim_prefix("\u{feff}".as_bytes());
    serde_json::from_slice(json).context("it is not the extension's message")
}

/// The sizes in bytes of the two parts of a request.
struct Lengths {
    head: usize,
    body: usize,
}

fn read_body(client: &mut Client) -> Result<Vec<u8>> {
    let mut received = Vec::new();
    let mut lengths = None;
    loop {
        let mut chunk = [0; 4096];
        let count = client.read(&mut chunk)?;
        ensure!(count > 0, "it ends too soon");
        received.extend(&chunk[..count]);
        if lengths.is_none() {
            lengths = check_head(&received)?;
        }
        if let Some(Lengths { head, body }) = lengths
            && let Some(whole_body) = received.get(head..head + body)
        {
            return Ok(whole_body.to_vec());
        }
    }
}

/// Checks the head of the request, or gives `None` if some of it has yet to arrive.
fn check_head(received: &[u8]) -> Result<Option<Lengths>> {
    let mut headers = [httparse::EMPTY_HEADER; MAX_HEADERS];
    let mut request = Request::new(&mut headers);
    let httparse::Status::Complete(head) = request.parse(received).context("it is not HTTP")?
    else {
        ensure!(received.len() < MAX_HEAD_BYTES, "its headers have over {MAX_HEAD_BYTES} bytes");
        return Ok(None);
    };
    check_sender(&request)?;
    check_posts_json(&request)?;
    Ok(Some(Lengths { head, body: body_length(&request)? }))
}

fn check_sender(request: &Request) -> Result<()> {
    // A browser always names the origin of a POST. Programs such as curl name none.
    if let Some(origin) = header(request, "origin")
        && !EXTENSION_SCHEMES.iter().any(|scheme| origin.starts_with(scheme))
    {
        bail!("it comes from a web page");
    }
    // A page can make its own host name point to this machine, but it still sends that name.
    let host = header(request, "host").unwrap_or_default();
    ensure!(LOCAL_HOSTS.contains(&without_port(&host)), "it is for another host");
    Ok(())
}

fn without_port(host: &str) -> &str {
    match host.rsplit_once(':') {
        Some((name, port)) if port.parse::<u16>().is_ok() => name,
        _ => host,
    }
}

fn check_posts_json(request: &Request) -> Result<()> {
    ensure!(request.method == Some("POST"), "it is not a POST");
    let content_type = header(request, "content-type").unwrap_or_default();
    let media_type = content_type.split(';').next().unwrap_or_default().trim();
    ensure!(media_type == "application/json", "its type is not application/json");
    Ok(())
}

fn body_length(request: &Request) -> Result<usize> {
    let length = header(request, "content-length").and_then(|text| text.parse().ok());
    let length = length.context("it gives no length")?;
    ensure!(length <= MAX_BODY_MEGABYTES << 20, "it has over {MAX_BODY_MEGABYTES} MB");
    Ok(length)
}

/// The value of a header, in lower case.
fn header(request: &Request, name: &str) -> Option<String> {
    let header = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name))?;
    Some(String::from_utf8_lossy(header.value).to_lowercase())
}

/// A connection with one deadline for all its reads, so that a slow sender cannot keep it open.
struct Client {
    stream: TcpStream,
    deadline: Instant,
}

impl Client {
    fn reply_and_close(&mut self, reply: &str) -> io::Result<()> {
        self.stream.write_all(reply.as_bytes())?;
        self.stream.shutdown(Shutdown::Write)?;
        // Closing with unread bytes would reset the connection and lose the reply.
        io::copy(self, &mut io::sink())?;
        Ok(())
    }
}

impl Read for Client {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let too_slow = || io::Error::other(format!("it takes over {TIMEOUT:?}"));
        let time_left = self.deadline.saturating_duration_since(Instant::now());
        if time_left.is_zero() {
            return Err(too_slow());
        }
        self.stream.set_read_timeout(Some(time_left))?;
        match self.stream.read(buffer) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Err(too_slow()),
            result => result,
        }
    }
}
