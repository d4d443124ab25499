//! A file that compiles here, but is too new or too long for the judge, or needs this machine.

use crate::common::{edited, knows_edition_2024, path_with, stand_in};
use crate::user_file::{line_of, right, Folder, SAMPLES};
use crate::{verdict, without_cargo};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;
use std::path::Path;
use std::{env, fs};

/// Judges a file with these scripts as `rustup` and, unless it is empty, `clippy-driver`.
fn gets(expected: &str, problem: &str, source: &str, rustup: &str, clippy: &str) -> Assert {
    let test = format!("too-new-{:?}", std::thread::current().id());
    let tool = stand_in(&test, "rustup", rustup);
    if !clippy.is_empty() {
        let script = stand_in(&format!("{test}-clippy"), "script", clippy);
        fs::rename(script, tool.with_file_name("clippy-driver")).unwrap();
    }
    let flags: &[&str] = if problem == "luogu" { &SAMPLES } else { &[] };
    let command = Folder::new(&test, "rs").command(problem, source, flags);
    verdict(without_cargo(&command).env("PATH", path_with(&tool)), expected)
}

/// It fails any call that could download a toolchain.
const NO_TOOLCHAINS: &str = r#"[ "$*" = "toolchain list" ] || kill $PPID; echo stable"#;

#[test]
#[ignore = "needs clippy"]
fn clippy_finds_what_std_lacked_and_the_rest_is_said_to_be_unchecked() {
    if !knows_edition_2024() {
        return;
    }
    let source = "fn main() {\n let _ = 4_u8.isqrt(); }";
    let run = gets("CE", "pta", source, NO_TOOLCHAINS, "");
    run.stdout(
        line_of(source, "isqrt")
            .and(contains("PTA's Rust 1.79 lacks `isqrt`"))
            .and(contains("1.84")),
    );

    let source = "fn main() {\n if let 0..60 = 4 {} }";
    let run = gets("CE", "pta", source, NO_TOOLCHAINS, "");
    run.stdout(line_of(source, "0..60").and(contains("Write `0..=59`")));

    let note = |what: &str| {
        let command = "`rustup toolchain install 1.88` adds that check";
        format!("judge: note: Not checked for Rust 1.88: newer syntax and {what}. {command}.\n")
    };
    gets("AC", "luogu", &right("p1240.rs"), NO_TOOLCHAINS, "").stderr(note("prelude names"));
    gets("AC", "luogu", &right("p1240.rs"), NO_TOOLCHAINS, "exit 1")
        .stderr(note("newer parts of std"));
    gets("AC", "leetcode", &right("queens.rs"), NO_TOOLCHAINS, "").stderr(note("prelude names"));
}

#[test]
#[ignore = "needs Rust 1.79 and 1.88, named in SUBMISSION_COMPILERS"]
fn the_judges_own_compiler_decides_if_rustup_has_it() {
    let compilers = env::var_os("SUBMISSION_COMPILERS").unwrap_or_default();
    let compilers = Vec::from_iter(env::split_paths(&compilers));
    let rustup = |version: &str| {
        let rustc = compilers.iter().find(|path| path.to_string_lossy().contains(version));
        let rustc: &Path = rustc.expect("SUBMISSION_COMPILERS names it");
        format!(
            r#"case "$1 $2 $3" in
            "toolchain list ") echo "stable-host (default)"; echo {version}-host;;
            "run {version}-host rustc") shift 3; exec {rustc:?} "$@";;
            *) kill $PPID; esac"#
        )
    };
    let source = "fn main() {\n let _ = size_of::<u8>(); }";
    let run = gets("CE", "pta", source, &rustup("1.79.0"), "");
    run.stdout(
        line_of(source, "size_of").and(contains("`size_of`")).and(contains("PTA's Rust 1.79")),
    );
    gets("AC", "luogu", &right("p1240.rs"), &rustup("1.88.0"), "exit 1").stderr("");
}

#[test]
fn a_file_past_the_judges_limit_is_not_accepted() {
    let padded = |bytes: usize| {
        let right = right("p1240.rs");
        edited(&right, "fn main", &format!("{}fn main", " ".repeat(bytes - right.len())))
    };
    let folder = Folder::new("long", "rs");
    folder.gets("AC", "luogu", padded(50_000), &["--quick"]);
    folder
        .gets("CE", "luogu", padded(50_001), &[])
        .stdout(contains("50001 bytes, which is past Luogu's 50 KB"));
    Folder::new("long", "py")
        .gets("CE", "pta", "#".repeat(16_001), &[])
        .stdout(contains("PTA's 16 KB"));
}

#[test]
#[ignore = "depends on the compiler's words"]
fn a_variable_or_a_file_of_this_machine_is_not_on_the_judge() {
    for (code, reason) in [
        ("env!(\"CARGO_MANIFEST_DIR\")", "The judge has no such variable"),
        ("include_str!(\"../../Cargo.toml\")", "The judge has no such file"),
    ] {
        let source = format!("fn main() {{ {code}; }}");
        let run = Folder::new("lacks", "rs").gets("CE", "luogu", source, &[]);
        run.stdout(contains(reason).and(contains("help").not()));
    }
}
