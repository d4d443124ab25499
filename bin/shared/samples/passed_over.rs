//! Names the files that could be half of a sample, and that no run uses.
//!
//! `strays` stops a run for the pairs that it knows. No list of names is complete, so any other
//! file with a number is named, unless it is plainly something else.

use super::settings::holds_settings;
use super::strays::{self, ending, is_compiled, is_role, words, DEEPEST, PUT_ASIDE};
use crate::shared::compiler::checkout::name;
use crate::shared::text::show;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// The endings of code, of what is built from it, and of documents.
const OTHER_THINGS: &str = "bat c cc cpp cxx go h hpp java js pas ps1 py rs sh toml \
    class exe o obj pdb pyc \
    doc docx gif html jpeg jpg md pdf png svg webp";

/// One line, if there are any.
pub fn note(dir: &Path) -> Option<String> {
    let known = BTreeSet::from_iter(strays::below(dir));
    let is_in_doubt = |path: &PathBuf| {
        !known.contains(path)
            && could_be_half(path.strip_prefix(dir).unwrap_or(path))
            && !is_compiled(path)
            && !holds_settings(path)
    };
    let all = strays::files_below(dir, DEEPEST).into_iter();
    let (mut files, settled): (BTreeSet<_>, _) = all.partition(is_in_doubt);
    files.retain(|path| !is_leftover(path, &settled));
    let files = Vec::from_iter(files.iter().map(|path| name(path)));
    let advice = format!("Name a sample NAME.in and NAME.out, or {PUT_ASIDE}");
    (!files.is_empty()).then(|| format!("Not used: {}. {advice}.", show::list(&files)))
}

/// Says if its name only wraps that of one of these, as `1.in.save` and `#1.in#` wrap `1.in`.
fn is_leftover(path: &Path, files: &BTreeSet<PathBuf>) -> bool {
    let is_mark = |c: char| !c.is_alphanumeric();
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let name = name.trim_start_matches(is_mark);
    let mut starts = name.match_indices(is_mark).map(|(end, _)| &name[..end]);
    starts.any(|start| start.contains('.') && files.contains(&path.with_file_name(start)))
}

/// With no number, its name must end as `a.in.txt` or `input.txt` does, and not be a phrase.
fn could_be_half(path: &Path) -> bool {
    let ending = ending(path);
    if OTHER_THINGS.split(' ').any(|other| other == ending) {
        return false;
    }
    let name = if ending == "txt" { path.with_extension("") } else { path.into() };
    let name = name.to_string_lossy();
    name.contains(char::is_numeric)
        || (!name.contains(' ') && words(&name).last().is_some_and(|word| is_role(word)))
}
