//! Running out of memory as an ordinary error: one line and exit code 1, not an abort.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::process;

/// The system's allocator, with the line to print when it fails.
pub struct ExitWhenFull(pub &'static str);

impl ExitWhenFull {
    fn check(&self, memory: *mut u8) -> *mut u8 {
        if memory.is_null() {
            // The lock is never released, so no other thread repeats the line.
            let mut stderr = io::stderr().lock();
            let _ = stderr.write_all(self.0.as_bytes());
            process::exit(1);
        }
        memory
    }
}

// SAFETY: each call goes to `System` unchanged, and none unwinds.
unsafe impl GlobalAlloc for ExitWhenFull {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.check(unsafe { System.alloc(layout) })
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        self.check(unsafe { System.realloc(memory, layout, size) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        unsafe { System.dealloc(memory, layout) }
    }
}
