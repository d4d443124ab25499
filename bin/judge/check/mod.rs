//! Compares output by the rule of each problem's own judge.

pub mod almost;
pub mod boards;
pub mod ending;
pub mod json;
pub mod returned;
pub mod verdict;

use crate::check::verdict::{Fault, Verdict};
use crate::shared::show;
use crate::task::Task;

pub fn compare(task: Task, expected: &[u8], actual: &[u8]) -> Result<(), Fault> {
    match task {
        Task::Vassals => same_lines(luogu_lines(expected), luogu_lines(actual), Verdict::Wa),
        Task::EightQueens => {
            let spacing_only = without_whitespace(expected).eq(without_whitespace(actual));
            let verdict = if spacing_only { Verdict::Pe } else { Verdict::Wa };
            same_lines(pta_lines(expected), pta_lines(actual), verdict)
        }
        Task::Count => same_words(expected, actual),
        Task::Boards => boards::compare(expected, actual),
    }
}

fn same_lines(expected: Vec<&[u8]>, actual: Vec<&[u8]>, verdict: Verdict) -> Result<(), Fault> {
    if expected == actual {
        return Ok(());
    }
    let line = common_prefix(&expected, &actual);
    let expected = expected.get(line).copied();
    let actual = actual.get(line).copied();
    let at = common_prefix(expected.unwrap_or_default(), actual.unwrap_or_default());
    let excerpt = |text: Option<&[u8]>| text.map_or(show::END.into(), |t| show::excerpt(t, at));
    verdict.fail(format!(
        "line {}, column {}\nexpected: {}\nactual:   {}",
        line + 1,
        show::column(expected.unwrap_or_default(), at),
        excerpt(expected),
        excerpt(actual),
    ))
}

fn common_prefix<T: PartialEq>(a: &[T], b: &[T]) -> usize {
    a.iter().zip(b).take_while(|(a, b)| a == b).count()
}

/// Whitespace is as C defines it.
fn without_whitespace(text: &[u8]) -> impl Iterator<Item = &u8> {
    text.iter().filter(|byte| !matches!(byte, b' ' | b'\t'..=b'\r'))
}

/// PTA drops one final newline, and nothing else. On Windows it is the runtime that
/// adds a CR, and on the judge it would not.
fn pta_lines(text: &[u8]) -> Vec<&[u8]> {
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

/// Luogu ignores spaces, CR and NUL at a line's end, and final newlines.
fn luogu_lines(text: &[u8]) -> Vec<&[u8]> {
    let mut lines = pta_lines(text);
    for line in &mut lines {
        while let [rest @ .., b' ' | b'\r' | 0] = line {
            *line = rest;
        }
    }
    while lines.last().is_some_and(|line| line.is_empty()) {
        lines.pop();
    }
    lines
}

/// LeetCode compares numbers, not their layout.
fn same_words(expected: &[u8], actual: &[u8]) -> Result<(), Fault> {
    let Some((number, expected, actual)) = different_word(expected, actual) else { return Ok(()) };
    Verdict::Wa
        .fail(format!("word {number} of the output\nexpected: {expected}\nactual:   {actual}"))
}

/// The number of the first word that differs, and that word in each text.
pub fn different_word(a: &[u8], b: &[u8]) -> Option<(usize, String, String)> {
    let (a, b) = (words(a), words(b));
    let index = common_prefix(&a, &b);
    let shown = |word: Option<&&[u8]>| word.map_or(show::END.into(), |word| show::excerpt(word, 0));
    (a != b).then(|| (index + 1, shown(a.get(index)), shown(b.get(index))))
}

fn words(text: &[u8]) -> Vec<&[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).collect()
}
