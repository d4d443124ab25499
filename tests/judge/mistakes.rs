//! Each known mistake gets its verdict, on the smallest input that shows it.

use crate::common::{scratch, ROOT};
use crate::{judge, verdict};
use assert_cmd::assert::OutputAssertExt;
use predicates::str::contains;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

fn solution(problem: &str, mistake: &str, flags: &[&str]) -> Command {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    let program = PROGRAM.get_or_init(|| {
        let program = scratch("their solutions").join("solve.exe");
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["--edition=2021", "-O", "-o"]).arg(&program);
        let source = Path::new(ROOT).join("tests/judge/solutions.rs");
        rustc.arg(source).assert().success();
        program
    });
    let mut command = judge(&[problem]);
    command.args(flags).arg("--").arg(program).args([problem, mistake]);
    command.env("RUST_BACKTRACE", "0");
    command
}

fn fails(problem: &str, mistake: &str, expected: &str, input: &str, detail: &str) {
    let input = format!(":\n  {}\nFailure:\n", input.replace('\n', "\n  "));
    let run = verdict(&mut solution(problem, mistake, &[]), expected);
    run.stdout(contains(input)).stdout(contains(detail));
}

#[test]
fn vassals() {
    let wrong =
        |expected, actual| format!("column 1\n  expected: {expected}\n  actual:   {actual}\n");
    fails("vassals", "early-zero", "WA", "1 1", &wrong(1, 0));
    fails("vassals", "needs-a-piece", "RE", "1 0", "assertion failed: k > 0");
    fails("vassals", "counts-twice", "WA", "3 3", &wrong(46, 92));
    fails("vassals", "overwrites-memory", "WA", "23 1000", &wrong(0, 7));
}

#[test]
fn eight_queens() {
    let eleven = "11 1 2 3 4 5 6 7 8 9 10 11".replace(' ', "\n");
    fails("eight_queens", "ten-queries", "RE", &eleven, "101");
    fails("eight_queens", "zero-based", "WA", "1\n1", "line 1, column 2");
    fails("eight_queens", "one-line", "PE", "2\n1\n1", "15863724·15863724");
}

#[test]
fn n_queens() {
    let illegal = "illegal board [\"Q.\",\".Q\"]\n  the queens of rows 1 and 2 share a diagonal";
    fails("n_queens", "one-diagonal", "WA", "2", illegal);
    let missing = r#"missing board ["..Q.","Q...","...Q",".Q.."]"#;
    fails("n_queens", "left-half", "WA", "4", missing);
    fails("n_queens", "repeats", "WA", "6", r#"repeated board [".Q....","#);
}

/// They print no final newline, CRLF, other spacing and another board order.
#[test]
fn right_solutions_are_accepted() {
    for problem in crate::common::PROGRAMS {
        verdict(&mut solution(problem, "none", &[]), "AC");
    }
}

#[test]
fn all_means_every_legal_input() {
    let run = verdict(&mut solution("vassals", "early-zero", &["--all"]), "WA");
    run.stdout(contains("case 2 of 666800\n"));
}
