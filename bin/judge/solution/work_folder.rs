//! The input file and the empty folder that one thread lends to its runs.

use crate::shared::compiler::checkout::files_in;
use crate::shared::compiler::scratch::Scratch;
use crate::shared::text::show;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;

pub struct WorkFolder {
    // It must close before its folder is removed.
    input: File,
    input_path: PathBuf,
    pub path: PathBuf,
    _scratch: Scratch,
}

impl WorkFolder {
    pub fn new() -> Result<WorkFolder, String> {
        let scratch = Scratch::new()?;
        let input_path = scratch.path().join("input");
        let path = scratch.path().join("run");
        let input = fs::create_dir(&path).and_then(|()| File::create(&input_path));
        let input = input.map_err(|error| format!("cannot create {input_path:?}: {error}"))?;
        Ok(WorkFolder { input, input_path, path, _scratch: scratch })
    }

    /// Stdin is a file, as on PTA and Hydro.
    pub fn stdin(&mut self, input: &[u8]) -> io::Result<File> {
        self.input.rewind()?;
        self.input.write_all(input)?;
        self.input.set_len(input.len() as u64)?;
        File::open(&self.input_path)
    }

    /// The name of a file that the run has left here, and the start of its contents.
    pub fn written_file(&self, most: usize) -> Option<(String, Vec<u8>)> {
        let path = files_in(&self.path).into_iter().find(|path| path.is_file())?;
        let mut bytes = Vec::new();
        File::open(&path).ok()?.take(most as u64).read_to_end(&mut bytes).ok()?;
        Some((show::path(path.file_name()?.as_ref()), bytes))
    }

    pub fn clear(&self) {
        for entry in fs::read_dir(&self.path).into_iter().flatten().flatten() {
            let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
        }
    }
}
