//! Signalling and reaping processes, in ways that the standard library lacks.

use crate::shared::system::foreign::foreign;
use std::ffi::{c_int, c_long};
use std::io::{self, ErrorKind};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

/// Otherwise the numbers are those of macOS and the BSDs.
pub const LINUX: bool = cfg!(any(target_os = "linux", target_os = "android"));
pub const SIGKILL: c_int = 9;
pub const SIGSTOP: c_int = if LINUX { 19 } else { 17 };
pub const SIGTSTP: c_int = if LINUX { 20 } else { 18 };
pub const SIGCONT: c_int = if LINUX { 18 } else { 19 };
const WNOHANG: c_int = 1;

/// C's `struct rusage`.
#[repr(C)]
#[derive(Default)]
struct Resources {
    /// User and system time, each in seconds and microseconds.
    times: [[c_long; 2]; 2],
    peak: c_long,
    others: [c_long; 13],
}

foreign! {
    extern "C" {
        fn kill(pid: c_int, signal: c_int) -> c_int;
        fn wait4(pid: c_int, status: *mut c_int, options: c_int, used: *mut Resources) -> c_int;
    }
}

/// Says if anyone got the signal. A negative `pid` names a group.
pub fn send(pid: c_int, signal: c_int) -> bool {
    // SAFETY: the call touches no memory.
    unsafe { kill(pid, signal) == 0 }
}

/// A process that has ended, with all that it had waited for.
pub struct Ended {
    pub status: ExitStatus,
    pub cpu_time: Duration,
    /// In bytes.
    pub peak: u64,
}

/// Collects a child that has ended. A negative `pid` names any in a group.
pub fn reap(pid: c_int, wait: bool) -> Option<Ended> {
    let mut status = 0;
    let mut used = Resources::default();
    loop {
        // SAFETY: both pointers are to live values of the right layout.
        match unsafe { wait4(pid, &mut status, if wait { 0 } else { WNOHANG }, &mut used) } {
            1.. => break,
            -1 if io::Error::last_os_error().kind() == ErrorKind::Interrupted => {}
            _ => return None,
        }
    }
    // On macOS the microseconds fill only 32 bits, and the peak is in bytes.
    let time = |[seconds, micros]: [c_long; 2]| Duration::new(seconds as u64, micros as u32 * 1000);
    Some(Ended {
        status: ExitStatus::from_raw(status),
        cpu_time: used.times.map(time).iter().sum(),
        peak: used.peak as u64 * if cfg!(target_os = "macos") { 1 } else { 1024 },
    })
}
