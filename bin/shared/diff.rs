//! Shows where two outputs differ.

use super::compare::{common_prefix, Rule};
use super::show;

/// The first `shown` lines that differ by this rule, each after a newline. A list of boards is
/// one long line, so only the part near the difference is shown.
pub fn diff(rule: Rule, expected: &[u8], actual: &[u8], shown: usize) -> String {
    let [expected, actual] =
        [expected, actual].map(|text| Vec::from_iter(text.split_inclusive(|&byte| byte == b'\n')));
    let pair = |at: usize| [&expected, &actual].map(|lines| *lines.get(at).unwrap_or(&&[][..]));
    let differs = |&at: &usize| match pair(at) {
        // PTA alone counts an empty line at the end.
        [[], _] | [_, []] if rule == Rule::Pta => true,
        [expected, actual] => !rule.accepts(expected, actual),
    };
    let mut different = (0..expected.len().max(actual.len())).filter(differs);
    let mut diff = String::new();
    for at in different.by_ref().take(shown) {
        let [expected, actual] = pair(at);
        let column = first_difference(rule, expected, actual);
        diff += &format!("\n@@ line {}", at + 1);
        for (sign, line, column) in [('-', expected, column[0]), ('+', actual, column[1])] {
            if !line.is_empty() {
                diff += &format!("\n{sign}{}", show::around(line, column));
            }
        }
    }
    match different.count() {
        0 => diff,
        rest => format!("{diff}\nmore lines that differ: {rest}"),
    }
}

/// Where it is in each line. Numbers that match may have other lengths.
fn first_difference(rule: Rule, expected: &[u8], actual: &[u8]) -> [usize; 2] {
    let Rule::Within(_) = rule else {
        return [common_prefix(expected, actual); 2];
    };
    let words = rule.parts(expected).into_iter().zip(rule.parts(actual));
    let same = words.take_while(|(expected, actual)| rule.accepts(expected, actual)).count();
    [expected, actual]
        .map(|line| rule.parts(line).iter().take(same).map(|word| word.len() + 1).sum())
}
