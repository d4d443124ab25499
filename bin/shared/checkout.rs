//! Where things are. A built checkout may have been moved or copied, so all of
//! this is looked up at run time.

use super::problem::Problem;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

pub fn root() -> PathBuf {
    env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into()).into()
}

/// What is in a folder, in order, less its hidden files. A missing folder is empty.
pub fn files_in(dir: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths = Vec::from_iter(visible.map(|entry| entry.path()));
    paths.sort();
    paths
}

/// The programs in `src/bin/`: the three problems' first, and then any that were added.
pub fn programs() -> Vec<String> {
    let mut files = files_in(&root().join("src/bin"));
    files.retain(|path| path.extension().is_some_and(|end| end == "rs"));
    let mut names = Vec::from_iter(files.iter().filter_map(|path| path.file_stem()?.to_str()));
    let rank = |name: &str| Problem::ALL.iter().position(|problem| problem.name() == name);
    names.sort_by_key(|name| rank(name).unwrap_or(usize::MAX));
    names.into_iter().map(String::from).collect()
}

/// Cargo, in the checkout.
pub fn cargo(args: &[&str]) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(args).current_dir(root());
    cargo
}

pub fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
}

/// Cargo's output folder, wherever it was put: a tool is `PROFILE/NAME` in it.
pub fn target() -> Result<PathBuf, String> {
    let tool = env::current_exe().ok();
    let dir = tool.and_then(|tool| tool.ancestors().nth(2).map(PathBuf::from));
    dir.ok_or("cannot find cargo's target folder".into())
}

/// Says if this tool runs on its own. In the checkout cargo starts it, and then names
/// the package.
pub fn is_installed() -> bool {
    env::var("CARGO_PKG_NAME").as_deref() != Ok(env!("CARGO_PKG_NAME"))
}

/// `cargo run` adds its own folders to the library path, where every program that a
/// tool starts would search them first. Call this before starting any thread.
pub fn forget_library_path() -> Result<(), String> {
    const NAME: &str = "LD_LIBRARY_PATH";
    if is_installed() {
        return Ok(());
    }
    let target = target()?;
    let path = env::var_os(NAME).unwrap_or_default();
    let rustups = env::var_os("RUSTUP_HOME").map(|home| PathBuf::from(home).join("toolchains"));
    let cargos = |dir: &PathBuf| {
        dir.starts_with(&target)
            || rustups.as_ref().is_some_and(|toolchains| dir.starts_with(toolchains))
            || dir.ancestors().nth(2).is_some_and(|above| above.ends_with("lib/rustlib"))
    };
    match env::join_paths(env::split_paths(&path).filter(|dir| !cargos(dir))) {
        Ok(users) if !users.is_empty() => env::set_var(NAME, users),
        _ => env::remove_var(NAME),
    }
    Ok(())
}

/// Builds one of the three programs with a profile of `Cargo.toml`, and returns its path.
pub fn program(name: &str, profile: &str) -> Result<PathBuf, String> {
    // A relative CARGO_TARGET_DIR starts from the user's folder, so stay there.
    let mut build =
        cargo(&["build", "--quiet", "--profile", profile, "--bin", name, "--manifest-path"]);
    match build.arg(root().join("Cargo.toml")).current_dir(".").status() {
        Ok(status) if status.success() => {
            Ok(target()?.join(profile).join(name).with_extension(env::consts::EXE_EXTENSION))
        }
        Ok(_) => Err(format!("{name} does not build")),
        Err(error) => Err(format!("cannot run cargo: {error}")),
    }
}
