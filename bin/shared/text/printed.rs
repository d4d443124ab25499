//! A few lines of what a program printed, however much that was.

use super::{scan, show};

const LINES: usize = 5;
/// Nothing further from its start or its end is shown.
pub const REACH: usize = 1 << 16;

pub fn start(output: &[u8]) -> String {
    let near = &output[..output.len().min(REACH)];
    let lines = near.split_inclusive(|&byte| byte == b'\n');
    let shown = lines.take(LINES).map(<[u8]>::len).sum();
    let has_more_lines = shown < output.len() && near[..shown].ends_with(b"\n");
    show::log(&near[..shown]) + if has_more_lines { "\n…" } else { "" }
}

/// Of a long line, too, it is the end. Empty lines at the end are left out.
pub fn end(output: &[u8]) -> String {
    let near = &output[output.len().saturating_sub(REACH)..];
    let near = scan::trim_end(near, scan::is_space);
    let mut from_last = near.rsplit(|&byte| byte == b'\n');
    let mut lines = Vec::from_iter(from_last.by_ref().take(LINES).map(end_of_line));
    lines.extend(from_last.next().map(|_| "…".into()));
    lines.reverse();
    lines.join("\n")
}

fn end_of_line(line: &[u8]) -> String {
    // It may start up to three bytes earlier, with a whole character.
    let start = show::boundary(line, line.len().saturating_sub(show::WIDTH - 3));
    let cut = if start > 0 { "…" } else { "" };
    cut.to_owned() + &show::log(&line[start..])
}
