//! Makes any bytes short and visible.

use crate::shared::system::memory::MB;
use std::ops::Range;
use std::path::Path;

pub const END: &str = "(end of output)";

/// The bytes that are shown of a line to read.
pub(super) const WIDTH: usize = 200;

/// Escapes what is not UTF-8, and each character that `keep` refuses.
fn escape(bytes: &[u8], keep: impl Fn(char) -> bool) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                _ if keep(c) => text.push(c),
                ' ' => text.push('·'),
                '！'..='～' => {
                    text += &format!("[full-width {}]", char::from((c as u32 - 0xFEE0) as u8))
                }
                _ => text.extend(c.escape_default()),
            }
        }
        text += &chunk.invalid().escape_ascii().to_string();
    }
    text
}

fn is_visible(c: char) -> bool {
    let blank_letter = matches!(c, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}');
    c.is_ascii_graphic() || (c.escape_debug().len() == 1 && !blank_letter)
}

/// Says if it cannot be taken for ASCII, as full-width forms, curly quotes, dashes, Greek and
/// Cyrillic can. Our mark for a space must not be mistaken either.
fn is_distinct(c: char) -> bool {
    is_visible(c) && !matches!(c, '！'..='～' | '‐'..='‟' | '−' | '\u{370}'..='\u{4ff}' | '·')
}

/// The nearest start of a character, at or before byte `at`.
pub(super) fn boundary(text: &[u8], at: usize) -> usize {
    let inside = |at: &usize| text.get(*at).is_some_and(|byte| byte & 0xC0 == 0x80);
    (at.saturating_sub(3)..=at).rev().find(|at| !inside(at)).unwrap_or(at).min(text.len())
}

/// The part of `line` around byte `at`, with a space shown as `·`, and control,
/// invisible and look-alike characters spelled out.
pub fn excerpt(line: &[u8], at: usize) -> String {
    if line.is_empty() {
        return "(empty)".into();
    }
    part(line, at.saturating_sub(30)..at + 40, compared)
}

/// The same for a diff, where a space is a space, and Chinese may be the answer.
pub fn around(line: &[u8], at: usize) -> String {
    part(line, at.saturating_sub(40)..at + 40, |text| escape(text, is_distinct))
}

/// About these bytes of a line, with `…` where it is cut.
fn part(line: &[u8], bytes: Range<usize>, show: fn(&[u8]) -> String) -> String {
    let start = boundary(line, bytes.start);
    let end = boundary(line, bytes.end);
    let before = if start > 0 { "…" } else { "" };
    let after = if end < line.len() { "…" } else { "" };
    format!("{before}{}{after}", show(&line[start..end]))
}

/// Chinese is plainly no answer of ours, so a prompt keeps its own punctuation.
fn compared(text: &[u8]) -> String {
    let has_chinese = String::from_utf8_lossy(text).contains(|c| matches!(c, '一'..='鿿'));
    escape(text, |c| c != ' ' && if has_chinese { is_visible(c) } else { is_distinct(c) })
}

/// The column of byte `at`, in characters from 1.
pub fn column(line: &[u8], at: usize) -> usize {
    String::from_utf8_lossy(&line[..at]).chars().count() + 1
}

/// The line and column of byte `at`.
pub fn place(text: &[u8], at: usize) -> String {
    let lines = text[..at].split(|&byte| byte == b'\n');
    let (line, last) = (1..).zip(lines).last().unwrap_or((1, &[]));
    format!("line {line}, column {}", column(last, last.len()))
}

/// Text to read rather than compare. If it is long, only its two ends.
pub fn block(bytes: &[u8]) -> String {
    const EACH_END: usize = 8;
    let show = |line: &[u8]| {
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        let cut = if line.len() > WIDTH { "…" } else { "" };
        escape(&line[..boundary(line, WIDTH)], is_visible) + cut
    };
    let mut lines = Vec::from_iter(bytes.split_inclusive(|&byte| byte == b'\n').map(show));
    if lines.len() > 2 * EACH_END + 1 {
        lines.splice(EACH_END..lines.len() - EACH_END, ["…".into()]);
    }
    lines.join("\n")
}

/// A program's messages, whose tabs and CRs are only layout.
pub fn log(bytes: &[u8]) -> String {
    let tidy = bytes.iter().filter(|&&byte| byte != b'\r');
    block(&Vec::from_iter(tidy.map(|&byte| if byte == b'\t' { b' ' } else { byte })))
}

/// The start of an input, with its numbers on one line.
pub fn one_line(input: &[u8]) -> String {
    let text = String::from_utf8_lossy(input);
    let words = Vec::from_iter(text.split_whitespace());
    let cut = if words.len() > 8 { " …" } else { "" };
    block(words[..words.len().min(8)].join(" ").as_bytes()) + cut
}

pub fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / MB as f64)
}

/// About the first `most` bytes of a value, shown as in [`excerpt`].
pub fn start(value: &[u8], most: usize) -> String {
    let cut = if value.len() > most { "…" } else { "" };
    compared(&value[..boundary(value, most)]) + cut
}

pub fn without_line_end(line: &[u8]) -> &[u8] {
    match line {
        [line @ .., b'\r', b'\n'] | [line @ .., b'\n'] | line => line,
    }
}

/// A line with its control characters as text.
pub fn visible(line: &str) -> String {
    escape(line.as_bytes(), is_visible)
}

/// The same of a path.
pub fn path(path: &Path) -> String {
    escape(path.as_os_str().as_encoded_bytes(), is_visible)
}

/// The first few names, and a count of the others.
pub fn list(names: &[impl AsRef<str>]) -> String {
    const MOST: usize = 8;
    let shown = Vec::from_iter(names.iter().take(MOST).map(AsRef::as_ref)).join(", ");
    match names.len().saturating_sub(MOST) {
        0 => shown,
        rest => format!("{shown} and {rest} more"),
    }
}

/// With no body, there is no heading either.
pub fn section(heading: &str, body: &str) -> String {
    match body {
        "" => String::new(),
        _ => format!("{heading}:\n  {}\n", body.replace('\n', "\n  ")),
    }
}
