//! A whole program: its file, and the library modules that it needs, as one text.
//!
//! The modules go inside `pub mod nonattacking`, so no path needs rewriting, and
//! are not indented, so no string changes.

use crate::lines::{self, Line};
use crate::source::{drop_what_introduces, load, words, Files};
use std::collections::BTreeSet;
use std::path::Path;

const VERSION: &str = "env!(\"CARGO_PKG_VERSION\")";

/// Code that depends on the checkout, on cargo or on being first in its file.
const UNSUPPORTED: [&str; 7] =
    ["include!", "include_str!", "include_bytes!", "env!", "crate::", "#[path", "#!["];

/// The library's comments are left out unless `commented`.
pub fn bundle(files: Files, path: &Path, commented: bool) -> Result<String, String> {
    let program = expand(files, path, path.parent().unwrap_or(path), &|_| true)?;
    let text = |line: Line| line.text + "\n";
    if !names_in_paths(&program).contains(&"nonattacking".into()) {
        return Ok(program.into_iter().map(text).collect());
    }
    // Each round adds the modules that the code so far names, until there are no more.
    let mut named = BTreeSet::new();
    let mut library = Vec::new();
    loop {
        let before = named.len();
        named.extend(names_in_paths(&program).into_iter().chain(names_in_paths(&library)));
        if named.len() == before {
            break;
        }
        let wanted = |name: &str| named.contains(name);
        library = expand(files, Path::new("src/lib.rs"), Path::new("src"), &wanted)?;
    }
    // The crate's own introduction is not about this program.
    let library = library.into_iter().skip_while(|line| line.code.trim().is_empty());
    let library = library.filter(|line| commented || !line.is_comment());

    let program: String = program.into_iter().map(text).collect();
    let library: String = library.map(text).collect();
    Ok(format!("{program}\npub mod nonattacking {{\n{library}}}\n"))
}

/// A file with each `mod name;` replaced by that module in `dir`, or dropped if unwanted.
fn expand(
    files: Files,
    path: &Path,
    dir: &Path,
    wanted: &dyn Fn(&str) -> bool,
) -> Result<Vec<Line>, String> {
    let mut expanded = Vec::new();
    for mut line in load(files, path)? {
        while let Some((at, _)) = line.code.match_indices("env!").last() {
            if !line.text[at..].starts_with(VERSION) || line.code[..at].ends_with('_') {
                break;
            }
            let call = at..at + VERSION.len();
            let version = env!("CARGO_PKG_VERSION");
            line.text.replace_range(call.clone(), &format!("{version:?}"));
            line.code.replace_range(call, &" ".repeat(version.len() + 2));
        }
        if let Some(what) = UNSUPPORTED.iter().find(|&what| line.code.contains(what)) {
            let path = path.display();
            let text = line.text.trim();
            return Err(format!("{path}: cannot bundle `{what}` in `{text}`"));
        }
        let (Some(name), Some(at)) = (declared_module(&line), line.code.find(';')) else {
            expanded.push(line);
            continue;
        };
        // Only its parent can name a private module, and it may do so just by `impl`.
        if line.code.contains("pub ") && !wanted(name) {
            drop_what_introduces(&mut expanded);
            continue;
        }
        let inner = dir.join(name);
        let nested = Some(inner.join("mod.rs")).filter(|path| files(path).is_some());
        let mut body =
            expand(files, &nested.unwrap_or(inner.with_extension("rs")), &inner, wanted)?;
        body.extend(lines::split(&format!("}} // mod {name}"))?);
        line.text.replace_range(at..=at, " {");
        expanded.push(line);
        expanded.extend(body);
    }
    Ok(expanded)
}

fn declared_module(line: &Line) -> Option<&str> {
    let mut words = line.code.trim().strip_suffix(';')?.split(' ').rev();
    words.next().filter(|_| words.next() == Some("mod"))
}

/// Every word of a `use` item, and every other word that touches a `::`.
fn names_in_paths(lines: &[Line]) -> Vec<String> {
    let code = Vec::from_iter(lines.iter().map(|line| line.code.as_str())).join("\n");
    let imports =
        code.split("use ").skip(1).flat_map(|rest| rest.split(';').take(1).flat_map(words));
    let around = code.split("::").flat_map(|part| [words(part).next(), words(part).last()]);
    imports.chain(around.flatten()).map(String::from).collect()
}
