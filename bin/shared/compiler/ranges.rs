//! Finds a range pattern such as `0..60`, which is an error before Rust 1.80.
//!
//! Only the compiler can tell it from a range expression. So each `..` becomes `...` in a copy.
//! In edition 2021, a pattern then gets one error, and an expression another.

use super::diagnostics::{self, Objection};
use crate::shared::text::lexer::Syntax;
use std::fs;
use std::path::Path;
use std::process::Output;

pub const STABLE_FROM: u32 = 80;
pub const EDITION: u16 = 2021;
const IS_A_PATTERN: &str = "E0783";

/// There is none if no `..` has an operand on both sides.
fn copy(text: &str) -> Option<String> {
    let is_part = |c: char| c.is_alphanumeric() || "_'".contains(c);
    // Before edition 2021, the user may have written `...` for `..=`.
    let text = text.replace("...", "..=");
    let mut copy = String::new();
    let mut done = 0;
    for (at, _) in Syntax::Rust.code(&text).match_indices("..") {
        let (before, after) = (text[..at].trim_end(), text[at + 2..].trim_start());
        if before.ends_with(is_part) && after.starts_with(|c| is_part(c) || c == '-') {
            copy.extend([&text[done..at], "."]);
            done = at;
        }
    }
    (done > 0).then(|| copy + &text[done..])
}

/// The first in a `file` of `dir`, with what to write. `check` compiles the copy in its folder.
pub fn first(
    dir: &Path,
    file: &Path,
    check: impl Fn(&Path) -> Option<Output>,
) -> Option<Objection> {
    let copy = copy(&fs::read_to_string(dir.join(file)).ok()?)?;
    let dir = dir.join("ranges");
    fs::create_dir_all(&dir).and_then(|()| fs::write(dir.join(file), copy)).ok()?;
    let all = diagnostics::of(&check(&dir)?);
    let objection = Objection::new(all.iter().find(|it| diagnostics::name(it) == IS_A_PATTERN)?)?;
    let (start, end) = objection.code.split_once("...").unwrap_or_default();
    let message = match end.trim().parse::<i64>() {
        Ok(end) => format!("Write `{}..={}`", start.trim(), i128::from(end) - 1),
        Err(_) => "Write `..=` and the last value in it".into(),
    };
    Some(Objection { message, more: Vec::new(), ..objection })
}
