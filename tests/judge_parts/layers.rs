//! The tools read from the top down, in the order of the maps in `docs/contributing.md`.

use crate::shared::compiler::checkout::{files_in, root};
use crate::source::code::words;
use crate::{paths, tokens};
use std::fs;
use std::path::Path;

/// The part of a tool that each path leads to, in code that is `depth` modules down.
fn parts_named(code: &str, depth: usize, is_shared: bool) -> Vec<String> {
    let tokens = tokens::split(code, "", false);
    let part = |path: Vec<&str>| {
        let up = path.iter().take_while(|&&name| name == "super").count();
        let name = match path[..] {
            ["crate", "shared", name, ..] if is_shared => name,
            ["crate", name, ..] => name,
            _ if up >= depth => *path.get(up)?,
            _ => return None,
        };
        Some(name.to_owned())
    };
    paths::all(&tokens).into_iter().filter_map(part).collect()
}

/// The same of a file, or of all below a folder.
fn imports(path: &Path, depth: usize, is_shared: bool) -> Vec<String> {
    if path.extension().map_or(true, |end| end != "rs") || path.ends_with("rust/driver.rs") {
        return files_in(path)
            .iter()
            .flat_map(|inner| imports(inner, depth + 1, is_shared))
            .collect();
    }
    let depth = depth - usize::from(path.ends_with("mod.rs"));
    parts_named(&fs::read_to_string(path).unwrap(), depth, is_shared)
}

#[test]
fn an_import_is_seen_however_it_is_written() {
    for code in [
        "use crate::report;",
        "use super::super::report;",
        "use super::{super::report::print, near};",
        "use crate::{show::{a, b}, report};",
        "fn f() { super::super::report::print() }",
    ] {
        assert!(parts_named(code, 2, false).contains(&"report".into()), "{code}");
    }
    assert!(parts_named("use super::report; // crate::report", 2, false).is_empty());
    assert!(parts_named("use crate::shared::text::show;", 2, true).contains(&"text".into()));
}

#[test]
fn each_part_imports_only_those_below_it() {
    let docs = fs::read_to_string(root().join("docs/contributing.md")).unwrap();
    let maps = Vec::from_iter(docs.split("\n##").filter(|section| section.starts_with("# A map")));
    assert_eq!(maps.len(), 3);
    for map in maps {
        let folder = map.split('`').nth(1).unwrap();
        let rows = map.lines().filter_map(|row| row.strip_prefix("| `"));
        let order = Vec::from_iter(rows.filter_map(|row| words(row).next()).chain(["shared"]));
        let rank = |name: &str| order.iter().position(|&part| part == name).expect(name);

        let mut parts = files_in(&root().join(folder));
        parts.retain(|part| !part.ends_with("main.rs") && !part.ends_with("mod.rs"));
        assert_eq!(parts.len() + 1, order.len(), "each part of {folder} is in its map");
        for part in parts {
            let name = part.file_stem().unwrap().to_str().unwrap();
            for import in imports(&part, 1, folder == "bin/shared/") {
                assert!(rank(&import) >= rank(name), "{name} imports {import}, which is above it");
            }
        }
    }
}
