//! A Windows job object: a program and whatever it starts.

use crate::shared::system::foreign::foreign;
use std::ffi::c_void;
use std::io;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
use std::process::{Child, Command};
use std::{mem, ptr};

foreign! {
    #[link(name = "kernel32")]
    extern "system" {
        fn CreateJobObjectW(security: *const c_void, name: *const u16) -> HandleOrNull;
        fn SetInformationJobObject(job: RawHandle, class: i32, info: &JobLimits, size: u32) -> i32;
        fn AssignProcessToJobObject(job: RawHandle, process: RawHandle) -> i32;
    }
}

const EXTENDED_LIMIT_INFORMATION: i32 = 9;
const KILL_ON_JOB_CLOSE: u32 = 0x2000;
/// Without it, Error Reporting can hold a crashed program until it is out of time.
const DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`
#[repr(C)]
#[derive(Default)]
struct JobLimits {
    times: [i64; 2],
    flags: u32,
    working_set: [usize; 2],
    processes: u32,
    affinity: usize,
    classes: [u32; 2],
    io_counters: [u64; 6],
    memory: [usize; 4],
}

/// Its processes are killed when it is dropped, or the judge dies.
pub struct Job {
    _handle: OwnedHandle,
}

impl Job {
    pub fn spawn(mut command: Command) -> io::Result<(Child, Job)> {
        // SAFETY: both arguments may be null, and the handle is ours alone.
        let handle = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
        let handle = OwnedHandle::try_from(handle).map_err(io::Error::other)?;
        let limits = JobLimits {
            flags: KILL_ON_JOB_CLOSE | DIE_ON_UNHANDLED_EXCEPTION,
            ..JobLimits::default()
        };
        let job = handle.as_raw_handle();
        let size = mem::size_of::<JobLimits>() as u32;
        // SAFETY: the handle is open, and `size` is that of `limits`.
        unsafe { SetInformationJobObject(job, EXTENDED_LIMIT_INFORMATION, &limits, size) };
        let child = command.spawn()?;
        // SAFETY: both handles are open. It fails if the program has already ended.
        unsafe { AssignProcessToJobObject(job, child.as_raw_handle()) };
        Ok((child, Job { _handle: handle }))
    }
}
