//! Reads the preprocessor's output, which alone knows what `#if` keeps.

use super::dialects;
use crate::languages::build::Build;
use std::fs;

/// The user's file after preprocessing, with each line in its place.
pub fn text(build: &Build) -> Option<String> {
    let file = build.file("to_preprocess");
    build.write(&file, &build.source.text).ok()?;
    let run = build.execute(&dialects::command(build, &file).split("-E -o preprocessed")).ok()?;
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
