//! Joins a program and the library modules that it names into one text.
//!
//! The modules go inside `pub mod nonattacking`, so no path needs rewriting, and
//! are not indented, so no string changes.

use crate::lines::{self, Line};
use std::collections::BTreeMap;
use std::path::Path;

const VERSION: &str = "env!(\"CARGO_PKG_VERSION\")";

/// Code that depends on the checkout, on cargo or on being first in its file.
const UNSUPPORTED: [&str; 7] =
    ["include!", "include_str!", "include_bytes!", "env!", "crate::", "#[path", "#!["];

/// The text of a source file, if there is one at that path in the checkout.
pub type Files<'a> = &'a dyn Fn(&Path) -> Option<String>;

pub fn bundle(files: Files, program: &Path) -> Result<String, String> {
    let library = load(files, Path::new("src/lib.rs"))?;
    let declared: Vec<&str> = library.iter().filter_map(declared_module).collect();

    let mut whole = expand(files, program, program.parent().unwrap_or(program))?;
    let mut wanted = names_after("nonattacking::", &whole);
    let mut modules = BTreeMap::new();
    while let Some(name) = wanted.pop() {
        if declared.contains(&name.as_str()) && !modules.contains_key(&name) {
            let body = module(files, Path::new("src"), &name)?;
            wanted.extend(names_after("super::", &body));
            modules.insert(name, body);
        }
    }

    whole.extend(lines::split("\npub mod nonattacking {")?);
    for (name, body) in modules {
        whole.extend(lines::split(&format!("\npub mod {name} {{"))?);
        whole.extend(body);
    }
    whole.extend(lines::split("\n}")?);
    Ok(whole.into_iter().map(|line| line.text + "\n").collect())
}

/// The inside of module `name`, and its closing brace.
fn module(files: Files, parent: &Path, name: &str) -> Result<Vec<Line>, String> {
    let dir = parent.join(name);
    let nested = Some(dir.join("mod.rs")).filter(|path| files(path).is_some());
    let mut body = expand(files, &nested.unwrap_or(dir.with_extension("rs")), &dir)?;
    body.extend(lines::split(&format!("}} // mod {name}"))?);
    Ok(body)
}

/// A file with its `mod name;` lines replaced by the modules in `dir`.
fn expand(files: Files, path: &Path, dir: &Path) -> Result<Vec<Line>, String> {
    let mut expanded = Vec::new();
    for mut line in load(files, path)? {
        while let Some((at, _)) = line.code.match_indices("env!").last() {
            if !line.text[at..].starts_with(VERSION) || line.code[..at].ends_with('_') {
                break;
            }
            let (call, version) = (at..at + VERSION.len(), env!("CARGO_PKG_VERSION"));
            line.text.replace_range(call.clone(), &format!("{version:?}"));
            line.code.replace_range(call, &" ".repeat(version.len() + 2));
        }
        if let Some(what) = UNSUPPORTED.iter().find(|&what| line.code.contains(what)) {
            let (path, text) = (path.display(), line.text.trim());
            return Err(format!("{path}: cannot bundle `{what}` in `{text}`"));
        }
        let mut body = Vec::new();
        if let (Some(name), Some(at)) = (declared_module(&line), line.code.find(';')) {
            body = module(files, dir, name)?;
            line.text.replace_range(at..=at, " {");
        }
        expanded.push(line);
        expanded.extend(body);
    }
    Ok(expanded)
}

/// A file without its `#[cfg(test)]` items.
fn load(files: Files, path: &Path) -> Result<Vec<Line>, String> {
    let fault = |what: &str| format!("{}: {what}", path.display());
    let source = files(path).ok_or_else(|| fault("cannot read this file"))?;
    let mut source = lines::split(&source).map_err(|e| fault(&e))?.into_iter();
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
        // What stands above the item would otherwise attach to the next one.
        let belongs = |text: &str| ["///", "#["].iter().any(|s| text.starts_with(s));
        while kept.last().is_some_and(|above| belongs(above.text.trim())) {
            kept.pop();
        }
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

fn declared_module(line: &Line) -> Option<&str> {
    let mut words = line.code.trim().strip_suffix(';')?.split(' ').rev();
    words.next().filter(|_| words.next() == Some("mod"))
}

/// The names that follow `prefix` in paths, as in `prefix::a` or `prefix::{a, b}`.
fn names_after(prefix: &str, lines: &[Line]) -> Vec<String> {
    let code = Vec::from_iter(lines.iter().map(|line| line.code.as_str())).join("\n");
    let mut names = Vec::new();
    for rest in code.split(prefix).skip(1) {
        let statement = rest.split(';').next().unwrap_or(rest);
        let most = if rest.starts_with('{') { usize::MAX } else { 1 };
        names.extend(words(statement).take(most).map(String::from));
    }
    names
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    let pieces = code.split(|c: char| !c.is_alphanumeric() && c != '_');
    pieces.filter(|word| !word.is_empty())
}
