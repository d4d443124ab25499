//! How much memory a running program has taken, where the system shows it.

use std::process::Child;

/// A megabyte, as on the judges.
pub const MB: u64 = 1 << 20;

/// With no limit of its own, a program is stopped before it can swamp the machine.
pub const RUNAWAY_MEMORY: u64 = 2048 * MB;

/// The most memory that a process has had resident, in bytes. Only Linux gives more than 0.
pub fn peak_of(pid: u32) -> u64 {
    let bytes = std::fs::read(format!("/proc/{pid}/status")).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    let value = text.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
    1024 * value.and_then(|kibibytes| kibibytes.parse().ok()).unwrap_or(0)
}

/// The same of a child, on Windows too.
#[cfg(windows)]
pub fn peak(child: &Child) -> u64 {
    use super::foreign::foreign;
    use std::os::windows::io::{AsRawHandle, RawHandle};

    /// `PROCESS_MEMORY_COUNTERS`
    #[repr(C)]
    #[derive(Default)]
    struct Counters {
        size: u32,
        page_faults: u32,
        peak_working_set: usize,
        others: [usize; 7],
    }
    foreign! {
        #[link(name = "kernel32")]
        extern "system" {
            fn K32GetProcessMemoryInfo(process: RawHandle, counters: &mut Counters, size: u32) -> i32;
        }
    }

    let mut counters = Counters::default();
    let size = std::mem::size_of::<Counters>() as u32;
    // SAFETY: the handle is open, and `size` is that of `counters`.
    unsafe { K32GetProcessMemoryInfo(child.as_raw_handle(), &mut counters, size) };
    counters.peak_working_set as u64
}

#[cfg(not(windows))]
pub fn peak(child: &Child) -> u64 {
    peak_of(child.id())
}
