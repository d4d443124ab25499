//! `cargo judge` gives each solution its verdict, and survives it.

#[path = "../common/mod.rs"]
mod common;
#[cfg(unix)]
mod folders;
mod mistakes;
// Compiled on its own by `mistakes`, and named here for the lints.
#[allow(dead_code)]
mod solutions;
#[cfg(unix)]
mod survival;

use assert_cmd::assert::{Assert, OutputAssertExt};
use predicates::str::{contains, is_match};
use std::process::Command;

fn judge(args: &[&str]) -> Command {
    let mut command = common::cargo(&["judge"]);
    command.args(args);
    command
}

/// Checks the report's last line and the exit code.
fn verdict(command: &mut Command, verdict: &str) -> Assert {
    let last_line = is_match(format!(r"(^|\n){verdict} [^\n]*\n$")).unwrap();
    let run = command.assert().stdout(last_line);
    run.code(i32::from(verdict != "AC"))
}

fn impossible(command: &mut Command, message: &str) {
    let run = command.assert().code(2).stdout("");
    run.stderr(contains(message));
}

#[test]
fn our_own_programs_are_accepted() {
    let line = |name| format!(r"AC {name}: \d+ cases, slowest [\d.]+ ms\n");
    let lines = common::PROGRAMS.map(line).concat();
    verdict(&mut judge(&[]), "AC").stdout(is_match(format!("^{lines}$")).unwrap());
}

#[test]
fn wrong_arguments_make_judging_impossible() {
    for (args, message) in [
        ("rooks", "vassals, eight_queens, n_queens"),
        ("vassals -- no-such-command", "cannot run \"no-such-command\""),
        ("vassals --", "-- needs a value"),
        ("vassals ./a.out", "expected -- before"),
        ("-- true", "needs a PROBLEM"),
        ("vassals --fast", "unknown flag"),
        ("vassals --all --dir samples", "cannot be combined"),
        ("vassals --dir docs", "no cases"),
        ("vassals --dir nowhere", "cannot read \"nowhere\""),
        ("--time-limit 0", "positive number"),
        ("--time-limit nan", "positive number"),
        ("--time-limit 1e99", "positive number"),
    ] {
        impossible(&mut judge(&Vec::from_iter(args.split(' '))), message);
    }
}
