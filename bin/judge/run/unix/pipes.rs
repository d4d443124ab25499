//! One thread reads both of a program's pipes, with `poll`.

use super::super::{add_to_log, Limits, Run};
use crate::shared::system::foreign::foreign;
use std::ffi::{c_int, c_short};
use std::io::{self, ErrorKind, Read};
use std::os::fd::AsRawFd;
use std::process::Child;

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

foreign! {
    extern "C" {
        fn poll(fds: *mut PollFd, count: PollCount, milliseconds: c_int) -> c_int;
    }
}

const POLLIN: c_short = 1;

/// Waits for a pipe to be ready, reads each that is, and says if there was one.
pub fn read(child: &mut Child, run: &mut Run, limits: Limits, wait_ms: c_int) -> io::Result<bool> {
    let mut fds = [interest(&child.stdout), interest(&child.stderr)];
    // SAFETY: the pointer and the count describe `fds`.
    if unsafe { poll(fds.as_mut_ptr(), 2, wait_ms) } < 0 {
        let error = io::Error::last_os_error();
        return (error.kind() == ErrorKind::Interrupted).then_some(true).ok_or(error);
    }
    let [stdout, stderr] = fds.map(|fd| fd.revents != 0);
    if stdout {
        receive(&mut child.stdout, |bytes| match limits.output {
            Some(_) => run.stdout.extend_from_slice(bytes),
            None => add_to_log(&mut run.stdout, bytes),
        })?;
    }
    if stderr {
        receive(&mut child.stderr, |bytes| add_to_log(&mut run.stderr, bytes))?;
    }
    Ok(stdout || stderr)
}

/// `poll` skips a negative descriptor.
fn interest(pipe: &Option<impl AsRawFd>) -> PollFd {
    PollFd { fd: pipe.as_ref().map_or(-1, AsRawFd::as_raw_fd), events: POLLIN, revents: 0 }
}

fn receive(pipe: &mut Option<impl Read>, keep: impl FnOnce(&[u8])) -> io::Result<()> {
    let mut buffer = [0; 1 << 14];
    match pipe.as_mut().map_or(Ok(0), |pipe| pipe.read(&mut buffer))? {
        0 => *pipe = None,
        length => keep(&buffer[..length]),
    }
    Ok(())
}
