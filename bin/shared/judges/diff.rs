//! Shows where two outputs differ.

use super::compare::Rule;
use super::lists;
use crate::shared::text::{scan, show};

/// The first `shown` lines that this rule refuses, each after a newline. A list of boards is
/// one long line, so only the part near the difference is shown.
pub fn diff(rule: Rule, expected: &[u8], actual: &[u8], shown: usize) -> String {
    let joins = [expected, actual].map(|text| match rule {
        Rule::LeetCode(_) => lists::joins(text),
        _ => Vec::new(),
    });
    let (expected, actual) = (rule.compared(expected), rule.compared(actual));
    let mut diff = String::new();
    let mut count = 0;
    each_refused(rule, &expected, &actual, |lines, columns| {
        count += 1;
        if count > shown {
            return;
        }
        // A list that spans lines is compared as one line, but the user looks in the file.
        let [in_expected, in_actual] = [0, 1].map(|side| {
            let difference = lines[side].start + columns[side];
            lines[side].number + joins[side].partition_point(|&at| at <= difference)
        });
        diff += &format!("\n@@ line {in_expected}");
        if in_actual != in_expected {
            diff += &format!(", and line {in_actual} of the actual");
        }
        for (sign, line, column) in [('-', &lines[0], columns[0]), ('+', &lines[1], columns[1])] {
            if !line.text.is_empty() {
                diff += &format!("\n{sign}{}", show::around(line.text, column));
            }
        }
    });
    match count.saturating_sub(shown) {
        0 => diff,
        rest => format!("{diff}\nmore lines that differ: {rest}"),
    }
}

/// Gives each pair of such lines, with where they differ.
fn each_refused(rule: Rule, a: &[u8], b: &[u8], mut each: impl FnMut(&[Line; 2], [usize; 2])) {
    let Some(first) = rule.first_difference(a, b) else { return };
    // Such a rule may find the same words on other lines, so only their order pairs them.
    let by_words = rule.ignores_layout();
    let start = if by_words { first } else { [0, 0] };
    let mut lines = [Line::at(a, start[0]), Line::at(b, start[1])];
    let words = |line: &Line| Rule::Words.parts(line.text).len();
    let ends = [rule.without_end(a).len(), rule.without_end(b).len()];
    let mut known = by_words.then(|| [first[0] - lines[0].start, first[1] - lines[1].start]);
    while !lines[0].text.is_empty() || !lines[1].text.is_empty() {
        let is_extra_and_last = |one: usize, other: usize| {
            let Line { start, text, .. } = lines[one];
            start < ends[one]
                && ends[one] <= start + text.len()
                && ends[other] <= lines[other].start
        };
        let is_first = known.is_some();
        let columns = match [lines[0].text, lines[1].text] {
            _ if is_first => known.take(),
            // PTA counts each empty line at the end, and Hydro a last line of blanks.
            [[], _] | [_, []] if rule == Rule::Pta => Some([0, 0]),
            _ if rule == Rule::Hydro && (is_extra_and_last(0, 1) || is_extra_and_last(1, 0)) => {
                Some([0, 0])
            }
            [one, other] if one == other => None,
            [one, other] => rule.difference_in_line(one, other),
        };
        if let Some(columns) = columns {
            let is_in_step = !by_words
                || (words(&lines[0]) == words(&lines[1]) && lines[0].number == lines[1].number);
            if is_in_step || is_first {
                each(&lines, columns);
            }
            if !is_in_step {
                return;
            }
        }
        lines = [lines[0].next(a), lines[1].next(b)];
    }
}

/// It has its line end, and is empty past the end of the text.
struct Line<'a> {
    number: usize,
    start: usize,
    text: &'a [u8],
}

impl<'a> Line<'a> {
    /// The one that holds this byte.
    fn at(text: &'a [u8], at: usize) -> Line<'a> {
        let mut line = Line { number: 0, start: 0, text: &[] }.next(text);
        while line.text.ends_with(b"\n") && line.start + line.text.len() <= at {
            line = line.next(text);
        }
        line
    }

    fn next(&self, text: &'a [u8]) -> Line<'a> {
        let start = self.start + self.text.len();
        let end = scan::skip(text, start, |byte| byte != b'\n') + 1;
        Line { number: self.number + 1, start, text: &text[start..end.min(text.len())] }
    }
}
