//! `--dir`, and each judge's rule for comparing output.

use crate::common::scratch;
use crate::{impossible, judge, verdict};
use assert_cmd::assert::{Assert, OutputAssertExt};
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
fn each_problem_has_its_own_judges_rule() {
    let dir = scratch("judge-rules");
    let rule = |problem, expected: &[u8], outputs: &[(&[u8], &str)]| {
        for (actual, verdict) in outputs {
            compares(&dir, problem, expected, actual, verdict);
        }
    };
    let luogu: [(&[u8], _); 5] =
        [(b"4  \r\n\n\n", "AC"), (b" 4\n", "WA"), (b"\n4\n", "WA"), (b"4\n4\n", "WA"), (b"", "WA")];
    rule("vassals", b"4\n", &luogu);
    let pta: [(&[u8], _); 5] = [
        (b"12\r\n34", "AC"),
        (b"12\n34\n\n", "PE"),
        (b"12 \n34\n", "PE"),
        (b"12\n", "WA"),
        (b"12\n34\xff\n", "WA"),
    ];
    rule("eight_queens", b"12\n34\n", &pta);
    let leetcode: [(&[u8], _); 9] = [
        (b" [ [\r\n\t\"Q\" ] ]", "AC"),
        (b"[['Q']]", "WA"),
        (b"[[\"Q\"],]", "WA"),
        (b"[[\"Q\"]", "WA"),
        (b"[[\"Q\"]]x", "WA"),
        (b"[[\"Q\"]][]", "WA"),
        (b"[[\"Q \"]]", "WA"),
        (b"[[\"\xff\"],[]]", "WA"),
        (b"", "WA"),
    ];
    rule("n_queens", b"[[\"Q\"]]\n", &leetcode);
    rule("n_queens", b"[]\n", &[(b"[[]]", "WA")]);
}

#[test]
fn a_difference_is_shown_however_deep_and_invisible() {
    let dir = scratch("judge-deep");
    let start = "15863724\n".repeat(200_000) + &"7".repeat(5000);
    let (expected, actual) = (format!("{start}8\n"), format!("{start}\t\u{a0}\0"));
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
    write(&dir, &[("t10.out", "2"), ("t9.5.out", "1")]);
    impossible(&mut cat("vassals", &dir), "t9.IN\" has no .out or .ans");
    write(&dir, &[("t9.ans", "3")]);
    verdict(&mut cat("vassals", &dir), "WA")
        .stdout(contains("t9.IN"))
        .stdout(contains("case 1 of 3"));
    write(&dir, &[("t9.out", "1")]);
    impossible(&mut cat("vassals", &dir), "differ: remove one");
    write(&dir, &[("t9.ans", "1\n"), ("t10.out", "1")]);
    verdict(&mut cat("vassals", &dir), "AC").stdout(contains("3 cases"));
    impossible(&mut cat("n_queens", &dir), "not a JSON list of boards");
}

#[test]
fn the_printed_command_reruns_the_failure() {
    let script = "read n k\necho \"it's $n and $k, $0$1\"";
    let mut command = judge(&["vassals", "--", "sh", "-c", script, "a  *", ""]);
    let run = verdict(&mut command, "WA");
    let report = std::str::from_utf8(&run.get_output().stdout).unwrap();
    let rerun = report.split_once("Rerun:\n").unwrap().1;
    let rerun = rerun.split_once("\nWA ").unwrap().0;
    let mut shell = Command::new("sh");
    shell.args(["-c", rerun]).current_dir(crate::common::ROOT);
    shell.assert().stdout("it's 1 and 0, a  *\n");
}
