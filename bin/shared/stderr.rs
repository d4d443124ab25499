//! Picks from a failed run's stderr what its author needs: the end, and any panic.

use super::checkout::name;
use super::show;
use std::process::ExitStatus;

const LAST_LINES: usize = 8;
const PANIC_LINES: usize = 4;

const MORE_STACK: &str = "\
stack overflow. If the recursion is meant to be so deep, run it in a thread with a larger stack:
  std::thread::Builder::new().stack_size(256 << 20).spawn(solve).unwrap().join().unwrap();";

pub struct Stderr {
    /// Less any backtrace.
    lines: Vec<String>,
    /// The index of the first panic's line.
    panic: Option<usize>,
    /// The first place in the user's own code, in a panic's line or its backtrace.
    place: Option<String>,
}

impl Stderr {
    pub fn read(bytes: &[u8]) -> Stderr {
        let mut stderr = Stderr { lines: Vec::new(), panic: None, place: None };
        let mut in_backtrace = false;
        for line in String::from_utf8_lossy(bytes).lines() {
            let goes_on = line.starts_with(' ') || line.starts_with("note: ");
            in_backtrace = line == "stack backtrace:" || (in_backtrace && goes_on);
            let mut place = line.trim_start().strip_prefix("at ").filter(|_| in_backtrace);
            if let Some((start, panicked_at)) = panic_line(line) {
                // Debug text with no line end may come before it.
                stderr.lines.extend(Some(line[..start].into()).filter(|_| start > 0));
                stderr.panic.get_or_insert(stderr.lines.len());
                stderr.lines.push(line[start..].into());
                place = Some(panicked_at);
            } else if !in_backtrace && !line.is_empty() {
                stderr.lines.push(line.into());
            }
            stderr.place = stderr.place.take().or_else(|| users_line(place?));
        }
        stderr
    }

    /// Such as `src/bin/a.rs:3: attempt to add with overflow`.
    pub fn panic(&self) -> Option<String> {
        let message = self.lines.get(self.panic? + 1)?;
        Some(format!("{}: {}", self.place.as_ref()?, show::log(message.as_bytes())))
    }

    /// How a run that failed has ended.
    pub fn crash(&self, status: ExitStatus) -> String {
        let has_overflowed = |line: &String| line.ends_with(" has overflowed its stack");
        match &self.place {
            _ if self.lines.iter().any(has_overflowed) => MORE_STACK.into(),
            Some(place) => format!("panicked at {place} ({status})"),
            None => status.to_string(),
        }
    }

    /// The last lines, after the first panic if that came before them.
    pub fn end(&self) -> String {
        let tail = self.lines.len().saturating_sub(LAST_LINES);
        let panic = self.panic.map_or(0..0, |at| at..at + PANIC_LINES);
        let mut shown = Vec::new();
        for (at, line) in self.lines.iter().enumerate() {
            if at >= tail || panic.contains(&at) {
                shown.push(show::log(line.as_bytes()));
            } else if shown.last().map_or(true, |last| last != "…") {
                shown.push("…".into());
            }
        }
        shown.join("\n")
    }
}

/// Where `thread 'main' panicked at PLACE:` starts, and its place. In newer Rust, a number
/// in brackets follows the name.
fn panic_line(line: &str) -> Option<(usize, &str)> {
    let (thread, place) = line.split_once(" panicked at ")?;
    Some((thread.rfind("thread '")?, place.trim_end_matches(':')))
}

/// A place with no column, unless it is in `std`.
fn users_line(place: &str) -> Option<String> {
    let path = place.replace('\\', "/");
    let is_std =
        ["std", "core", "alloc"].iter().any(|part| path.contains(&format!("library/{part}/src/")));
    let (line, _column) = place.rsplit_once(':')?;
    let line = if line.ends_with(".rs") { place } else { line };
    (!is_std && !path.starts_with("/rust")).then(|| name(line.as_ref()))
}
