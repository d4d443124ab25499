//! Walks through texts of many megabytes.
//!
//! The tools are not optimised, so that they build quickly. In such a build an iterator costs
//! several calls for each byte, and a loop over indices is much faster.

use crate::shared::system::threads::both;

/// As C defines it.
pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// The first index from `at` on whose byte is not of this kind.
pub fn skip(text: &[u8], mut at: usize, is_skipped: fn(u8) -> bool) -> usize {
    while at < text.len() && is_skipped(text[at]) {
        at += 1;
    }
    at
}

/// The first indices, from these on, at which two texts differ or one ends.
pub fn skip_same(a: &[u8], b: &[u8], [mut in_a, mut in_b]: [usize; 2]) -> [usize; 2] {
    while in_a < a.len() && in_b < b.len() && a[in_a] == b[in_b] {
        in_a += 1;
        in_b += 1;
    }
    [in_a, in_b]
}

pub fn trim_end(text: &[u8], is_trimmed: impl Fn(u8) -> bool) -> &[u8] {
    let mut end = text.len();
    while end > 0 && is_trimmed(text[end - 1]) {
        end -= 1;
    }
    &text[..end]
}

pub fn contains(text: &[u8], part: &[u8]) -> bool {
    let mut at = 0;
    while at < text.len() && !(text[at] == part[0] && text[at..].starts_with(part)) {
        at += 1;
    }
    at < text.len()
}

/// Makes every line end LF. A CRLF that has been converted twice has two CRs.
pub fn with_lf(mut text: Vec<u8>) -> Vec<u8> {
    if !text.contains(&b'\r') {
        return text;
    }
    // Each byte must move, which takes longer than most programs run. So two threads share it.
    let middle = skip(&text, text.len() / 2, |byte| byte == b'\r' || byte == b'\n');
    let (first, second) = text.split_at_mut(middle);
    let (first, second) = both(|| shortened(first), || shortened(second));
    text.copy_within(middle..middle + second, first);
    text.truncate(first + second);
    text
}

/// Does that in place, and gives the new length.
fn shortened(text: &mut [u8]) -> usize {
    let (mut from, mut to) = (0, 0);
    while from < text.len() {
        text[to] = text[from];
        from += 1;
        if text[to] == b'\r' {
            text[to] = b'\n';
            if from < text.len() && text[from] == b'\n' {
                from += 1;
            } else if text[from..].starts_with(b"\r\n") {
                from += 2;
            }
        }
        to += 1;
    }
    to
}
