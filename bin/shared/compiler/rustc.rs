//! Asks if a file is too new for a judge's Rust.

use super::checkout;
use super::diagnostics::{self, Objection};
use super::ranges;
use crate::shared::judges::Judge;
use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::OnceLock;

const TOO_NEW: &str = "clippy::incompatible_msrv";

/// The 79 of `rustc 1.79.0` or of `1.79`.
fn minor(version: &str) -> Option<u32> {
    version.split(['.', '-']).nth(1)?.parse().ok()
}

/// What the user's own `rustc --version` prints.
pub fn own_version() -> &'static str {
    static VERSION: OnceLock<String> = OnceLock::new();
    VERSION.get_or_init(|| printed_by(checkout::rustc().arg("--version")))
}

pub fn knows_edition_2024(version: &str) -> bool {
    minor(version) >= Some(85)
}

/// The judge's edition, or the nearest that the user's own `rustc` knows.
pub fn edition(judge: &Judge) -> u16 {
    judge.edition.min(if knows_edition_2024(own_version()) { 2024 } else { 2021 })
}

/// Whether a judge's Rust takes a file that the user's own has compiled.
pub enum Age {
    Fits,
    TooNew(Objection),
    /// With what could not be checked.
    Unchecked(&'static str),
}

/// The judge's own compiler decides, if it is installed. Otherwise clippy knows the age of
/// each part of `std`. The last of the `args` names a file in `dir`, which is a scratch folder.
pub fn age(judge: &Judge, own_version: &str, dir: &Path, args: &[impl AsRef<OsStr>]) -> Age {
    let Judge { name, rust, .. } = *judge;
    let check_in = |dir: &Path, edition: u16, command: &mut Command| {
        command.arg(format!("--edition={edition}")).args(judge.flags());
        command.args(args).current_dir(dir).stdin(Stdio::null());
        judge.set_environment(command);
        command.args(["--emit=metadata", diagnostics::FORMAT]).output().ok()
    };
    let check = |command: &mut Command| check_in(dir, judge.edition, command);
    if minor(own_version) == minor(rust) {
        return Age::Fits;
    }
    // Of the two, only clippy can read the crates that the user's own compiler has built.
    let has_crates = args.iter().any(|it| it.as_ref().to_string_lossy().starts_with("--extern"));
    let exact = installed(rust)
        .filter(|_| !has_crates)
        .and_then(|it| check(rustup().args(["run", it, "rustc", "-Awarnings"])));
    match exact.map(|run| (run.status.success(), Objection::first(&run))) {
        Some((true, _)) => return Age::Fits,
        Some((false, Some(mut objection))) => {
            objection.message += &format!(" (from {name}'s Rust {rust})");
            return Age::TooNew(objection);
        }
        _ => {}
    }
    if minor(own_version) < minor(rust) {
        let knows_edition = judge.edition < 2024 || knows_edition_2024(own_version);
        return if knows_edition { Age::Fits } else { Age::Unchecked("edition 2024") };
    }

    let check_copy = |dir: &Path| check_in(dir, ranges::EDITION, &mut checkout::rustc());
    let old = minor(rust).filter(|&minor| minor < ranges::STABLE_FROM);
    let range = |(minor, file)| ranges::first(judge, minor, dir, file, check_copy);
    if let Some(objection) = old.zip(args.last().map(Path::new)).and_then(range) {
        return Age::TooNew(objection);
    }

    let mut clippy = Command::new("clippy-driver");
    clippy.env("CLIPPY_CONF_DIR", dir).env_remove("CARGO_PKG_RUST_VERSION");
    // No `allow` in the file can silence this one lint, and no other is heard.
    clippy.args(["--force-warn", TOO_NEW, "--cap-lints=allow"]);
    let is_set = fs::write(dir.join("clippy.toml"), format!("msrv = {rust:?}")).is_ok();
    let Some(run) = check(&mut clippy).filter(|run| is_set && run.status.success()) else {
        return Age::Unchecked("newer syntax and newer parts of std");
    };
    let all = diagnostics::of(&run);
    let too_new = all.iter().find(|it| diagnostics::name(it) == TOO_NEW);
    let Some(objection) = too_new.and_then(Objection::new) else {
        return Age::Unchecked("newer syntax and prelude names");
    };
    let since = objection.message.rsplit(" but ").next().unwrap_or_default();
    let item = objection.code.split(['(', '<']).next().unwrap_or_default().trim_end_matches(':');
    let message = format!("{name}'s Rust {rust} lacks `{item}`: {since}");
    Age::TooNew(Objection { message, more: Vec::new(), ..objection })
}

/// It never downloads.
fn rustup() -> Command {
    let mut rustup = Command::new("rustup");
    rustup.env("RUSTUP_AUTO_INSTALL", "0");
    rustup
}

/// The name of an installed toolchain of this version, such as `1.79.0-x86_64-pc-windows-msvc`.
fn installed(rust: &str) -> Option<&'static str> {
    static LIST: OnceLock<String> = OnceLock::new();
    let list = LIST.get_or_init(|| printed_by(rustup().args(["toolchain", "list"])));
    list.split_whitespace().find(|name| name.starts_with("1.") && minor(name) == minor(rust))
}

fn printed_by(command: &mut Command) -> String {
    command.output().map(|run| String::from_utf8_lossy(&run.stdout).into()).unwrap_or_default()
}
