//! `./judge.sh listen`: problems from the Competitive Companion browser extension.

mod http;
mod inbox;
mod message;
mod naming;
mod samples;

use anyhow::{Context, Result};
use hanoi_project::interrupt;
use hanoi_project::terminal::{complain, is_farewell, say};
use inbox::Inbox;
use message::Message;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

/// How long to wait for a message before looking for a Ctrl-C.
const POLL_INTERVAL: Duration = Duration::from_millis(50);

/// Saves each problem that the browser sends, until Ctrl-C.
pub fn listen(testdata: &Path, port: u16) -> Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot listen on port {port} (--port N chooses another)"))?;
    interrupt::catch()?;
    let port = listener.local_addr()?.port();
    say(format!(
        "listening on port {port}: click Competitive Companion on a problem's or a contest's page; \
         Ctrl-C ends"
    ))?;

    let messages = serve_in_background(listener);
    let mut inbox = Inbox::new(testdata);
    loop {
        let Ok(message) = messages.recv_timeout(POLL_INTERVAL) else {
            interrupt::check()?;
            continue;
        };
        match message.and_then(|message| inbox.receive(&message)) {
            Err(error) if is_farewell(&error) => return Err(error),
            Err(error) => complain(&error),
            Ok(()) => {}
        }
    }
}

/// The extension waits only half a second for a reply. So each request is answered on a thread of
/// its own, and the slower work on files is left to whoever reads the channel.
fn serve_in_background(listener: TcpListener) -> Receiver<Result<Message>> {
    let (sender, receiver) = channel();
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let sender = sender.clone();
            // If no thread can start, this connection is dropped and listening goes on.
            let _ = thread::Builder::new().spawn(move || http::serve(stream, &sender));
        }
    });
    receiver
}
