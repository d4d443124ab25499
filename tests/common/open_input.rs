//! Runs a program as at a terminal, where the input does not end.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// Starts a program on `input`, and leaves its stdin open.
pub fn start(program: &Path, input: &str) -> Child {
    let mut command = Command::new(program);
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let stdin = child.stdin.as_mut().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    child
}

/// Turns a hang into a failure.
pub fn without_hanging<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    receiver.recv_timeout(Duration::from_secs(60)).unwrap()
}

/// What the program prints first, while it could still be given more input.
pub fn first_line(program: &Path, input: &str) -> String {
    let mut child = start(program, input);
    let mut lines = BufReader::new(child.stdout.take().unwrap());
    let line = without_hanging(move || {
        let mut line = String::new();
        lines.read_line(&mut line).map(|_| line)
    });
    child.wait().unwrap();
    line.unwrap()
}
