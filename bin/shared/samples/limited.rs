//! Runs a program on one sample, in an empty folder, and stops a runaway.
//!
//! The local judge's runner is no use here: it would kill a test's other children.

use super::program_stderr;
use crate::shared::system::interrupts;
use crate::shared::system::memory::{self, MB, RUNAWAY_MEMORY};
use crate::shared::text::printed;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Child, ChildStderr, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

pub const LONGEST_RUN: Duration = Duration::from_secs(10);

const PAUSE: Duration = Duration::from_micros(200);

/// How long we wait for the end of stderr, which a process that the program started may hold.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// In bytes, on stdout.
    pub output: u64,
}

impl Limits {
    /// A right answer may have many more decimals than the expected one, or be another answer.
    pub fn new(time: Duration, expected: &str) -> Limits {
        Limits { time, output: 64 * MB + 10 * expected.len() as u64 }
    }
}

pub struct Run {
    /// Or else the limit at which it was stopped.
    pub status: Result<ExitStatus, String>,
    /// By the wall clock.
    pub time: Duration,
    /// Only its end, unless the exit code is 0.
    pub stdout: Vec<u8>,
    /// Only the parts that may be shown.
    pub stderr: Vec<u8>,
}

/// `dir` is a scratch folder.
pub fn run(mut command: Command, input: &[u8], limits: Limits, dir: &Path) -> io::Result<Run> {
    let [stdin, stdout, empty] = ["stdin", "stdout", "run"].map(|name| dir.join(name));
    // Some file systems write a file to the disk when it is emptied and filled again.
    let _ = (fs::remove_file(&stdin), fs::remove_file(&stdout), fs::remove_dir_all(&empty));
    fs::write(&stdin, input)?;
    fs::create_dir(&empty)?;
    command.stdin(File::open(stdin)?).stdout(File::create(&stdout)?).stderr(Stdio::piped());

    let start = Instant::now();
    let limit = |child: &Child, has_ended: bool| {
        Ok(Some(if fs::metadata(&stdout)?.len() > limits.output {
            format!("output limit of {} MB", limits.output / MB)
        } else if !has_ended && memory::peak(child) > RUNAWAY_MEMORY {
            format!("memory limit of {} GB", RUNAWAY_MEMORY >> 30)
        } else if !has_ended && start.elapsed() > limits.time {
            format!("time limit of {} s", limits.time.as_secs())
        } else {
            return Ok(None);
        }))
    };
    let (sender, stderr) = mpsc::channel();
    interrupts::defer();
    let status = watch(command.current_dir(empty), sender, limit);
    interrupts::resume();
    let time = start.elapsed();
    let status = status?;
    let is_compared = status.as_ref().is_ok_and(ExitStatus::success);
    let stdout = if is_compared { fs::read(stdout)? } else { read_end(&stdout)? };
    Ok(Run { status, time, stdout, stderr: stderr.recv_timeout(LONGEST_WAIT).unwrap_or_default() })
}

/// A process that the program started may still be writing.
fn read_end(path: &Path) -> io::Result<Vec<u8>> {
    let most = printed::REACH as u64;
    let mut file = File::open(path)?;
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(most)))?;
    let mut end = Vec::new();
    file.take(most).read_to_end(&mut end).map(|_| end)
}

/// Starts it, and waits until it ends, or until `limit` names one that it has gone past.
fn watch(
    command: &mut Command,
    stderr: Sender<Vec<u8>>,
    limit: impl Fn(&Child, bool) -> io::Result<Option<String>>,
) -> io::Result<Result<ExitStatus, String>> {
    let go_on = || match interrupts::interrupted() {
        true => Err(io::Error::from(io::ErrorKind::Interrupted)),
        false => Ok(()),
    };
    go_on()?;
    let mut child = command.spawn()?;
    let pipe = child.stderr.take().map(Unhurried);
    thread::spawn(move || stderr.send(pipe.map(program_stderr::worth_keeping).unwrap_or_default()));
    let mut wait = || loop {
        go_on()?;
        let status = child.try_wait()?;
        match (limit(&child, status.is_some())?, status) {
            (Some(limit), _) => return Ok(Err(limit)),
            (None, Some(status)) => return Ok(Ok(status)),
            (None, None) => thread::sleep(PAUSE),
        }
    };
    let ending = wait();
    child.kill().and(child.wait()).and(ending)
}

/// `eprintln!` writes a few bytes at a time, and to wake us for each would slow the program.
struct Unhurried(ChildStderr);

impl Read for Unhurried {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        if count < buffer.len() {
            thread::sleep(PAUSE);
        }
        Ok(count)
    }
}
