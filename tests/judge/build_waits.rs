//! How long the judge waits for a compiler, shown without a clock.

use crate::common::scratch;
use crate::common::shared::compiler::checkout::rustc;
use crate::common::stand_in;
use crate::user_file::{right, Folder, SAMPLES};
use crate::{impossible, verdict, without_cargo};
use std::fs;

/// A compiler whose judged and checked builds each wait until the other has started.
fn meeting(test: &str, compiler: &str, last_checked_step: &str) -> std::path::PathBuf {
    let marks = scratch(&format!("{test}-marks"));
    let script = format!(
        r#"meet() {{ : > {marks:?}/$1; for _ in $(seq 300); do [ -e {marks:?}/$2 ] && return; sleep 0.1; done; exit 1; }}
        case "$*" in *"-o solution"*) meet judged checked;; {last_checked_step}) meet checked judged; esac
        exec {compiler} "$@""#
    );
    stand_in(test, "compiler", &script)
}

#[test]
#[ignore = "needs gcc"]
fn the_judged_and_the_checked_build_overlap() {
    let gcc = meeting("judge-overlap-c", "gcc", "judged_solution.c*checked.o*");
    let mut command = Folder::new("overlap", "c").command("luogu", right("p1240.c"), &SAMPLES);
    verdict(command.env("CC", gcc), "AC").stderr("");

    let rustc =
        meeting("judge-overlap-rs", &format!("{:?}", rustc().get_program()), "*overflow-checks*");
    let command = Folder::new("overlap", "rs").command("luogu", right("p1240.rs"), &SAMPLES);
    verdict(without_cargo(&command).env("RUSTC", rustc), "AC");
}

#[test]
#[ignore = "needs g++"]
fn a_compile_error_stops_the_checked_build_and_the_tiny_program_gets_none() {
    let log = scratch("judge-starts-log").join("log");
    let script = format!(
        r#"echo "$*" >> {log:?}
        case "$*" in *-ftrivial*) sleep 30; echo "was not stopped" >> {log:?}; esac
        exec g++ "$@""#
    );
    let mut command = Folder::new("starts", "cpp").command("luogu", "int main() { oops; }", &[]);
    verdict(command.env("CXX", stand_in("judge-starts", "g++", &script)), "CE");
    let log = fs::read_to_string(log).unwrap();
    // Its version, the file, the checked build's first step, and the tiny program.
    assert!(log.lines().count() <= 4 && !log.contains("not stopped"), "{log}");
}

#[test]
#[ignore = "waits a minute"]
fn a_compiler_that_only_waits_is_waited_for_once_and_gives_no_verdict() {
    let log = scratch("judge-endless-log").join("log");
    let script = format!(
        r#"if grep -qs forever $1; then echo "$*" >> {log:?}; exec sleep 600; fi; exec gcc "$@""#
    );
    let source = "int totalNQueens(int forever) { return 1; }";
    let mut command = Folder::new("forever", "c").command("leetcode", source, &[]);
    impossible(
        command.env("CC", stand_in("judge-endless-cc", "gcc", &script)),
        "stopped after 60s",
    );
    assert_eq!(fs::read_to_string(log).unwrap().lines().count(), 1);
}
