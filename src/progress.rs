//! A status line on stderr for work that lasts over a second, if it is a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

const REDRAW: Duration = Duration::from_millis(200);

/// The line is erased when this is dropped.
pub struct Progress {
    label: String,
    total: usize,
    start: Instant,
    state: Option<Mutex<State>>,
}

struct State {
    done: usize,
    /// When to draw next, from the start.
    due: Duration,
    /// The width of what has been drawn.
    width: usize,
}

impl Progress {
    /// Starts the clock for `total` steps of about equal length.
    pub fn new(label: String, total: usize) -> Self {
        // A run may have several stages. Only the first second of them all is quiet.
        static FIRST: OnceLock<Instant> = OnceLock::new();
        let quiet =
            Duration::from_secs(1).saturating_sub(FIRST.get_or_init(Instant::now).elapsed());
        let state = State { done: 0, due: quiet.max(REDRAW), width: 0 };
        Progress {
            label,
            total,
            start: Instant::now(),
            state: io::stderr().is_terminal().then(|| Mutex::new(state)),
        }
    }

    /// Records finished steps. Any thread may call this.
    pub fn advance(&self, steps: usize) {
        let Some(Ok(mut state)) = self.state.as_ref().map(Mutex::lock) else {
            return;
        };
        state.done += steps;
        let elapsed = self.start.elapsed();
        if elapsed < state.due {
            return;
        }
        let share = state.done as f64 / self.total as f64;
        let left = (elapsed.as_secs_f64() * (1.0 / share - 1.0)).ceil() as u64;
        let (percent, minutes, seconds) = ((100.0 * share) as u32, left / 60, left % 60);
        let line = format!("{}: {percent}%, {minutes}:{seconds:02} left", self.label);
        state.due = elapsed + REDRAW;
        state.width = state.width.max(line.len());
        let _ = write!(io::stderr(), "\r{line:0$}", state.width);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(Ok(State { width: width @ 1.., .. })) = self.state.take().map(Mutex::into_inner)
        {
            let _ = write!(io::stderr(), "\r{:width$}\r", "");
        }
    }
}
