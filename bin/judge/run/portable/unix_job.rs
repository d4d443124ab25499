//! A process group, which stands in for a job object when this runner is tested on Unix.

use crate::shared::system::foreign::foreign;
use std::ffi::c_int;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

foreign! {
    extern "C" {
        fn kill(pid: c_int, signal: c_int) -> c_int;
    }
}

const SIGKILL: c_int = 9;

pub struct Job(c_int);

impl Job {
    pub fn spawn(mut command: Command) -> io::Result<(Child, Job)> {
        let child = command.process_group(0).spawn()?;
        let job = Job(child.id() as c_int);
        Ok((child, job))
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        // SAFETY: it takes no pointer.
        unsafe { kill(-self.0, SIGKILL) };
    }
}
