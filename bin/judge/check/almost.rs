//! A program's output may hold the correct answer, and still fail.

use super::compare;
use crate::run::Run;
use crate::task::Task;

pub const EXIT_CODE: &str = "the answer is correct, but the exit code is not 0";

/// One run cannot show this: a number in a debug line may equal the answer by chance.
pub const OTHER_TEXT: &str = "\
the output likely has other text before or after the answer.
Print only the answer: no prompt, and no label";

pub fn fails_only_by_exit_code(task: Task, expected: &str, actual: &[u8], run: &Run) -> bool {
    run.status.is_some_and(|status| status.code().is_some())
        && compare(task, expected.as_bytes(), actual).is_ok()
}

/// A number counts only if it is the last in the output, since a prompt may hold others.
pub fn is_among_text(expected: &str, actual: &[u8]) -> bool {
    let actual = String::from_utf8_lossy(actual).replace("\r\n", "\n");
    let to_last_digit = actual.trim_end_matches(|c: char| !c.is_ascii_digit());
    let is_whole =
        |before: &str| !before.ends_with(|c: char| c.is_ascii_digit() || "-.".contains(c));
    let has_text = actual.contains(|c: char| !c.is_ascii_digit() && !c.is_whitespace());
    has_text && to_last_digit.strip_suffix(expected.trim()).is_some_and(is_whole)
}
