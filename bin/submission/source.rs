//! Reads a source file as a judge should get it.

use crate::lines::{self, Line};
use std::path::Path;

/// The bytes of a source file, if there is one at that path in the checkout.
pub type Files<'a> = &'a dyn Fn(&Path) -> Option<Vec<u8>>;

/// A file without its `#[cfg(test)]` items.
pub fn load(files: Files, path: &Path) -> Result<Vec<Line>, String> {
    let fault = |what: &str| format!("{}: {what}", path.display());
    let source = files(path).ok_or_else(|| fault("cannot read this file"))?;
    let source = String::from_utf8(source).map_err(|_| fault("this file is not UTF-8"))?;
    let source = source.strip_prefix('\u{feff}').unwrap_or(&source);
    let mut source = lines::split(source).map_err(|e| fault(&e))?.into_iter();
    let mut kept: Vec<Line> = Vec::new();
    while let Some(line) = source.next() {
        let code = line.code.trim();
        if code != "#[cfg(test)]" {
            if code.contains("cfg") && words(code).any(|word| word == "test") {
                return Err(fault("test code needs `#[cfg(test)]` alone on a line"));
            }
            kept.push(line);
            continue;
        }
        drop_what_introduces(&mut kept);
        kept.truncate(kept.len() - usize::from(kept.last().is_some_and(|l| l.text.is_empty())));
        let mut depth = 0;
        let last = source.find(|line| {
            depth += line.code.matches(['{', '(', '[']).count() as isize;
            depth -= line.code.matches(['}', ')', ']']).count() as isize;
            depth < 0 || (depth == 0 && line.code.trim_end().ends_with([';', '}', ',']))
        });
        if last.is_none() || depth < 0 {
            return Err(fault("cannot find the end of a `#[cfg(test)]` item"));
        }
    }
    Ok(kept)
}

/// Comments and attributes above a dropped item would attach to the next one.
pub fn drop_what_introduces(above: &mut Vec<Line>) {
    while above.last().is_some_and(|line| line.is_comment() || line.code.trim().starts_with("#[")) {
        above.pop();
    }
}

pub fn words(code: &str) -> impl Iterator<Item = &str> {
    let pieces = code.split(|c: char| !c.is_alphanumeric() && c != '_');
    pieces.filter(|word| !word.is_empty())
}
