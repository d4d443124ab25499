//! The programs in `src/bin/`, and the ways in which a user may name one.

use super::checkout::{files_in, package, root};
use super::json::Json;
use crate::shared::problems::Problem;
use crate::shared::text::lexer::Syntax;
use crate::shared::text::show;
use std::fs;
use std::path::{Path, PathBuf};

/// Their names: the three problems' first, and then any that were added.
pub fn programs() -> Vec<String> {
    let mut files = files_in(&root().join("src/bin"));
    files.retain(|path| {
        path.extension().is_some_and(|end| end == "rs") || path.join("main.rs").exists()
    });
    let mut names = Vec::from_iter(files.iter().filter_map(|path| path.file_stem()?.to_str()));
    let rank = |name: &str| Problem::ALL.iter().position(|problem| problem.name() == name);
    names.sort_by_key(|name| rank(name).unwrap_or(usize::MAX));
    names.into_iter().map(String::from).collect()
}

/// A program's first file, as a path in the checkout.
pub fn program_file(name: &str) -> PathBuf {
    let file = format!("src/bin/{name}.rs");
    if root().join(&file).exists() { file } else { format!("src/bin/{name}/main.rs") }.into()
}

/// Cargo does not see a program that has the name of a tool's target.
pub fn check_name(name: &str) -> Result<(), String> {
    let is_tool = |target: &Json| {
        let mut features = target.list("required-features").iter().filter_map(Json::as_text);
        target.text("name") == Some(name) && features.any(|feature| feature == "tools")
    };
    if !package()?.list("targets").iter().any(is_tool) {
        return Ok(());
    }
    let file = program_file(name);
    let path = if file.ends_with("main.rs") { file.parent().unwrap_or(&file) } else { &file };
    Err(format!("`{name}` is the name of one of our tools, so rename {}", show::path(path)))
}

/// That file, with no comments and no strings.
fn code_of(name: &str) -> String {
    Syntax::Rust.code(&fs::read_to_string(root().join(program_file(name))).unwrap_or_default())
}

/// Says how to run a program's own tests, if it has any. None of our tools runs them.
pub fn note_on_tests(name: &str) -> Option<String> {
    code_of(name)
        .contains("#[test]")
        .then(|| format!("Its tests were not run. For that: cargo test --bin {name}"))
}

/// Says if a program has the `impl Solution` of LeetCode's templates.
pub fn has_solution(name: &str) -> bool {
    String::from_iter(code_of(name).split_whitespace()).contains("implSolution{")
}

/// The program with this name, file name or path. Letter case counts only where two differ by it.
pub fn program_named(given: &str) -> Option<String> {
    let name = given.strip_suffix(".rs").unwrap_or(given);
    let same = programs().into_iter().filter(|program| program.eq_ignore_ascii_case(name));
    same.min_by_key(|program| program != name).or_else(|| program_at(given.as_ref()))
}

/// The path leads to its file or its folder, from the user's folder or else from the checkout.
fn program_at(path: &Path) -> Option<String> {
    let found = path.canonicalize().or_else(|_| root().join(path).canonicalize()).ok()?;
    let is_there = |file: PathBuf| root().join(file).canonicalize().is_ok_and(|it| it == found);
    let is_it =
        |name: &String| is_there(program_file(name)) || is_there(Path::new("src/bin").join(name));
    programs().into_iter().find(is_it)
}
