//! Each known mistake gets its verdict, on the smallest input that shows it.

use crate::common::shared::compiler::checkout::rustc;
use crate::common::{root, samples, scratch, PROGRAMS};
use crate::{judge, verdict};
use assert_cmd::assert::OutputAssertExt;
use predicates::prelude::*;
use predicates::str::{contains, is_match};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

pub fn program() -> &'static Path {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    PROGRAM.get_or_init(|| {
        let program = scratch("their solutions").join("solve.exe");
        let mut rustc = rustc();
        rustc.args(["--edition=2021", "-O", "-o"]).arg(&program);
        rustc.arg(root().join("tests/judge/faulty_program.rs")).assert().success();
        program
    })
}

pub fn solution(problem: &str, mistake: &str, flags: &[&str]) -> Command {
    let mut command = judge(&[problem]);
    command.args(flags).arg("--").arg(program()).args([problem, mistake]);
    command.env("RUST_BACKTRACE", "0");
    command
}

/// The default cases show the mistake on `input`, and `--quick` shows it too.
/// A final `…` stands for the rest of a long input.
fn fails(problem: &str, mistake: &str, expected: &str, input: &str, detail: &str) {
    let input = format!(":\n  {}\nFailure:\n", input.replace('\n', "\n  "));
    let input = input.trim_end_matches("…\nFailure:\n");
    let run = verdict(&mut solution(problem, mistake, &[]), expected);
    run.stdout(contains(input)).stdout(contains(detail));
    verdict(&mut solution(problem, mistake, &["--quick"]), expected);
}

/// A usual mistake of the docs, which the samples alone must show as well.
fn usual(problem: &str, mistake: &str, expected: &str, input: &str, detail: &str) {
    fails(problem, mistake, expected, input, detail);
    solution(problem, mistake, &["--dir", samples(problem).to_str().unwrap()]).assert().code(1);
}

#[test]
#[ignore = "slow"]
fn vassals() {
    let wrong =
        |expected, actual| format!("column 1\n  expected: {expected}\n  actual:   {actual}\n");
    verdict(&mut solution("vassals", "takes-crlf", &["--dir", "samples/vassals"]), "AC");
    usual("vassals", "no-empty-way", "WA", "1 0", &wrong(1, 0));
    usual("vassals", "early-zero", "WA", "1 1", &wrong(1, 0));
    usual("vassals", "twin-column", "WA", "1 1", &wrong(1, 2));
    usual("vassals", "unsorted", "WA", "2 2", &wrong(4, 2));
    usual("vassals", "upwards", "WA", "2 2", "expected: 4");
    usual("vassals", "small-table", "RE", "23 1000", "index out of bounds");
    fails("vassals", "needs-a-piece", "RE", "1 0", "assertion failed: k > 0");
    fails("vassals", "counts-twice", "WA", "3 3", &wrong(46, 92));
    fails("vassals", "middling-n", "WA", "51 0", &wrong(1, 7));
    fails("vassals", "middling-k", "WA", "10 90", &wrong(0, 7));
}

#[test]
#[ignore = "slow"]
fn eight_queens() {
    let eleven = "11 1 2 3 4 5 6 7 8 9 10 11".replace(' ', "\n");
    usual("eight_queens", "ten-queries", "RE", &eleven, "101");
    usual("eight_queens", "zero-based", "WA", "1\n1", "line 1, column 2");
    usual("eight_queens", "transposed", "WA", "1\n1", "actual:   17582463");
    usual("eight_queens", "carried-counter", "WA", "2\n1\n1", "line 1");
    usual("eight_queens", "trailing-space", "PE", "1\n1", "15863724·");
    fails("eight_queens", "one-line", "PE", "2\n1\n1", "15863724·15863724");
    fails("eight_queens", "longest-list", "WA", "1000\n1\n…", "line 1");
    fails("eight_queens", "falling", "WA", "3\n92\n91\n90", "line 1");
}

#[test]
#[ignore = "slow"]
fn n_queens() {
    let illegal = "illegal board [\"Q.\",\".Q\"]\n  the queens of rows 1 and 2 share a diagonal";
    usual("n_queens", "one-diagonal", "WA", "2", illegal);
    usual("n_queens", "empty-board", "WA", "2", "illegal board []");
    usual("n_queens", "doubles-the-middle", "WA", "1", "repeated board");
    usual("n_queens", "no-copy", "WA", "1", "row 1 should hold one Q");
    let missing = r#"missing board ["..Q.","Q...","...Q",".Q.."]"#;
    fails("n_queens", "left-half", "WA", "4", missing);
    fails("n_queens", "repeats", "WA", "6", r#"repeated board [".Q....","#);
    fails("n_queens", "eight", "WA", "8", "found 91 of 92");
}

#[test]
fn count_judges_problem_52() {
    verdict(&mut solution("n_queens", "count", &["--count"]), "AC");
    let run = verdict(&mut solution("n_queens", "count-seven", &["--count"]), "WA");
    run.stdout(contains("expected: 40\n  actual:   41"));
}

/// They print no final newline, other spacing and another board order.
#[test]
#[ignore = "slow"]
fn right_solutions_are_accepted() {
    for problem in PROGRAMS {
        let is_quick = problem == "vassals";
        let flags: &[&str] = if is_quick { &["--quick"] } else { &[] };
        let run = verdict(&mut solution(problem, "none", flags), "AC");
        let run = run.stdout(contains("partial").count(is_quick.into()));
        let crlf = is_match(r#"^Warning:\n  RE on "2 2\\r\\n"\. Some of Luogu's"#).unwrap();
        assert_eq!(
            crlf.eval(&String::from_utf8_lossy(&run.get_output().stdout)),
            problem == "vassals"
        );
    }
}

#[test]
#[ignore = "slow"]
fn quick_is_short_and_says_that_it_is_partial() {
    for problem in ["vassals", "eight_queens"] {
        let run = verdict(&mut solution(problem, "none", &["--quick"]), "AC");
        run.stdout(is_match(r": ([12]\d\d|300) cases \(partial: --quick\)").unwrap());
    }
}

#[test]
#[ignore = "slow"]
fn all_means_every_legal_input_or_every_pair() {
    let run = verdict(&mut solution("vassals", "early-zero", &["--all"]), "WA");
    run.stdout(contains("case 2 of 666800\n"));
    let run = verdict(&mut solution("eight_queens", "one-pair", &["--all"]), "WA");
    run.stdout(contains(":\n  2\n  5\n  3\n"));
}
