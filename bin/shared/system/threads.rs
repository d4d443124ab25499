//! Waits for two things at once.

use std::{panic, thread};

pub fn both<A, B: Send>(first: impl FnOnce() -> A, second: impl FnOnce() -> B + Send) -> (A, B) {
    thread::scope(|scope| {
        let second = scope.spawn(second);
        (first(), second.join().unwrap_or_else(|fault| panic::resume_unwind(fault)))
    })
}
