//! `cargo judge` gives each solution its verdict, and survives it.

#[cfg(unix)]
mod build_waits;
mod c_and_cpp;
#[cfg(unix)]
mod causes;
#[path = "../common/mod.rs"]
mod common;
mod dialects;
#[cfg(unix)]
mod folders;
mod languages;
mod leetcode_files;
mod leetcode_reports;
#[cfg(unix)]
mod limits;
// Compiled on its own by `known_mistakes`, and named here for the lints.
#[allow(dead_code)]
mod faulty_program;
mod known_mistakes;
#[cfg(unix)]
mod machine;
#[cfg(unix)]
mod old_tools;
#[cfg(unix)]
mod reports;
mod saved_files;
#[cfg(unix)]
mod script;
#[cfg(all(unix, not(portable_runner)))]
mod signals;
#[cfg(unix)]
mod survival;
#[cfg(unix)]
mod too_new;
mod user_file;
mod why_and_also;

use assert_cmd::assert::{Assert, OutputAssertExt};
use common::shared;
use predicates::str::{contains, is_match};
use std::process::Command;

fn judge(args: &[&str]) -> Command {
    let mut command = common::cargo(&["judge"]);
    command.args(args);
    command
}

/// The same run, by the tool's own executable, for a setting that cargo would act on or choke on.
#[cfg(unix)]
fn without_cargo(through_cargo: &Command) -> Command {
    let mut command = Command::new(common::tool("judge"));
    command.args(through_cargo.get_args().skip(1)).current_dir(common::root());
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
#[ignore = "slow"]
fn our_own_programs_are_accepted() {
    let measured = cfg!(all(unix, not(portable_runner)));
    let peak = if measured { r", peak (at most )?[\d.]+ MB" } else { "" };
    let line = |name| format!(r"AC {name}: \d+ cases, slowest [\d.]+ ms{peak}\n");
    let lines = common::PROGRAMS.map(line).concat();
    verdict(&mut judge(&[]), "AC").stdout(is_match(format!("^{lines}$")).unwrap());
}

#[test]
#[ignore = "slow"]
fn problems_answer_to_their_judges_names() {
    for (name, line) in
        [("Luogu", "AC vassals"), ("p1240", "AC vassals"), ("PTA", "AC eight_queens")]
    {
        verdict(&mut judge(&[name, "--quick", "--time-limit=9"]), "AC").stdout(contains(line));
    }
    verdict(&mut judge(&["LeetCode", "--count"]), "AC").stdout(contains("AC n_queens --count: 9"));
}

#[test]
#[ignore = "slow"]
fn answers_owe_nothing_to_the_library_or_to_a_sample() {
    let built = common::copy_of_checkout("judge-built");
    common::stdout_of(&mut common::cargo_in(&built, &["judge", "--help"]));
    let dir = common::scratch("judge-checkout").join("moved");
    std::fs::rename(built, &dir).unwrap();
    let judge = || common::cargo_in(&dir, &["judge", "--quick"]);

    let sample = dir.join("samples/vassals/one-cell.out");
    common::edit(&sample, "1", "39");
    impossible(&mut judge(), "one-cell.out\" is wrong: it has 39 where the answer is 1");
    common::edit(&sample, "39", "1");

    common::edit(&dir.join("src/rooks.rs"), "ways[0] = 1;", "ways[0] = 1 + usize::from(n == 50);");
    let run =
        judge().assert().code(1).stdout(contains(":\n  50 0\n")).stdout(contains("WA vassals"));
    let report = run.stdout(contains("AC n_queens")).get_output().stdout.clone();

    // The Rerun line must build the mended program.
    let report = String::from_utf8(report).unwrap();
    let rerun = report.lines().find_map(|line| line.strip_prefix("  cargo ")).expect(&report);
    common::edit(&dir.join("src/rooks.rs"), " + usize::from(n == 50)", "");
    verdict(&mut common::cargo_in(&dir, &Vec::from_iter(rerun.split(' '))), "AC");
}

#[test]
fn our_own_program_passes_its_samples() {
    verdict(&mut judge(&["vassals", "--dir", "samples/vassals"]), "AC");
}

#[test]
fn wrong_arguments_make_judging_impossible() {
    for (args, message) in [
        ("vassals -- no-such-command", "cannot run \"no-such-command\""),
        ("vassals ./a.out", "put -- before"),
        ("vassals nowhere.cpp", "cannot read \"nowhere.cpp\""),
        ("vassals -- docs/examples/p1240.rs", "leave out the --"),
        ("vassals -- p1240.cpp", "leave out the --"),
        ("leetcode docs/examples/solution.rs --count", "needs total_n_queens"),
        ("vassals --fast", "unknown flag"),
        ("vassals --dir=docs", "no cases"),
        ("vassals --dir nowhere", "cannot read \"nowhere\""),
    ] {
        impossible(&mut judge(&Vec::from_iter(args.split(' '))), message);
    }
}
