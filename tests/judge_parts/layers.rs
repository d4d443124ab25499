//! The judge reads from the top down, in the order of the map in `docs/contributing.md`.

use crate::shared::checkout::{files_in, root};
use crate::shared::lexer::Syntax;
use crate::source::code::words;
use std::fs;
use std::path::Path;

/// The first word of each path that starts with `crate::`, in a file or below a folder.
fn imports(path: &Path) -> Vec<String> {
    if path.extension().map_or(true, |end| end != "rs") || path.ends_with("rust/driver.rs") {
        return files_in(path).iter().flat_map(|inner| imports(inner)).collect();
    }
    let code = Syntax::Rust.code(&fs::read_to_string(path).unwrap());
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => Vec::from_iter(list.split('}').next().unwrap().split(',')),
        None => vec![rest],
    });
    paths.filter_map(|path| words(path).next()).map(String::from).collect()
}

#[test]
fn each_part_imports_only_those_below_it() {
    let docs = fs::read_to_string(root().join("docs/contributing.md")).unwrap();
    let map = docs.split("\n## ").find(|section| section.starts_with("A map")).unwrap();
    let rows = map.lines().filter_map(|row| row.strip_prefix("| `"));
    let order = Vec::from_iter(rows.filter_map(|row| words(row).next()).chain(["shared"]));
    let rank = |name: &str| order.iter().position(|&part| part == name).expect(name);

    let parts = files_in(&root().join("bin/judge"));
    assert_eq!(parts.len(), order.len(), "main.rs, and each part in the map");
    for part in parts.iter().filter(|part| !part.ends_with("main.rs")) {
        let name = part.file_stem().unwrap().to_str().unwrap();
        for import in imports(part) {
            assert!(rank(&import) >= rank(name), "{name} imports {import}, which is above it");
        }
    }
}
