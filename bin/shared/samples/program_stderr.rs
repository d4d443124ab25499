//! Picks from a Rust program's stderr what its author needs: the end, and the first panic.

use crate::shared::compiler::checkout::name;
use crate::shared::text::{scan, show};
use std::fmt;
use std::io::Read;

const LAST_LINES: usize = 8;
const PANIC_LINES: usize = 4;
const PANIC_MARK: &str = " panicked at ";

/// The end of a stream, after the part with its first panic. Debug text can be of any length.
pub fn worth_keeping(mut stream: impl Read) -> Vec<u8> {
    /// Room for a panic's backtrace.
    const PART: usize = 1 << 16;
    /// Room for the start of its first line.
    const OVERLAP: usize = 1 << 8;
    let mut kept = Vec::new();
    let mut end = Vec::new();
    while stream.by_ref().take(PART as u64).read_to_end(&mut end).is_ok_and(|count| count > 0) {
        if end.len() < 4 * PART {
            continue;
        }
        if kept.is_empty() && scan::contains(&end[..PART + OVERLAP], PANIC_MARK.as_bytes()) {
            kept = [end.drain(..3 * PART).as_slice(), b"\n"].concat();
        } else {
            end.drain(..PART);
        }
    }
    [kept, end].concat()
}

pub struct Panic {
    /// Its first line.
    pub message: String,
    /// Where it happened, and then each call that led there, as in `src/bin/a.rs:3`. None is
    /// in `std`.
    pub places: Vec<String>,
    /// It began in `std`.
    is_of_std: bool,
}

impl Panic {
    /// An `assert!` with its own message cannot be told from any other panic.
    pub fn is_assertion(&self) -> bool {
        let starts = ["assertion failed: ", "assertion `left "];
        !self.is_of_std && starts.iter().any(|start| self.message.starts_with(start))
    }

    pub fn is_overflow(&self) -> bool {
        self.message.starts_with("attempt to ") && self.message.ends_with(" with overflow")
    }

    /// Where it happened, with the nearest call in the program if that is in the library.
    pub fn place(&self) -> Option<String> {
        let first = self.places.first()?;
        Some(match self.places.iter().find(|place| is_in_program(place)) {
            Some(call) if call != first => format!("{first}, called from {call}"),
            _ => first.clone(),
        })
    }
}

/// Says if a place is in a program or an entry point, and so not in the library.
pub fn is_in_program(place: &str) -> bool {
    place.split(['/', '\\']).any(|part| part == "bin")
}

impl fmt::Display for Panic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.place() {
            Some(place) => write!(formatter, "{place}: {}", self.message),
            None => write!(formatter, "{}", self.message),
        }
    }
}

pub struct Stderr {
    /// Less any backtrace.
    lines: Vec<String>,
    /// The index of each panic's line.
    panics: Vec<usize>,
    /// Those of the first panic.
    places: Vec<String>,
}

impl Stderr {
    pub fn read(text: &str) -> Stderr {
        let mut stderr = Stderr { lines: Vec::new(), panics: Vec::new(), places: Vec::new() };
        let mut in_backtrace = false;
        for line in text.lines() {
            let goes_on = line.starts_with(' ') || line.starts_with("note: ");
            in_backtrace = line == "stack backtrace:" || (in_backtrace && goes_on);
            let mut place = line.trim_start().strip_prefix("at ").filter(|_| in_backtrace);
            if let Some((start, panicked_at)) = panic_line(line) {
                // Debug text with no line end may come before it.
                stderr.lines.extend(Some(line[..start].into()).filter(|_| start > 0));
                stderr.panics.push(stderr.lines.len());
                stderr.lines.push(line[start..].into());
                place = Some(panicked_at);
            } else if !in_backtrace && !line.is_empty() {
                stderr.lines.push(line.into());
            }
            stderr.places.extend(place.filter(|_| stderr.panics.len() == 1).and_then(users_line));
        }
        stderr
    }

    pub fn panic(&self) -> Option<Panic> {
        let at = *self.panics.first()?;
        let message = show::log(self.lines.get(at + 1).map_or("", String::as_str).as_bytes());
        let is_of_std = users_line(panic_line(&self.lines[at])?.1).is_none();
        Some(Panic { message, places: self.places.clone(), is_of_std })
    }

    pub fn has_stack_overflow(&self) -> bool {
        self.lines.iter().any(|line| line.ends_with(" has overflowed its stack"))
    }

    /// The last lines, after the first panic if that came before them.
    pub fn end(&self) -> String {
        let tail = self.lines.len().saturating_sub(LAST_LINES);
        let panic = self.panics.first().map_or(0..0, |&at| at..at + PANIC_LINES);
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
    // Nearly every line is debug text, and this search is the quicker.
    if !scan::contains(line.as_bytes(), PANIC_MARK.as_bytes()) {
        return None;
    }
    let (thread, place) = line.split_once(PANIC_MARK)?;
    Some((thread.rfind("thread '")?, place.trim_end_matches(':')))
}

/// A place with no column, unless it is in `std`.
fn users_line(place: &str) -> Option<String> {
    let path = place.replace('\\', "/");
    let is_std =
        ["std", "core", "alloc"].iter().any(|part| path.contains(&format!("library/{part}/src/")));
    let (line, _column) = place.rsplit_once(':')?;
    let line = if line.ends_with(".rs") { place } else { line };
    (!is_std && !path.starts_with("/rust") && line.contains(".rs:")).then(|| name(line.as_ref()))
}
