//! A status line on stderr for work that lasts over a second, if it is a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

const REDRAW: Duration = Duration::from_millis(200);

/// The line is erased when this is dropped.
pub struct Progress {
    label: String,
    start: Instant,
    /// When to draw next, from the start, and the width of what has been drawn.
    state: Mutex<(Duration, usize)>,
}

impl Progress {
    pub fn new(label: String) -> Self {
        // A run may have several stages. Only the first second of them all is quiet.
        static FIRST: OnceLock<Instant> = OnceLock::new();
        let quiet =
            Duration::from_secs(1).saturating_sub(FIRST.get_or_init(Instant::now).elapsed());
        Progress { label, start: Instant::now(), state: Mutex::new((quiet.max(REDRAW), 0)) }
    }

    /// Reports on steps of about equal length. Any thread may call this.
    pub fn show(&self, done: usize, total: usize) {
        let elapsed = self.start.elapsed();
        let (due, width) = &mut *self.state.lock().unwrap();
        if elapsed < *due {
            return;
        }
        *due = elapsed + REDRAW;
        if io::stderr().is_terminal() {
            let step = elapsed.as_secs_f64() / done as f64;
            let percent = 100 * done / total;
            let left = clock(step * (total - done) as f64);
            let line = format!("{}: {percent}%, {left} left", self.label);
            *width = line.len().max(*width);
            let _ = write!(io::stderr(), "\r{line:0$}", *width);
        }
    }
}

/// Minutes and seconds, rounded up.
fn clock(seconds: f64) -> String {
    let seconds = seconds.ceil() as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Ok(&mut (_, width @ 1..)) = self.state.get_mut() {
            let _ = write!(io::stderr(), "\r{:width$}\r", "");
        }
    }
}
