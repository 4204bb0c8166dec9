//! Requests that are not the extension's.

use super::{HDU, listening};
use hanoi_project::sandbox::{HEADERS, browser_message};
use std::io::{Read, Write};

#[track_caller]
fn assert_refusal(reply: &str, reason: &str) {
    assert!(reply.starts_with("HTTP/1.1 400 "), "{reply}");
    assert!(reply.contains(reason), "{reply}");
}

#[test]
fn a_request_with_the_wrong_head_is_refused_and_listening_goes_on() {
    let (project, mut listener) = listening();
    let message = browser_message(HDU, &[]);
    let changes = [
        ("chrome-extension://abc", "https://page.example", "it comes from a web page"),
        ("chrome-extension://abc", "null", "it comes from a web page"),
        ("localhost", "localhost.page.example", "it is for another host"),
        ("application/json", "text/plain; application/json", "is not application/json"),
        ("POST", "OPTIONS", "it is not a POST"),
        ("Origin:", "Content-Length: 99999999999\r\nOrigin:", "it has over 16 MB"),
        ("POST / HTTP", "\0", "it is not HTTP"),
    ];
    for (old, new, reason) in changes {
        let reply = listener.post(&HEADERS.replace(old, new), &message.to_string());
        assert_refusal(&reply, reason);
    }
    assert!(!project.path("bin").exists());
    listener.click(&message, "hdu1000: A + B has 0 samples");
}

#[test]
fn a_body_that_is_not_the_message_is_refused() {
    let (_project, listener) = listening();
    for body in ["", "{", r#"{"name": 1}"#] {
        assert_refusal(&listener.post(HEADERS, body), "it is not the extension's message");
    }
}

#[test]
fn a_stalled_request_holds_up_no_other_and_is_given_up() {
    let (_project, mut listener) = listening();
    let mut stalled = listener.connect();
    stalled.write_all(b"POST / HTTP/1.1\r\n").unwrap();
    listener.click(&browser_message(HDU, &[]), "hdu1000");
    let mut reply = String::new();
    stalled.read_to_string(&mut reply).unwrap();
    assert_refusal(&reply, "it takes over 2s");
}

#[test]
fn a_port_that_is_in_use_is_named() {
    let (project, listener) = listening();
    let port = listener.port.to_string();
    let complaint = format!("cannot listen on port {port}");
    project.expect(&["listen", "--port", &port], 2, &[&complaint, "in use"]);
}
