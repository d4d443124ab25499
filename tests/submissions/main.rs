//! Each submission compiles on its own and gives the right answers.
//!
//! `SUBMISSION_COMPILERS` names further `rustc` executables, separated as in `PATH`.

mod common;

use assert_cmd::assert::OutputAssertExt;
use common::solutions::{drawn_boards, QUEENS};
use common::{cargo, check_samples, samples, scratch, PROGRAMS};
use predicates::str::contains;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// A stand-in for what LeetCode adds. Its imports would clash with any of ours.
const DRIVER: &str = r#"
#[allow(unused_imports)]
use std::{collections::*, fmt, io, io::Read, io::Write, iter, mem, str};
struct Solution;
fn main() {
    for n in (1..10).chain((1..10).rev()) {
        let boards: Vec<Vec<String>> = Solution::solve_n_queens(n);
        let total: i32 = Solution::total_n_queens(n);
        println!("{} {:?}", total, boards);
    }
}
"#;

fn submission(name: &str) -> String {
    let run = cargo(&["submission", name]).assert().success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

/// A compiler with no cargo environment.
fn bare(rustc: &Path) -> Command {
    let mut command = Command::new(rustc);
    for (name, _) in env::vars_os() {
        if name.to_string_lossy().starts_with("CARGO") {
            command.env_remove(name);
        }
    }
    command
}

/// Each compiler from Rust 1.`oldest` on, with each set of flags to try on it.
fn builds(oldest: u32) -> Vec<(PathBuf, String)> {
    let others = env::var_os("SUBMISSION_COMPILERS").unwrap_or_default();
    let others = env::split_paths(&others).filter(|path| path != Path::new(""));
    let mut builds = Vec::new();
    for rustc in others.chain([env::var_os("RUSTC").unwrap_or("rustc".into()).into()]) {
        let version = bare(&rustc).arg("--version").assert().success();
        let version = String::from_utf8_lossy(&version.get_output().stdout);
        let minor: u32 = version.split('.').nth(1).unwrap().parse().unwrap();
        let flags_since = [
            (0, ""),
            (0, "-O"), // Hydro
            (0, "--edition=2018"),
            (0, "--edition=2018 -O --cfg ONLINE_JUDGE"), // PTA
            (0, "--edition=2021"),
            (0, "--edition=2021 -O"),
            (85, "--edition=2024"), // Luogu without O2
            (85, "--edition=2024 -O"),
            (85, "--edition=2024 -C opt-level=2"), // Luogu
        ];
        for (since, flags) in flags_since {
            if minor >= oldest.max(since) {
                builds.push((rustc.clone(), flags.into()));
            }
        }
    }
    assert!(builds.len() >= 6);
    builds
}

/// Compiles `source` in every way, and lets `check` run each result.
fn for_each_build(name: &str, source: &str, oldest: u32, check: impl Fn(&Path)) {
    let dir = scratch(&format!("submission-{name}"));
    fs::write(dir.join("main.rs"), source).unwrap();
    for (rustc, flags) in builds(oldest) {
        println!("{} {flags}", rustc.display());
        let mut compile = bare(&rustc);
        compile.args(["main.rs", "-D", "warnings"]).current_dir(&dir);
        compile.args(flags.split_whitespace()).assert().success();
        check(&dir.join("main").with_extension(env::consts::EXE_EXTENSION));
    }
}

fn passes_the_samples(name: &str, oldest: u32) {
    for_each_build(name, &submission(name), oldest, |executable| {
        assert_eq!(check_samples(executable, &samples(name)).err(), None);
    });
}

#[test]
fn vassals_compiles_and_passes() {
    passes_the_samples("vassals", 63);
}

#[test]
fn eight_queens_compiles_and_passes() {
    passes_the_samples("eight_queens", 63);
}

#[test]
fn n_queens_compiles_and_passes() {
    passes_the_samples("n_queens", 79);
}

#[test]
fn leetcode_works_before_and_after_a_driver() {
    let line = |n: usize| format!("{} {:?}\n", QUEENS[n], drawn_boards(n));
    let expected: String = (1..10).chain((1..10).rev()).map(line).collect();
    let file = submission("leetcode");
    for source in [format!("{DRIVER}{file}"), format!("{file}{DRIVER}")] {
        for_each_build("leetcode", &source, 63, |executable| {
            let run = Command::new(executable).assert();
            run.success().stdout(expected.clone());
        });
    }
}

#[test]
fn judges_get_small_plain_files_with_only_what_they_use() {
    for (name, opening, modules) in [
        ("vassals", "// Luogu P1240", "cli input rooks"),
        ("eight_queens", "// PTA 7-1", "cli input queens"),
        ("leetcode", "// LeetCode 51", "queens"),
    ] {
        let text = submission(name);
        assert!(text.starts_with(opening) && text.contains("// The idea"));
        // PTA's limit holds even if pasting turns every line end into CRLF.
        assert!(text.len() + text.lines().count() < 15_000, "{name}");
        for word in ["unsafe", "thread", "cfg(test)", "#[test]", "static ", "//!"] {
            assert!(!text.replace("'static", "").contains(word), "{name}: {word}");
        }
        let found = text.lines().filter_map(|l| l.strip_prefix("pub mod "));
        let found = Vec::from_iter(found.skip(1).map(|l| l.trim_end_matches(" {")));
        assert_eq!(found.join(" "), modules);
    }
}

#[test]
fn all_writes_the_four_files() {
    let mut run = cargo(&["submission", "--all"]).assert().success();
    for name in PROGRAMS.into_iter().chain(["leetcode"]) {
        let file = format!("target/submissions/{name}.rs");
        let written = fs::read_to_string(Path::new(common::ROOT).join(&file));
        assert_eq!(written.unwrap(), submission(name));
        run = run.stdout(contains(file));
    }
}

#[test]
fn an_unknown_name_lists_the_valid_ones() {
    for args in [&["submission", "rooks"][..], &["submission"]] {
        let run = cargo(args).assert().code(2).stdout("");
        run.stderr(contains("vassals, eight_queens, n_queens, leetcode"));
    }
}
