//! Names the files that could be half of a sample, and that no run uses.
//!
//! `strays` stops a run for the pairs that it knows. No list of names is complete, so any other
//! file with a number is named, unless it is plainly something else.

use super::settings::holds_settings;
use super::strays::{self, ending, is_compiled, is_role, words, DEEPEST, PUT_ASIDE};
use crate::shared::compiler::checkout::name;
use crate::shared::text::show;
use std::collections::BTreeSet;
use std::path::Path;

/// The endings of code, of what is built from it, of documents and of backups.
const OTHER_THINGS: &str = "bat c cc cpp cxx go h hpp java js pas ps1 py rs sh toml \
    class exe o obj pdb pyc \
    doc docx gif html jpeg jpg md pdf png svg webp \
    bak orig swp";

/// One line, if there are any.
pub fn note(dir: &Path) -> Option<String> {
    let known = BTreeSet::from_iter(strays::below(dir));
    let mut files = strays::files_below(dir, DEEPEST);
    files.retain(|path| {
        !known.contains(path)
            && could_be_half(path.strip_prefix(dir).unwrap_or(path))
            && !is_compiled(path)
            && !holds_settings(path)
    });
    let files = Vec::from_iter(files.iter().map(|path| name(path)));
    let advice = format!("Name a sample NAME.in and NAME.out, or {PUT_ASIDE}");
    (!files.is_empty()).then(|| format!("Not used: {}. {advice}.", show::list(&files)))
}

/// With no number, its name must end as `a.in.txt` or `input.txt` does, and not be a phrase.
fn could_be_half(path: &Path) -> bool {
    let ending = ending(path);
    if ending.ends_with('~') || OTHER_THINGS.split(' ').any(|other| other == ending) {
        return false;
    }
    let name = if ending == "txt" { path.with_extension("") } else { path.into() };
    let name = name.to_string_lossy();
    name.contains(char::is_numeric)
        || (!name.contains(' ') && words(&name).last().is_some_and(|word| is_role(word)))
}
