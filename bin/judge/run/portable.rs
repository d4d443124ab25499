//! The runner for other systems: a thread for each pipe. It stops the program
//! itself, but not what that started.

use super::{piped, Limits, Run};
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// Bytes, and whether they came from stdout.
type Chunk = (Vec<u8>, bool);

/// The console sends Ctrl-C to the programs as well.
pub fn exit_if_interrupted() {}

pub struct Runner(());

impl Runner {
    pub fn new() -> Runner {
        Runner(())
    }

    pub fn run(&self, command: &[OsString], input: &[u8], limits: Limits) -> io::Result<Run> {
        let mut child = piped(command).spawn()?;
        let start = Instant::now();
        let (stdin, input) = (child.stdin.take(), input.to_vec());
        thread::spawn(move || stdin.map(|mut pipe| pipe.write_all(&input)));
        let (sender, chunks) = mpsc::sync_channel(4);
        forward(child.stdout.take(), true, sender.clone());
        forward(child.stderr.take(), false, sender);

        let (mut run, tick) = (Run::default(), Duration::from_millis(1));
        while run.stdout.len() <= limits.output && start.elapsed() <= limits.time {
            match chunks.recv_timeout(tick) {
                Ok((bytes, true)) => run.stdout.extend(bytes),
                Ok((bytes, false)) => run.add_stderr(&bytes),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => match child.try_wait()? {
                    None => thread::sleep(tick),
                    status => {
                        (run.status, run.time) = (status, start.elapsed());
                        break;
                    }
                },
            }
        }
        let _ = child.kill();
        child.wait().map(|_| run)
    }
}

fn forward(pipe: Option<impl Read + Send + 'static>, stdout: bool, sender: SyncSender<Chunk>) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut buffer = [0; 8192];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if sender.send((buffer[..length].into(), stdout)).is_err() {
                return;
            }
        }
    });
}
