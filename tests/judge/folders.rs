//! `--dir`, and each judge's rule for comparing output.

use crate::common::scratch;
use crate::{impossible, judge, verdict};
use assert_cmd::assert::Assert;
use predicates::str::contains;
use std::fs;
use std::path::Path;
use std::process::Command;

/// With `cat` as the solution, each input is also the output.
fn cat(problem: &str, dir: &Path) -> Command {
    judge(&[problem, "--dir", dir.to_str().unwrap(), "--", "cat"])
}

fn write(dir: &Path, files: &[(&str, &str)]) {
    for (name, text) in files {
        fs::write(dir.join(name), text).unwrap();
    }
}

fn compares(dir: &Path, problem: &str, expected: &[u8], actual: &[u8], as_: &str) -> Assert {
    fs::write(dir.join("a.in"), actual).unwrap();
    fs::write(dir.join("a.out"), expected).unwrap();
    verdict(&mut cat(problem, dir), as_)
}

#[test]
fn each_problem_is_held_to_its_own_judges_rule() {
    let dir = scratch("judge-rules");
    compares(&dir, "vassals", b"12\n", b"12 \n", "AC");
    compares(&dir, "eight_queens", b"12\n", b"12 \n", "PE");
    compares(&dir, "n_queens", b"[]\n", b"[[]]", "WA");
}

#[test]
fn each_list_of_boards_in_an_expected_file_is_counted() {
    let dir = scratch("judge-counted");
    write(&dir, &[("a.in", "1\n2\n1\n"), ("a.out", "[[\"Q\"]]\n[]\n[[\"Q\"]]\n")]);
    let mut command = judge(&["n_queens", "--count", "--dir", dir.to_str().unwrap()]);
    verdict(command.args(["--", "echo", "1 0 1"]), "AC");
}

#[test]
fn a_difference_is_shown_however_deep_and_invisible() {
    let dir = scratch("judge-deep");
    let start = "15863724\n".repeat(200_000) + &"7".repeat(5000);
    let expected = format!("{start}8\n");
    let actual = format!("{start}\t\u{a0}\0");
    let actual = [actual.as_bytes(), b"\xff\n"].concat();
    let run = compares(&dir, "eight_queens", expected.as_bytes(), &actual, "WA");
    let run = run.stdout(contains("line 200001, column 5001"));
    let run = run.stdout(contains("778\n")).stdout(contains(r"77\t\u{a0}\u{0}\xff"));
    assert!(run.get_output().stdout.len() < 2000);
}

#[test]
fn expected_files_are_read_as_their_text() {
    let dir = scratch("judge-encodings");
    let units = || "\u{feff}4\r\n".encode_utf16();
    for expected in [
        "\u{feff}4\r\n\x1a".into(),
        Vec::from_iter(units().flat_map(u16::to_le_bytes)),
        Vec::from_iter(units().flat_map(u16::to_be_bytes)),
    ] {
        compares(&dir, "vassals", &expected, b"4\n", "AC");
    }
    fs::write(dir.join("a.out"), b"\xff\xfe4").unwrap();
    impossible(&mut cat("vassals", &dir), "neither UTF-8 nor UTF-16");
}

#[test]
fn files_are_paired_and_taken_in_natural_order() {
    let dir = scratch("judge pairs");
    write(&dir, &[("t10.in", "1"), ("t9.IN", "1"), ("t9.5.in", "1")]);
    write(&dir, &[("notes.txt", ""), ("stray.out", ""), ("._t9.in", "")]);
    write(&dir, &[("x.in.txt", ""), ("x.out.txt", ""), ("bug in 2.txt", "")]);
    write(&dir, &[("t10.out", "2"), ("t9.5.out", "1")]);
    impossible(&mut cat("vassals", &dir), "t9.IN\" has no .out or .ans");
    write(&dir, &[("t9.ans", "3")]);
    verdict(&mut cat("vassals", &dir), "WA")
        .stdout(contains("t9.IN"))
        .stdout(contains("case 1 of 3"));
    write(&dir, &[("t9.out", "1")]);
    impossible(&mut cat("vassals", &dir), "differ: remove one");
    write(&dir, &[("t9.ans", "1\n"), ("t10.out", "1")]);
    let run = verdict(&mut cat("vassals", &dir), "AC").stdout(contains("3 cases"));
    let run = run.stderr(contains("warning").count(4)).stderr(contains("x.in.txt\", because"));
    let run = run.stderr(contains("bug in 2.txt. Name a sample"));
    run.stderr(contains("stray.out\", because there is no"));
    impossible(&mut cat("n_queens", &dir), "not a JSON list of boards");
}

#[test]
fn a_wrong_expected_file_is_not_held_against_the_solution() {
    let dir = scratch("judge-mistyped");
    write(&dir, &[("a.in", "\u{feff}3 2\r\n"), ("a.out", "39\n")]);
    impossible(&mut cat("vassals", &dir), "a.out\" is wrong: it has 39 where the answer is 46");
    write(&dir, &[("a.in", "n = 1"), ("a.out", "[]")]);
    impossible(&mut cat("n_queens", &dir), "a.out\" is wrong: missing board [\"Q\"]");
}

#[test]
fn printable_text_is_shown_as_it_is() {
    let dir = scratch("judge-printable");
    let long = "后".repeat(30);
    for (actual, shown) in [
        ("请输入：4", "请输入：4\n"),
        ("é→4", "é→4\n"),
        ("４", "[full-width 4]\n"),
        ("4\u{200b}\u{3164}，", r"4\u{200b}\u{3164}[full-width ,]"),
        (&long, &("后".repeat(13) + "…\n")),
    ] {
        compares(&dir, "vassals", b"4\n", actual.as_bytes(), "WA")
            .stdout(contains(format!("actual:   {shown}")));
    }
    let run = compares(&dir, "vassals", b"4\n", b"\xc7\xeb\xca\xe4\xc8\xeb4", "WA");
    run.stdout(contains(r"actual:   \xc7\xeb")).stdout(contains("no prompt"));
}
