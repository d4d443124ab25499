//! The release build, for the tools that run the three programs.

use std::env;
use std::path::PathBuf;
use std::process::Command;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub fn build() -> Result<(), String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--release", "--bins", "--manifest-path"]);
    match cargo.arg(format!("{ROOT}/Cargo.toml")).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => Err("the programs do not build".into()),
        Err(error) => Err(format!("cannot run cargo: {error}")),
    }
}

/// Cargo's output folder, wherever it was put: a tool is `PROFILE/examples/NAME` in it.
pub fn target() -> Result<PathBuf, String> {
    let tool = env::current_exe().ok();
    let dir = tool.and_then(|tool| tool.ancestors().nth(3).map(PathBuf::from));
    dir.ok_or("cannot find cargo's target folder".into())
}

pub fn program(name: &str) -> Result<PathBuf, String> {
    let path = target()?.join("release").join(name);
    Ok(path.with_extension(env::consts::EXE_EXTENSION))
}
