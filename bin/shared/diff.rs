//! Shows where two outputs differ.

use super::compare::Rule;
use super::{scan, show};

/// The first `shown` lines that differ by this rule, each after a newline. A list of boards is
/// one long line, so only the part near the difference is shown.
pub fn diff(rule: Rule, expected: &[u8], actual: &[u8], shown: usize) -> String {
    let (expected, actual) = (rule.compared(expected), rule.compared(actual));
    let (mut expected, mut actual) = (scan::lines(&expected), scan::lines(&actual));
    let mut diff = String::new();
    let mut count = 0;
    for number in 1_u64.. {
        let lines = [expected.next().unwrap_or_default(), actual.next().unwrap_or_default()];
        let columns = match lines {
            [[], []] => break,
            // PTA alone counts an empty line at the end.
            [[], _] | [_, []] if rule == Rule::Pta => Some([0, 0]),
            [expected, actual] if expected == actual => None,
            [expected, actual] => rule.first_difference(expected, actual),
        };
        let Some(columns) = columns else { continue };
        count += 1;
        if count > shown {
            continue;
        }
        diff += &format!("\n@@ line {number}");
        for (sign, line, column) in [('-', lines[0], columns[0]), ('+', lines[1], columns[1])] {
            if !line.is_empty() {
                diff += &format!("\n{sign}{}", show::around(line, column));
            }
        }
    }
    match count.saturating_sub(shown) {
        0 => diff,
        rest => format!("{diff}\nmore lines that differ: {rest}"),
    }
}
