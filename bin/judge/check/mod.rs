//! Compares output by the rule of each problem's own judge.

pub mod almost;
pub mod boards;
pub mod ending;
pub mod json;
pub mod returned;
pub mod verdict;

use crate::check::verdict::{Fault, Verdict};
use crate::shared::judges::compare::{common_prefix, differ_only_in_whitespace, Rule};
use crate::shared::judges::Judge;
use crate::shared::text::show;
use crate::task::Task;

pub fn compare(task: Task, expected: &[u8], actual: &[u8]) -> Result<(), Fault> {
    let rule = Judge::of(task.problem()).rule;
    let is_presentation = || rule == Rule::Pta && differ_only_in_whitespace(expected, actual);
    match task {
        Task::Boards => boards::compare(expected, actual),
        Task::Count => same_words(expected, actual),
        _ if rule.accepts(expected, actual) => Ok(()),
        _ => {
            let verdict = if is_presentation() { Verdict::Pe } else { Verdict::Wa };
            verdict.fail(different_line(rule.parts(expected), rule.parts(actual)))
        }
    }
}

fn different_line(expected: Vec<&[u8]>, actual: Vec<&[u8]>) -> String {
    let line = common_prefix(&expected, &actual);
    let expected = expected.get(line).copied();
    let actual = actual.get(line).copied();
    let at = common_prefix(expected.unwrap_or_default(), actual.unwrap_or_default());
    let excerpt = |text: Option<&[u8]>| text.map_or(show::END.into(), |t| show::excerpt(t, at));
    format!(
        "line {}, column {}\nexpected: {}\nactual:   {}",
        line + 1,
        show::column(expected.unwrap_or_default(), at),
        excerpt(expected),
        excerpt(actual),
    )
}

/// LeetCode compares numbers, not their layout.
fn same_words(expected: &[u8], actual: &[u8]) -> Result<(), Fault> {
    let Some((number, expected, actual)) = different_word(expected, actual) else { return Ok(()) };
    Verdict::Wa
        .fail(format!("word {number} of the output\nexpected: {expected}\nactual:   {actual}"))
}

/// The number of the first word that differs, and that word in each text.
pub fn different_word(a: &[u8], b: &[u8]) -> Option<(usize, String, String)> {
    let (a, b) = (Rule::Words.parts(a), Rule::Words.parts(b));
    let index = common_prefix(&a, &b);
    let shown = |word: Option<&&[u8]>| word.map_or(show::END.into(), |word| show::excerpt(word, 0));
    (a != b).then(|| (index + 1, shown(a.get(index)), shown(b.get(index))))
}
