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

/// What an editor or the system adds to a file's name. Windows shows WSL's colon as U+F03A.
const LEFTOVERS: &str = "~ # .bak .orig .save .swo .swp :Zone.Identifier \u{f03a}Zone.Identifier";

/// One line, if there are any.
pub fn note(dir: &Path) -> Option<String> {
    let known = BTreeSet::from_iter(strays::below(dir));
    let is_in_doubt = |path: &PathBuf| {
        !known.contains(path)
            && could_be_half(path.strip_prefix(dir).unwrap_or(path))
            && !is_compiled(path)
            && !holds_settings(path)
            && !is_leftover(path)
    };
    let files = strays::files_below(dir, DEEPEST).into_iter().filter(is_in_doubt);
    let files = Vec::from_iter(files.map(|path| name(&path)));
    let advice = format!("Name a sample NAME.in and NAME.out, or {PUT_ASIDE}");
    (!files.is_empty()).then(|| format!("Not used: {}. {advice}.", show::list(&files)))
}

/// Says if it is that of a file beside it, as `1.in.save` and `#1.in#` are of `1.in`.
fn is_leftover(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let name = name.trim_start_matches('#');
    LEFTOVERS.split(' ').any(|mark| {
        let start = name.len().saturating_sub(mark.len());
        name.get(start..).is_some_and(|end| end.eq_ignore_ascii_case(mark))
            && path.with_file_name(&name[..start]).is_file()
    })
}

/// With no number, its name must be like `a.out.new`, or end as `input.txt` does and not be a
/// phrase.
fn could_be_half(path: &Path) -> bool {
    let ending = ending(path);
    if OTHER_THINGS.split(' ').any(|other| other == ending) {
        return false;
    }
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    let starts_with_role = |part: &str| words(part).first().is_some_and(|word| is_role(word));
    let name = if ending == "txt" { path.with_extension("") } else { path.into() };
    let name = name.to_string_lossy();
    name.contains(char::is_numeric)
        || file_name.split('.').skip(1).any(starts_with_role)
        || (!name.contains(' ') && words(&name).last().is_some_and(|word| is_role(word)))
}
