//! The folder that `--all` fills. A user may keep files there too, and none of those is lost.

use crate::shared::compiler::checkout::{files_in, name, root};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

pub const FOLDER: &str = "target/submissions";

/// A copy of each file that we wrote. One that differs from its copy is the user's now.
const COPIES: &str = "target/submissions-as-written";

/// Removes what the last run wrote.
pub fn clear() -> Result<(), String> {
    for folder in [FOLDER, COPIES] {
        fs::create_dir_all(root().join(folder))
            .map_err(|error| format!("cannot create {folder}: {error}"))?;
    }
    for copy in files_in(&root().join(COPIES)) {
        let file = root().join(FOLDER).join(copy.file_name().unwrap_or_default());
        let is_ours = fs::read(&file).is_ok_and(|bytes| fs::read(&copy).ok() == Some(bytes));
        for path in [is_ours.then_some(&file), Some(&copy)].into_iter().flatten() {
            fs::remove_file(path).map_err(|error| format!("cannot remove {path:?}: {error}"))?;
        }
    }
    Ok(())
}

/// Gives a note if another file of that name had to be renamed.
pub fn write(file: &str, text: &str) -> Result<Option<String>, String> {
    let path = root().join(FOLDER).join(file);
    let write = || {
        let is_in_the_way = path.exists() && fs::read(&path).ok().as_deref() != Some(text.as_ref());
        let aside = is_in_the_way.then(|| set_aside(&path)).transpose()?;
        write_whole(&path, text)?;
        fs::write(root().join(COPIES).join(file), text).map(|()| aside)
    };
    let aside = write().map_err(|error| format!("cannot write {FOLDER}/{file}: {error}"))?;
    Ok(aside
        .map(|aside| format!("{FOLDER}/{file} held other text, which is now in {}", name(&aside))))
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1_u32..).map(|number| path.with_extension(format!("old{number}.rs")));
    let free = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &free).map(|()| free)
}

/// The file gets its name only once it is complete.
fn write_whole(path: &Path, text: &str) -> io::Result<()> {
    let unfinished = path.with_extension("unfinished");
    let written = fs::write(&unfinished, text).and_then(|()| fs::rename(&unfinished, path));
    written.inspect_err(|_| drop(fs::remove_file(&unfinished)))
}
