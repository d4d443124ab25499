//! Where a tool keeps its own files.

use super::checkout;
use crate::shared::system::foreign::foreign;
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::Once;
use std::{env, fs, io, process};

/// Cargo's target folder, or for an installed tool, one under the system's temporary folder.
pub fn home() -> Result<PathBuf, String> {
    if !checkout::is_installed() {
        return checkout::target();
    }
    let temporary = env::temp_dir();
    path::absolute(&temporary)
        .and_then(|temporary| private_folder(&temporary))
        .map_err(|error| format!("cannot make a private folder in {temporary:?}: {error}"))
}

/// Every user can write to `/tmp`, so a folder that is already there may be another's.
#[cfg(unix)]
fn private_folder(temporary: &Path) -> io::Result<PathBuf> {
    use std::os::unix::fs::{DirBuilderExt, MetadataExt};
    foreign! {
        extern "C" {
            fn geteuid() -> u32;
        }
    }
    // SAFETY: it takes nothing, and cannot fail.
    let user = unsafe { geteuid() };
    let folder = temporary.join(format!("nonattacking-{user}"));
    let made = fs::DirBuilder::new().mode(0o700).create(&folder);
    let found = fs::symlink_metadata(&folder).map_err(|error| made.err().unwrap_or(error))?;
    if !found.is_dir() || found.uid() != user || found.mode() & 0o077 != 0 {
        return Err(io::Error::other(format!(
            "{folder:?} is not yours alone: remove it, or set TMPDIR"
        )));
    }
    Ok(folder)
}

/// On Windows, each user has a temporary folder of their own.
#[cfg(not(unix))]
fn private_folder(temporary: &Path) -> io::Result<PathBuf> {
    let folder = temporary.join("nonattacking");
    fs::create_dir_all(&folder).map(|()| folder)
}

/// A folder that nothing else uses. It is removed when this is dropped.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Result<Scratch, String> {
        static NEXT: AtomicUsize = AtomicUsize::new(0);
        static CLEARED: Once = Once::new();
        let parent = home()?.join("scratch");
        CLEARED.call_once(|| clear_leftovers(&parent));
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

/// Removes the folders of tools that were killed. Each has its owner's process id in its name.
fn clear_leftovers(parent: &Path) {
    for dir in checkout::files_in(parent) {
        let name = dir.file_name().unwrap_or_default().to_string_lossy();
        let owner = name.split_once('-').and_then(|(owner, _)| owner.parse().ok());
        if owner.is_some_and(has_ended) {
            let _ = fs::remove_dir_all(&dir);
        }
    }
}

#[cfg(unix)]
fn has_ended(pid: i32) -> bool {
    const ESRCH: i32 = 3;
    foreign! {
        extern "C" {
            fn kill(pid: i32, signal: i32) -> i32;
        }
    }
    // SAFETY: the call touches no memory, and signal 0 only asks.
    unsafe { kill(pid, 0) != 0 && io::Error::last_os_error().raw_os_error() == Some(ESRCH) }
}

#[cfg(windows)]
fn has_ended(pid: u32) -> bool {
    use std::os::windows::io::{HandleOrNull, OwnedHandle};
    const SYNCHRONIZE: u32 = 0x0010_0000;
    const ERROR_INVALID_PARAMETER: i32 = 87;
    foreign! {
        #[link(name = "kernel32")]
        extern "system" {
            fn OpenProcess(access: u32, inherit: i32, pid: u32) -> HandleOrNull;
        }
    }
    // SAFETY: the call touches no memory, and a handle that it gives is ours to close.
    let process = OwnedHandle::try_from(unsafe { OpenProcess(SYNCHRONIZE, 0, pid) });
    process.is_err() && io::Error::last_os_error().raw_os_error() == Some(ERROR_INVALID_PARAMETER)
}
