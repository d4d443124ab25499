//! Finds a range pattern such as `0..60` or `..60`, which is an error before Rust 1.80.
//!
//! Only the compiler can tell it from a range expression. So each `..` becomes `...` in a copy.
//! In edition 2021, a pattern then gets one error, and an expression another.

use super::diagnostics::{self, Objection};
use crate::shared::judges::Judge;
use crate::shared::text::lexer::{blanked, Syntax};
use std::fs;
use std::path::Path;
use std::process::Output;

pub const STABLE_FROM: u32 = 80;
/// That of `..=59`.
const OPEN_FROM: u32 = 66;
pub const EDITION: u16 = 2021;
const IS_A_PATTERN: &str = "E0783";

/// A `...` must have a start, so the copy gives one of these to `..60`, and to `..=59`.
const NO_START: &str = "0_0";
const NO_START_INCLUSIVE: &str = "0_1";

/// The first in a `file` of `dir` that the judge's Rust 1.`minor` refuses, with what to write.
/// `check` compiles the copy in its folder.
pub fn first(
    judge: &Judge,
    minor: u32,
    dir: &Path,
    file: &Path,
    check: impl Fn(&Path) -> Option<Output>,
) -> Option<Objection> {
    let takes_open = minor >= OPEN_FROM;
    let copy = copy(&fs::read_to_string(dir.join(file)).ok()?, takes_open)?;
    let dir = dir.join("ranges");
    fs::create_dir_all(&dir).and_then(|()| fs::write(dir.join(file), copy)).ok()?;
    let all = diagnostics::of(&check(&dir)?);
    let objection = Objection::new(all.iter().find(|it| diagnostics::name(it) == IS_A_PATTERN)?)?;
    let (start, end) = objection.code.split_once("...").unwrap_or_default();
    let lack = match start {
        NO_START_INCLUSIVE => "range pattern without a start",
        _ => "`..` in a range pattern",
    };
    let advice = advice(start.trim(), end.trim(), takes_open);
    let message = format!("{}'s Rust {} takes no {lack}. Write {advice}", judge.name, judge.rust);
    Some(Objection { message, more: Vec::new(), ..objection })
}

fn advice(start: &str, end: &str, takes_open: bool) -> String {
    let is_decimal =
        |it: &str| it.trim_start_matches('-').starts_with(char::is_numeric) && it.contains('.');
    match (start, end.parse::<i64>().map(|end| i128::from(end) - 1)) {
        (NO_START_INCLUSIVE, _) => format!("`x if x <= {end}`"),
        (NO_START, Ok(last)) if takes_open => format!("`..={last}`"),
        (NO_START, _) => format!("`x if x < {end}`"),
        _ if is_decimal(start) || is_decimal(end) => format!("`x if {start} <= x && x < {end}`"),
        (_, Ok(last)) => format!("`{start}..={last}`"),
        _ => "`..=` and the last value in it".into(),
    }
}

/// There is none if no `..` could be such a pattern.
fn copy(text: &str, takes_open: bool) -> Option<String> {
    // Before edition 2021, the user may have written `...` for `..=`.
    let text = text.replace("...", "..=");
    let spans = Syntax::Rust.spans(&text);
    let code = blanked(&text, spans.clone());
    // A character can be an operand, so here only the comments go.
    let text = blanked(&text, spans.into_iter().filter(|it| text[it.start..].starts_with('/')));
    let mut copy = String::new();
    let mut done = 0;
    for (at, _) in code.match_indices("..") {
        let dots = if text[at..].starts_with("..=") { "..=" } else { ".." };
        let (before, after) = (text[..at].trim_end(), text[at + dots.len()..].trim_start());
        let start = match (dots, starts_pattern(before)) {
            _ if !after.starts_with(|c| is_part(c) || c == '-') => continue,
            ("..", false) if before.ends_with(is_part) => "",
            ("..", true) if !is_struct_update(after) => NO_START,
            ("..=", true) if !takes_open => NO_START_INCLUSIVE,
            _ => continue,
        };
        copy.extend([&text[done..at], start, "..."]);
        done = at + dots.len();
    }
    (done > 0).then(|| copy + &text[done..])
}

/// Of a name, a number or a character.
fn is_part(c: char) -> bool {
    c.is_alphanumeric() || "_'".contains(c)
}

/// Says if one may start after this text. An index is left out, which may save a compilation.
fn starts_pattern(before: &str) -> bool {
    let is_apart = |rest: &str| !rest.ends_with(|c| is_part(c) || ")]".contains(c));
    before.ends_with(['{', '}', '(', ',', '|', '@', ':'])
        || ["let", "["].iter().any(|mark| before.strip_suffix(mark).is_some_and(is_apart))
}

/// For what follows a `..`. In a pattern, a name is a constant, which nothing calls or indexes.
fn is_struct_update(after: &str) -> bool {
    let rest = after.trim_start_matches(|c| is_part(c) || c == ':').trim_start();
    let is_name = after.starts_with(|c: char| c.is_alphabetic() || c == '_');
    is_name && !after.starts_with("b'") && rest.starts_with(['}', '(', '[', '.', '!', '<', '{'])
}
