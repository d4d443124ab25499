//! The rules by which an output matches the expected one.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    Exact,
    /// It ignores spaces, CR and NUL at a line's end, and final newlines.
    Luogu,
    /// It ignores one final newline, and nothing else.
    Pta,
    /// It ignores any blank at a line's end, and final newlines.
    Hydro,
    /// It ignores the layout.
    Words,
    /// So does this, and numbers may differ by this absolute or relative error.
    Within(f64),
}

impl Rule {
    pub fn accepts(self, expected: &[u8], actual: &[u8]) -> bool {
        let [expected, actual] = [expected, actual].map(|text| self.parts(text));
        let is_same = |(expected, actual): (&&[u8], &&[u8])| match self {
            Rule::Within(error) => expected == actual || is_within(error, expected, actual),
            _ => expected == actual,
        };
        expected.len() == actual.len() && expected.iter().zip(&actual).all(is_same)
    }

    /// The lines or the words that it compares.
    pub fn parts(self, text: &[u8]) -> Vec<&[u8]> {
        match self {
            Rule::Exact => vec![text],
            Rule::Luogu => trimmed_lines(text, b" \r\0"),
            Rule::Pta => lines(text),
            Rule::Hydro => trimmed_lines(text, b" \t\r\x0b\x0c"),
            Rule::Words | Rule::Within(_) => {
                text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).collect()
            }
        }
    }
}

/// On Windows it is the runtime that adds a CR, and on the judge it would not.
fn lines(text: &[u8]) -> Vec<&[u8]> {
    let lines = text.split_inclusive(|&byte| byte == b'\n');
    let mut lines = Vec::from_iter(lines.map(|line| match line {
        [line @ .., b'\r', b'\n'] if cfg!(windows) => line,
        [line @ .., b'\n'] | line => line,
    }));
    if lines == [b""] {
        lines.clear();
    }
    lines
}

fn trimmed_lines<'a>(text: &'a [u8], blanks: &[u8]) -> Vec<&'a [u8]> {
    let mut lines = lines(text);
    for line in &mut lines {
        let length = line.iter().rposition(|byte| !blanks.contains(byte)).map_or(0, |at| at + 1);
        *line = &line[..length];
    }
    while lines.last().is_some_and(|line| line.is_empty()) {
        lines.pop();
    }
    lines
}

/// `NaN` and `inf` are only words.
fn number(word: &[u8]) -> Option<f64> {
    std::str::from_utf8(word).ok()?.parse().ok().filter(|number: &f64| number.is_finite())
}

fn is_within(error: f64, expected: &[u8], actual: &[u8]) -> bool {
    let (Some(expected), Some(actual)) = (number(expected), number(actual)) else { return false };
    // A difference of just the error must pass, though binary rounds each of the three.
    (expected - actual).abs() <= (error + 2.0 * f64::EPSILON) * expected.abs().max(1.0)
}

pub fn common_prefix<T: PartialEq>(a: &[T], b: &[T]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

/// Whitespace is as C defines it. PTA calls such a difference a presentation error.
pub fn differ_only_in_whitespace(expected: &[u8], actual: &[u8]) -> bool {
    let is_seen = |byte: &&u8| !matches!(byte, b' ' | b'\t'..=b'\r');
    expected.iter().filter(is_seen).eq(actual.iter().filter(is_seen))
}

/// Says if some words differ, and all those are numbers that differ only after the point.
pub fn differ_only_in_decimals(expected: &[u8], actual: &[u8]) -> bool {
    let [expected, actual] = [expected, actual].map(|text| Rule::Words.parts(text));
    let is_close = |(expected, actual): (&&[u8], &&[u8])| match (number(expected), number(actual)) {
        (Some(a), Some(b)) if expected.contains(&b'.') || actual.contains(&b'.') => {
            a.trunc() == b.trunc() || (a - b).abs() < 0.1
        }
        _ => expected == actual,
    };
    expected != actual
        && expected.len() == actual.len()
        && expected.iter().zip(&actual).all(is_close)
}
