//! Makes any bytes short and visible.

pub const END: &str = "(end of output)";

/// Escapes what is not UTF-8, and each character that `keep` refuses.
fn escape(bytes: &[u8], keep: fn(char) -> bool) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                _ if keep(c) => text.push(c),
                ' ' => text.push('·'),
                _ => text.extend(c.escape_default()),
            }
        }
        text += &chunk.invalid().escape_ascii().to_string();
    }
    text
}

/// The part of `line` around byte `at`, with a space shown as `·` and anything
/// else that is not visible ASCII as an escape.
pub fn excerpt(line: &[u8], at: usize) -> String {
    if line.is_empty() {
        return "(empty)".into();
    }
    let (start, end) = (at.saturating_sub(30), line.len().min(at + 40));
    let before = if start > 0 { "…" } else { "" };
    let after = if end < line.len() { "…" } else { "" };
    let text = escape(&line[start..end], |c| c.is_ascii_graphic());
    format!("{before}{text}{after}")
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
        let cut = if line.len() > 200 { "…" } else { "" };
        let keep = |c: char| !c.is_control() && c != '\u{feff}';
        escape(&line[..line.len().min(200)], keep) + cut
    };
    let mut lines = Vec::from_iter(bytes.split_inclusive(|&byte| byte == b'\n').map(show));
    if lines.len() > 2 * EACH_END + 1 {
        lines.splice(EACH_END..lines.len() - EACH_END, ["…".into()]);
    }
    lines.join("\n")
}
