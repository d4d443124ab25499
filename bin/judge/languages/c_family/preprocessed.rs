//! Reads the preprocessor's output, which alone knows what `#if` keeps.

use super::dialects;
use crate::languages::build::Build;
use std::fs;

/// The judges run Linux.
const ON_LINUX: &str =
    "-U_WIN32 -U_WIN64 -UWIN32 -U__WIN32__ -U__MINGW32__ -U__APPLE__ -D__linux__";

/// The user's file after the judge's preprocessing, with each line in its place. Each
/// `#include` is kept as a `#pragma`, so no header is read, and none needs to exist.
pub fn text(build: &Build) -> Option<String> {
    let without_include = |line: &str| match line.trim_start().strip_prefix('#') {
        Some(directive) if directive.trim_start().starts_with("include") => {
            format!("#pragma {directive}")
        }
        _ => line.into(),
    };
    let file = build.file("to_preprocess");
    build
        .write(
            &file,
            String::from_iter(build.source.text.split_inclusive('\n').map(without_include)),
        )
        .ok()?;
    let command = dialects::command(build, &file).split(ON_LINUX).split("-E -o preprocessed");
    let run = build.execute(&command).ok()?;
    let output = fs::read(build.path("preprocessed")).ok().filter(|_| run.succeeded())?;
    Some(own_lines(&String::from_utf8_lossy(&output), &file, build.source.text.lines().count()))
}

/// What became of each line of `file`, on that same line. A line `# 12 "name"` says
/// where the following ones came from.
pub fn own_lines(output: &str, file: &str, line_count: usize) -> String {
    let mut lines = vec![String::new(); line_count];
    let mut next: Option<usize> = None;
    for line in output.lines() {
        let marker = line.strip_prefix("# ").and_then(|rest| rest.split_once(" \""));
        if let Some((number, name)) = marker {
            let is_own = name.split('"').next() == Some(file);
            next = number.parse().ok().filter(|_| is_own);
        } else if let Some(number) = &mut next {
            if let Some(own) = lines.get_mut(number.wrapping_sub(1)) {
                *own += line;
            }
            *number += 1;
        }
    }
    lines.join("\n")
}
