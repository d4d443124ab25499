//! A folder that nothing else uses, under cargo's target folder.

use super::checkout;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{fs, io, process};

/// It is removed when this is dropped.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Result<Scratch, String> {
        static NEXT: AtomicUsize = AtomicUsize::new(0);
        let parent = checkout::target()?.join("scratch");
        loop {
            let dir = parent.join(format!("{}-{}", process::id(), NEXT.fetch_add(1, Relaxed)));
            match fs::create_dir_all(&parent).and_then(|()| fs::create_dir(&dir)) {
                Ok(()) => return Ok(Scratch(dir)),
                // A killed tool with the same process id left it behind.
                Err(_) if dir.exists() => {}
                Err(error) => return Err(format!("cannot create {dir:?}: {error}")),
            }
        }
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf, String> {
        let path = self.0.join(name);
        let fault = |error: io::Error| format!("cannot write {path:?}: {error}");
        fs::write(&path, contents).map_err(fault)?;
        Ok(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
