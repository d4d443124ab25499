//! A judge's short file: the problem, the idea, the entry point, then the solver.
//!
//! The entry point names its solver in one line: `use nonattacking::MODULE::item;`
//! puts the solver's text beside it, and `use nonattacking::MODULE as NAME;` puts
//! that text in `mod NAME`.

use crate::source::{self, Files};
use std::path::Path;

pub fn join(files: Files, entry: &Path) -> Result<String, String> {
    let (problem, mut code) = parts(files, entry)?;
    let import = code.iter().find_map(|line| line.strip_prefix("use nonattacking::"));
    let import = import.ok_or(format!("{}: no solver is imported", entry.display()))?.to_owned();
    let module = import.split([':', ' ', ';']).next().unwrap_or_default();
    let (idea, mut solver) = parts(files, &Path::new("src").join(module).with_extension("rs"))?;

    code.retain(|line| !line.starts_with("use nonattacking::") && !line.starts_with("use super::"));
    if let Some((_, name)) = import.trim_end_matches(';').split_once(" as ") {
        solver
            .iter_mut()
            .filter(|line| !line.is_empty())
            .for_each(|line| line.insert_str(0, "    "));
        solver.insert(0, format!("mod {name} {{"));
        solver.push("}".into());
    }
    let [problem, idea, code, solver] = [problem, idea, code, solver].map(|part| part.join("\n"));
    Ok(format!("{problem}\n//\n{idea}\n\n{}\n\n{solver}\n", code.trim()))
}

/// A file's opening comment and the rest, with no rustdoc left in either.
fn parts(files: Files, path: &Path) -> Result<(Vec<String>, Vec<String>), String> {
    let mut lines = Vec::new();
    for line in source::load(files, path)? {
        if !line.is_comment() {
            lines.push(line.text);
        } else if !line.text.contains("```") {
            lines.push(line.text.replacen("///", "//", 1).replace("[`", "`").replace("`]", "`"));
        }
    }
    let header = lines.iter().take_while(|line| line.starts_with("//")).count();
    let rest = lines.split_off(header).into_iter().skip_while(String::is_empty).collect();
    Ok((lines, rest))
}
