//! Lists as LeetCode writes them, such as `[[1,3],["a b"]]`. Rust's `{:?}` adds blanks to those.

use crate::shared::text::scan::{is_space, skip};
use std::ops::Range;

/// The text without the blanks that stand beside a comma or a bracket, inside square brackets
/// and outside double quotes.
pub fn compact(text: &[u8]) -> Vec<u8> {
    let mut compact = Vec::new();
    let mut from = 0;
    for gap in gaps(text) {
        compact.extend_from_slice(&text[from..gap.start]);
        from = gap.end;
    }
    compact.extend_from_slice(&text[from..]);
    compact
}

/// For each line end that [`compact`] takes out, the index in its result of the byte that followed.
pub fn joins(text: &[u8]) -> Vec<usize> {
    let mut joins = Vec::new();
    let mut removed = 0;
    for gap in gaps(text) {
        removed += gap.len();
        let next = gap.end - removed;
        joins.extend(text[gap].iter().filter(|&&byte| byte == b'\n').map(|_| next));
    }
    joins
}

/// Where those blanks are, in order. A bracket that is never closed opens no list.
fn gaps(text: &[u8]) -> Vec<Range<usize>> {
    let mut in_lists = Vec::new();
    let mut pending = Vec::new();
    // For each bracket that is open, how many gaps were pending before it.
    let mut open = Vec::new();
    let mut at = 0;
    while at < text.len() {
        let mut end = end_of_piece(text, at);
        if text[at] == b'[' {
            open.push(pending.len());
        } else if text[at] == b']' {
            in_lists.extend(pending.drain(open.pop().unwrap_or(0)..));
        } else if is_space(text[at]) && !open.is_empty() {
            end = skip(text, at, is_space);
            if is_mark(text[at - 1]) || (end < text.len() && is_mark(text[end])) {
                pending.push(at..end);
            }
        }
        at = end;
    }
    in_lists.sort_by_key(|gap| gap.start);
    in_lists
}

/// A piece is a string, a word, a run of the blanks that may end a line, or one other byte.
pub fn end_of_piece(text: &[u8], at: usize) -> usize {
    match text.get(at) {
        None => at,
        Some(b'"') => end_of_string(text, at),
        Some(&byte) if is_blank(byte) => skip(text, at, is_blank),
        _ => skip(text, at, is_in_word).max(at + 1),
    }
}

/// One that is never closed ends with the last word of its line.
fn end_of_string(text: &[u8], start: usize) -> usize {
    let mut end = start + 1;
    let mut is_escaped = false;
    for (at, &byte) in text.iter().enumerate().skip(start + 1) {
        match byte {
            b'\n' => break,
            b'"' if !is_escaped => return at + 1,
            _ if is_blank(byte) => {}
            _ => end = at + 1,
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    end
}

fn is_mark(byte: u8) -> bool {
    matches!(byte, b',' | b'[' | b']')
}

/// What Luogu's rule, and so LeetCode's, ignores at the end of a line.
pub fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\r' | 0)
}

fn is_in_word(byte: u8) -> bool {
    !is_mark(byte) && !is_space(byte) && !matches!(byte, b'"' | 0)
}
