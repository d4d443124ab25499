//! Where things are. A built checkout may have been moved or copied, and cargo's folders
//! differ by version and by setting. So cargo is asked, at run time.

use super::json::Json;
use crate::shared::text::show;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::{env, fs};

/// The flags of the aliases in `.cargo/config.toml`. A build with others would start afresh.
pub const AS_THE_TOOLS: [&str; 2] = ["--profile=tools", "--features=tools"];

pub fn root() -> PathBuf {
    env::var_os("CARGO_MANIFEST_DIR").unwrap_or(".".into()).into()
}

/// Takes out the variables that would lead a program or a compiler back to the checkout.
pub fn forget_cargo(command: &mut Command) {
    for (name, _) in
        env::vars_os().filter(|(name, _)| name.as_encoded_bytes().starts_with(b"CARGO_"))
    {
        command.env_remove(name);
    }
}

/// What is in a folder, in order, less its hidden files. A missing folder is empty.
pub fn files_in(dir: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths = Vec::from_iter(visible.map(|entry| entry.path()));
    paths.sort();
    paths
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

/// A relative CARGO_TARGET_DIR starts from the user's folder, so this stays there.
pub(super) fn cargo_from_here(args: &[&str]) -> Command {
    let mut cargo = cargo(args);
    cargo.arg("--manifest-path").arg(root().join("Cargo.toml")).current_dir(".");
    cargo
}

/// What a cargo command prints. An error holds the compiler's errors, or else cargo's own.
pub(super) fn printed_by(mut cargo: Command) -> Result<Vec<Json>, String> {
    let run = cargo.output().map_err(|error| format!("cannot run cargo: {error}"))?;
    let lines = Json::lines(&String::from_utf8_lossy(&run.stdout));
    if run.status.success() {
        return Ok(lines);
    }
    let messages = lines.iter().map(|line| line.get("message"));
    let errors = messages.filter(|message| message.text("level") == Some("error"));
    let mut errors = String::from_iter(errors.filter_map(|error| error.text("rendered")));
    if errors.is_empty() {
        errors = String::from_utf8_lossy(&run.stderr).into();
    }
    Err(format!("cargo failed:\n{}", errors.trim_end()))
}

fn metadata() -> Result<&'static Json, String> {
    static LINES: OnceLock<Result<Vec<Json>, String>> = OnceLock::new();
    let args = ["metadata", "--quiet", "--no-deps", "--format-version=1"];
    let lines = LINES.get_or_init(|| printed_by(cargo_from_here(&args))).as_ref()?;
    lines.first().ok_or("cannot read cargo metadata".into())
}

/// The user may have put others in the same workspace.
pub(super) fn package() -> Result<&'static Json, String> {
    let is_ours = |package: &&Json| package.text("name") == Some(env!("CARGO_PKG_NAME"));
    metadata()?.list("packages").iter().find(is_ours).ok_or("cargo names no package".into())
}

pub fn target() -> Result<PathBuf, String> {
    let folder = metadata()?.text("target_directory");
    folder.map(PathBuf::from).ok_or("cargo names no target folder".into())
}

/// The one in `Cargo.toml`.
pub fn edition() -> Result<u16, String> {
    package()?
        .text("edition")
        .and_then(|year| year.parse().ok())
        .ok_or("cargo names no edition".into())
}

/// The library's first file, as a path in the checkout.
pub fn library() -> Result<PathBuf, String> {
    let is_library = |target: &&Json| {
        target.list("kind").iter().filter_map(Json::as_text).any(|kind| kind.contains("lib"))
    };
    let library = package()?.list("targets").iter().find(is_library);
    let path = library.and_then(|target| target.text("src_path"));
    Ok(relative(path.ok_or("cargo names no library")?.as_ref()).into())
}

/// A path as it is named from the checkout, if it is in there.
pub fn relative(path: &Path) -> &Path {
    path.strip_prefix(root()).unwrap_or(path)
}

/// The same, for a message.
pub fn name(path: &Path) -> String {
    show::path(relative(path))
}

/// Says if this tool runs on its own. In the checkout cargo starts it, and then names
/// the package.
pub fn is_installed() -> bool {
    env::var("CARGO_PKG_NAME").as_deref() != Ok(env!("CARGO_PKG_NAME"))
}

/// Builds a program, with these flags of cargo's, and returns its path.
pub fn program(name: &str, flags: &[&str]) -> Result<PathBuf, String> {
    built_by(cargo_build(name, flags))
}

pub fn cargo_build(name: &str, flags: &[&str]) -> Command {
    cargo_from_here(
        &[&["build", "--quiet", "--message-format=json", "--bin", name], flags].concat(),
    )
}

pub fn built_by(cargo_build: Command) -> Result<PathBuf, String> {
    let lines = printed_by(cargo_build)?;
    let path = lines.iter().rev().find_map(|line| line.text("executable")).map(PathBuf::from);
    path.ok_or("cannot read the program's path from cargo build".into())
}
