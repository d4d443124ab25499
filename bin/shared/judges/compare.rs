//! The rules by which an output matches the expected one.

use super::lists::{compact, end_of_piece, is_blank};
use crate::shared::text::scan::{is_space, skip, skip_same, trim_end};
use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    Exact,
    /// It ignores spaces, CR and NUL at a line's end, and final newlines.
    Luogu,
    /// It ignores one final newline, and nothing else.
    Pta,
    /// It ignores spaces, tabs and CR at a line's end, and final newlines. But a last line of
    /// blanks is a line.
    Hydro,
    /// As Luogu's, but it also ignores the blanks that `{:?}` puts in a list. It may allow each
    /// number an error, as `Within` does.
    LeetCode(Option<f64>),
    /// It ignores the layout.
    Words,
    /// So does this, and numbers that are not both whole may differ by this absolute or relative error.
    Within(f64),
}

impl Rule {
    /// The rule for a problem that allows this error.
    pub fn within(self, error: f64) -> Rule {
        match self {
            Rule::LeetCode(_) => Rule::LeetCode(Some(error)),
            _ => Rule::Within(error),
        }
    }

    pub fn tolerance(self) -> Option<f64> {
        match self {
            Rule::Within(error) | Rule::LeetCode(Some(error)) => Some(error),
            _ => None,
        }
    }

    pub fn accepts(self, expected: &[u8], actual: &[u8]) -> bool {
        expected == actual
            || self.first_difference(&self.compared(expected), &self.compared(actual)).is_none()
    }

    /// A text in the form that [`Rule::first_difference`] needs.
    pub fn compared(self, text: &[u8]) -> Cow<'_, [u8]> {
        match self {
            Rule::LeetCode(_) => compact(text).into(),
            _ => text.into(),
        }
    }

    /// Where it is in each text.
    pub fn first_difference(self, expected: &[u8], actual: &[u8]) -> Option<[usize; 2]> {
        match self {
            Rule::Words => in_words(expected, actual, |_, _| false),
            Rule::Within(error) => in_words(expected, actual, |a, b| is_within(error, a, b)),
            Rule::LeetCode(Some(error)) => {
                in_pieces(expected, actual, |a, b| is_within(error, a, b))
            }
            _ => in_lines(self.without_end(expected), self.without_end(actual), self.blanks()),
        }
    }

    /// The same for one line of each. A line of blanks is an empty one here.
    pub fn difference_in_line(self, expected: &[u8], actual: &[u8]) -> Option<[usize; 2]> {
        let trimmed = |line| trim_end(self.without_end(line), self.blanks());
        match self {
            Rule::Hydro => self.first_difference(trimmed(expected), trimmed(actual)),
            _ => self.first_difference(expected, actual),
        }
    }

    pub fn ignores_layout(self) -> bool {
        matches!(self, Rule::Words | Rule::Within(_))
    }

    /// Says if some words differ, and all those are numbers that differ only after the point.
    pub fn differ_only_in_decimals(self, expected: &[u8], actual: &[u8]) -> bool {
        let (expected, actual) = (self.compared(expected), self.compared(actual));
        let match_if = |close: fn(&[u8], &[u8]) -> bool| match self {
            Rule::LeetCode(_) => in_pieces(&expected, &actual, close).is_none(),
            _ => in_words(&expected, &actual, close).is_none(),
        };
        !match_if(|_, _| false) && match_if(are_close_fractions)
    }

    /// The lines or the words that it compares.
    pub fn parts(self, text: &[u8]) -> Vec<&[u8]> {
        if self.ignores_layout() {
            return text.split(|&byte| is_space(byte)).filter(|word| !word.is_empty()).collect();
        }
        let text = self.without_end(text);
        let lines = text.split(|&byte| byte == b'\n').filter(|_| !text.is_empty());
        lines.map(|line| trim_end(line, self.blanks())).collect()
    }

    /// What it ignores at the end of each line.
    fn blanks(self) -> fn(u8) -> bool {
        match self {
            Rule::Luogu | Rule::LeetCode(_) => is_blank,
            Rule::Hydro => |byte| matches!(byte, b' ' | b'\r' | b'\t'),
            // On Windows it is the runtime that adds a CR, and on the judge it would not.
            Rule::Pta if cfg!(windows) => |byte| byte == b'\r',
            _ => |_| false,
        }
    }

    /// Takes off what it ignores at the end of the whole text.
    pub fn without_end(self, text: &[u8]) -> &[u8] {
        match self {
            Rule::Luogu | Rule::LeetCode(_) => {
                trim_end(text, |byte| byte == b'\n' || self.blanks()(byte))
            }
            Rule::Hydro => trim_end(text, |byte| byte == b'\n' || byte == b'\r'),
            Rule::Pta => trim_end(text.strip_suffix(b"\n").unwrap_or(text), self.blanks()),
            _ => text,
        }
    }
}

/// The first difference that is more than blanks at the end of a line.
fn in_lines(a: &[u8], b: &[u8], is_blank: fn(u8) -> bool) -> Option<[usize; 2]> {
    let mut at = [0, 0];
    if a.is_empty() != b.is_empty() {
        return Some(at);
    }
    loop {
        let difference = skip_same(a, b, at);
        at = [skip(a, difference[0], is_blank), skip(b, difference[1], is_blank)];
        match [at[0] < a.len(), at[1] < b.len()] {
            [false, false] => return None,
            [true, true] if a[at[0]] == b'\n' && b[at[1]] == b'\n' => {}
            _ => return Some(difference),
        }
    }
}

/// The first two words that differ, and that are not `close`.
fn in_words(a: &[u8], b: &[u8], close: impl Fn(&[u8], &[u8]) -> bool) -> Option<[usize; 2]> {
    let mut at = [0, 0];
    loop {
        let [mut in_a, mut in_b] = skip_same(a, b, at);
        while in_a > at[0] && !is_space(a[in_a - 1]) {
            in_a -= 1;
            in_b -= 1;
        }
        let start = [skip(a, in_a, is_space), skip(b, in_b, is_space)];
        if start[0] == a.len() && start[1] == b.len() {
            return None;
        }
        at = [skip(a, start[0], |byte| !is_space(byte)), skip(b, start[1], |byte| !is_space(byte))];
        let (one, other) = (&a[start[0]..at[0]], &b[start[1]..at[1]]);
        if one != other && !close(one, other) {
            return Some(start);
        }
    }
}

/// The same of the pieces of lists. The blanks between them count as on Luogu.
fn in_pieces(a: &[u8], b: &[u8], close: impl Fn(&[u8], &[u8]) -> bool) -> Option<[usize; 2]> {
    let (a, b) = (Rule::Luogu.without_end(a), Rule::Luogu.without_end(b));
    let start_of_piece = |text: &[u8], at| {
        let end = skip(text, at, is_blank);
        if text.get(end) == Some(&b'\n') {
            end
        } else {
            at
        }
    };
    let mut at = [0, 0];
    while at != [a.len(), b.len()] {
        let start = [start_of_piece(a, at[0]), start_of_piece(b, at[1])];
        at = [end_of_piece(a, start[0]), end_of_piece(b, start[1])];
        let (one, other) = (&a[start[0]..at[0]], &b[start[1]..at[1]]);
        if one != other && !close(one, other) {
            return Some(start);
        }
    }
    None
}

/// `NaN` and `inf` are only words.
fn number(word: &[u8]) -> Option<f64> {
    std::str::from_utf8(word).ok()?.parse().ok().filter(|number: &f64| number.is_finite())
}

/// Whether a whole number of any length is negative, and its digits.
fn whole_number(word: &[u8]) -> Option<(bool, &[u8])> {
    let ([b'+' | b'-', digits @ ..] | digits) = word;
    if digits.is_empty() || skip(digits, 0, |byte| byte.is_ascii_digit()) < digits.len() {
        return None;
    }
    let digits = &digits[skip(digits, 0, |byte| byte == b'0')..];
    Some((word[0] == b'-' && !digits.is_empty(), digits))
}

fn is_within(error: f64, expected: &[u8], actual: &[u8]) -> bool {
    if let (Some(expected), Some(actual)) = (whole_number(expected), whole_number(actual)) {
        return expected == actual;
    }
    let (Some(expected), Some(actual)) = (number(expected), number(actual)) else { return false };
    // A difference of just the error must pass, though binary rounds each of the three.
    (expected - actual).abs() <= (error + 2.0 * f64::EPSILON) * expected.abs().max(1.0)
}

fn are_close_fractions(expected: &[u8], actual: &[u8]) -> bool {
    match (number(expected), number(actual)) {
        (Some(a), Some(b)) if expected.contains(&b'.') || actual.contains(&b'.') => {
            a.trunc() == b.trunc() || (a - b).abs() < 0.1
        }
        _ => false,
    }
}

pub fn common_prefix<T: PartialEq>(a: &[T], b: &[T]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

/// PTA calls such a difference a presentation error.
pub fn differ_only_in_whitespace(a: &[u8], b: &[u8]) -> bool {
    let mut at = [0, 0];
    loop {
        let difference = skip_same(a, b, at);
        at = [skip(a, difference[0], is_space), skip(b, difference[1], is_space)];
        if at == difference {
            return at == [a.len(), b.len()];
        }
    }
}
