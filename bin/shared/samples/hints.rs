//! Advice on a failed sample, where the evidence says that it would help.

use super::sample_files::Sample;
use super::settings;
use crate::shared::compiler::checkout::name;
use crate::shared::judges::compare::{differ_only_in_whitespace, Rule};
use crate::shared::text::tidy;
use std::borrow::Cow;
use std::str;

/// A larger file was not copied from a web page.
const LARGEST_COPY: usize = 100_000;

pub const MORE_STACK: &str = "\
stack overflow. If there is a recursion, does it always end?
Put a large local array in a `Vec`.
If a recursion is meant to be so deep, run it in a thread with a larger stack:
  std::thread::Builder::new().stack_size(256 << 20).spawn(solve).unwrap().join().unwrap();";

/// For an output that `rule` refuses. `offers_many` allows the advice that turns the check off.
pub fn on_output(rule: Rule, sample: &Sample, actual: &[u8], offers_many: bool) -> Option<String> {
    let expected = sample.expected.as_bytes();
    let settings = name(&sample.expected_path.with_file_name(settings::FILE));
    let file = name(&sample.expected_path);
    let stray = stray_blanks(expected);
    if let Some((found, _)) = stray.as_ref().filter(|(_, it)| rule.accepts(it.as_bytes(), actual)) {
        return Some(blame(&file, found));
    }
    let (plain, plain_actual) = (with_plain_blanks(expected), with_plain_blanks(actual));
    if differ_only_in_whitespace(&plain, &plain_actual) {
        return Some(match stray.filter(|_| plain != expected) {
            Some((found, _)) => blame(&file, &found),
            None => format!("It differs from {file} only in whitespace."),
        });
    }
    match (rule.tolerance(), rule.differ_only_in_decimals(&plain, &plain_actual)) {
        _ if rule == Rule::Exact => None,
        (Some(error), true) => {
            Some(format!("That is past the tolerance of {error:e} in {settings}."))
        }
        (_, true) => Some(format!(
            "Only decimals differ. If the statement allows an error, \
            give it in {settings}, as in `tolerance = 1e-6`."
        )),
        _ => (offers_many && !Rule::Words.accepts(b"", actual))
            .then(|| format!("If several answers are right, put `answers = many` in {settings}.")),
    }
}

/// Blanks can be data, so the program gets them. They are named if it `does_better` without.
pub fn on_input(sample: &Sample, does_better: impl FnOnce(&[u8]) -> bool) -> Option<String> {
    let (found, tidied) = stray_blanks(&sample.input)?;
    does_better(tidied.as_bytes()).then(|| blame(&name(&sample.input_path), &found))
}

fn blame(file: &str, found: &str) -> String {
    format!("In {file}, {found}. If that came with a copy, take it out.")
}

/// Where a text has the blanks that often come with a copy, and the text without them.
fn stray_blanks(text: &[u8]) -> Option<(String, String)> {
    let text = as_copy(text)?;
    let lines = Vec::from_iter(text.lines());
    let first = |is_it: fn(&&str) -> bool| lines.iter().position(is_it).map(|at| at + 1);
    let found = [
        first(|line| line.ends_with([' ', '\t'])).map(|at| format!("line {at} ends in a blank")),
        (1..).zip(&lines).find_map(|(at, line)| {
            Some(format!("line {at} has {}", line.chars().find_map(odd_blank)?.0))
        }),
        lines
            .last()
            .filter(|line| line.trim().is_empty())
            .map(|_| format!("line {}, the last, is blank", lines.len())),
    ];
    let found = Vec::from_iter(found.into_iter().flatten()).join(", and ");
    let plain = with_plain_blanks(text.as_bytes());
    (!found.is_empty()).then(|| (found, tidy(&String::from_utf8_lossy(&plain))))
}

fn with_plain_blanks(text: &[u8]) -> Cow<'_, [u8]> {
    let Some(short) = as_copy(text) else { return text.into() };
    let plain = |c| odd_blank(c).map_or(Some(c), |(_, plain)| plain);
    String::from_iter(short.chars().filter_map(plain)).into_bytes().into()
}

fn as_copy(text: &[u8]) -> Option<&str> {
    str::from_utf8(text).ok().filter(|text| text.len() <= LARGEST_COPY)
}

/// The name of a blank that is not ASCII, and what it looks like.
fn odd_blank(c: char) -> Option<(&'static str, Option<char>)> {
    match c {
        '\u{a0}' | '\u{202f}' => Some(("a no-break space", Some(' '))),
        '\u{3000}' => Some(("a full-width space", Some(' '))),
        '\u{200b}' | '\u{2060}' | '\u{feff}' => Some(("a zero-width space", None)),
        _ => (c.is_whitespace() && !c.is_ascii()).then_some(("an unusual space", Some(' '))),
    }
}
