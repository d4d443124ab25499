//! One thread serves all three pipes with `poll`, so a case costs little more
//! than its process.

use super::processes::{self, Group, Orphanage};
use super::{piped, Limits, Run};
use std::ffi::{c_int, c_short, OsString};
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsRawFd;
use std::process::Child;
use std::thread;
use std::time::{Duration, Instant};

#[repr(C)]
struct PollFd {
    fd: c_int,
    events: c_short,
    revents: c_short,
}

#[cfg(any(target_os = "linux", target_os = "illumos", target_os = "solaris"))]
type PollCount = std::ffi::c_ulong;
#[cfg(not(any(target_os = "linux", target_os = "illumos", target_os = "solaris")))]
type PollCount = std::ffi::c_uint;

extern "C" {
    fn poll(fds: *mut PollFd, count: PollCount, milliseconds: c_int) -> c_int;
}

const POLLIN: c_short = 1;
const POLLOUT: c_short = 4;
/// POSIX promises that a writable pipe takes this much without blocking.
const PIPE_BUF: usize = 512;

pub struct Runner(Orphanage);

impl Runner {
    pub fn new() -> Runner {
        processes::catch_interrupts();
        Runner(Orphanage::new())
    }

    pub fn run(&self, command: &[OsString], input: &[u8], limits: Limits) -> io::Result<Run> {
        self.0.clean_after(|| watch(Group::spawn(piped(command))?, input, limits))
    }
}

fn watch(mut group: Group, mut input: &[u8], limits: Limits) -> io::Result<Run> {
    let start = Instant::now();
    let mut run = Run::default();
    let mut closed_since = None;
    while run.stdout.len() <= limits.output {
        if processes::interrupted() {
            return Err(ErrorKind::Interrupted.into());
        }
        let child = &mut group.leader;
        run.time = start.elapsed();
        if run.time > limits.time {
            break;
        }
        if let Some(status) = child.try_wait()? {
            run.status = Some(status);
            // Take what is in the pipes now: a descendant may hold them open for ever.
            while exchange(child, &mut &[][..], &mut run, 0)?
                && run.stdout.len() <= limits.output
                && start.elapsed() < run.time + Duration::from_millis(100)
            {}
            break;
        }
        // Closed pipes nearly always mean that the exit is microseconds away.
        let closed = child.stdout.is_none() && child.stderr.is_none();
        if closed && run.time < *closed_since.get_or_insert(run.time) + Duration::from_millis(1) {
            thread::yield_now();
        } else {
            exchange(child, &mut input, &mut run, if closed { 1 } else { 5 })?;
        }
    }
    Ok(run)
}

/// Waits for a pipe to be ready, serves each that is, and says if there was one.
fn exchange(
    child: &mut Child,
    input: &mut &[u8],
    run: &mut Run,
    wait_ms: c_int,
) -> io::Result<bool> {
    let mut fds = [
        interest(&child.stdin, POLLOUT),
        interest(&child.stdout, POLLIN),
        interest(&child.stderr, POLLIN),
    ];
    // SAFETY: the pointer and the count describe `fds`.
    if unsafe { poll(fds.as_mut_ptr(), 3, wait_ms) } < 0 {
        let error = io::Error::last_os_error();
        return (error.kind() == ErrorKind::Interrupted).then_some(true).ok_or(error);
    }
    let [writable, stdout, stderr] = fds.map(|fd| fd.revents != 0);
    if let Some(stdin) = child.stdin.as_mut().filter(|_| writable) {
        // A program may leave its input unread.
        let sent = stdin.write(&input[..input.len().min(PIPE_BUF)]);
        *input = &input[sent.unwrap_or(input.len())..];
        if input.is_empty() {
            child.stdin = None;
        }
    }
    if stdout {
        receive(&mut child.stdout, |bytes| run.stdout.extend(bytes))?;
    }
    if stderr {
        receive(&mut child.stderr, |bytes| run.add_stderr(bytes))?;
    }
    Ok(writable || stdout || stderr)
}

/// `poll` skips a negative descriptor.
fn interest(pipe: &Option<impl AsRawFd>, events: c_short) -> PollFd {
    PollFd { fd: pipe.as_ref().map_or(-1, AsRawFd::as_raw_fd), events, revents: 0 }
}

fn receive(pipe: &mut Option<impl Read>, keep: impl FnOnce(&[u8])) -> io::Result<()> {
    let mut buffer = [0; 1 << 16];
    match pipe.as_mut().map_or(Ok(0), |pipe| pipe.read(&mut buffer))? {
        0 => *pipe = None,
        length => keep(&buffer[..length]),
    }
    Ok(())
}
