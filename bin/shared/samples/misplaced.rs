//! Finds a program's samples that were saved beside its folder, and not in it.

use super::strays::has_samples_ending;
use crate::shared::compiler::checkout::{files_in, name};
use crate::shared::compiler::programs::programs;
use crate::shared::text::show;
use std::path::{Path, PathBuf};

/// What was found beside `dir`, and what to do with it. It follows a word such as "Found".
pub fn beside(dir: &Path) -> Option<String> {
    let program = dir.file_name()?.to_str()?;
    let all = files_in(dir.parent()?);
    let target = name(dir);
    let has_folder = all.iter().any(|path| path == dir);
    // Windows and macOS find the folder in any letter case.
    let twin = all.iter().filter(|_| has_folder || !dir.exists()).find(|it| is_twin(it, program));
    if let Some(twin) = twin {
        let step = if has_folder { "Move its files to" } else { "Rename it to" };
        return Some(format!("{}. {step} {target}: letter case counts here", name(twin)));
    }
    let loose = all.iter().filter(|path| is_loose(path, program));
    let loose = Vec::from_iter(loose.map(PathBuf::as_path).map(name));
    (!loose.is_empty()).then(|| format!("{}. Move each into {target}/", show::list(&loose)))
}

/// Luogu writes its ids with a capital, and few programs have one.
fn is_twin(path: &Path, program: &str) -> bool {
    let found = path.file_name().unwrap_or_default();
    found != program
        && found.eq_ignore_ascii_case(program)
        && path.is_dir()
        && !programs().iter().any(|other| found == other.as_str())
}

/// Such as `p3372.in`, or the `P3372_1.in` of a download.
fn is_loose(path: &Path, program: &str) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let numbered = stem.trim_end_matches(char::is_numeric).strip_suffix(['_', '-', '.']);
    let is_its =
        [Some(&*stem), numbered].into_iter().flatten().any(|it| it.eq_ignore_ascii_case(program));
    is_its && has_samples_ending(path)
}
