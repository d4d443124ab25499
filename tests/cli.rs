//! The programs answer at once, and fail with one line and the right exit code.

mod common;

use common::open_input::{first_line, start, without_hanging};
use common::shared;
use common::{executable, program, samples, PROGRAMS};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};

fn one_line(start: String) -> impl Predicate<str> {
    starts_with(start).and(contains("\n").count(1))
}

#[test]
fn bad_input_names_the_line_the_expectation_and_the_text() {
    let refuses = |name: &str, input: &str, message: &str| {
        let run = program(name, input).assert().code(1).stdout("");
        run.stderr(format!("{name}: {message}\n"));
    };
    for (input, found) in [("", "the end of the input"), ("0 1", "0"), ("10001 1", "10001")] {
        let message = format!("line 1: n must be from 1 to 10000, found {found}");
        refuses("vassals", input, &message);
    }
    for word in ["two", "2.5", "1,000", "-1", "+1", "1e3", "二"] {
        let message = format!("line 2: n must be a whole number from 1 to 10000, found \"{word}\"");
        refuses("vassals", &format!("\r\n{word} 1"), &message);
    }
    let k = "line 1: k must be a whole number, 0 or more, found";
    refuses("vassals", "2", &format!("{k} the end of the input"));
    refuses("vassals", "2 -1", &format!("{k} \"-1\""));
    let overflow = "18446744073709551616";
    let too_large = format!("line 1: k must be below 2^64, found {overflow}");
    refuses("vassals", &format!("2 {overflow}"), &too_large);
    let count = "line 1: the count must be a whole number, 0 or more";
    let end = "found the end of the input";
    refuses("eight_queens", "", &format!("{count}, {end}"));
    refuses("eight_queens", "1 0", "line 1: b must be from 1 to 92, found 0");
    let n = "line 1: n must be from 0 to 16";
    refuses("n_queens", "17", &format!("{n}, found 17 (--count goes up to 20)"));
    refuses("n_queens", "", &format!("{n}, {end}"));
    refuses("n_queens", "n =", &format!("{n}, {end}"));
    let n = "line 1: n must be a whole number from 0 to 16, found";
    refuses("n_queens", "n 4", &format!("{n} \"n\""));
    refuses("n_queens", "\x1b[2J", &format!("{n} \"\\u{{1b}}[2J\""));
    let long = "x".repeat(99);
    refuses("n_queens", &long, &format!("{n} \"{}\"...", &long[..33]));
    let run = program("n_queens", "21").arg("--count").assert().code(1);
    run.stderr("n_queens: line 1: n must be from 0 to 20, found 21\n");
}

#[test]
fn answers_before_bad_input_are_printed() {
    let run = program("eight_queens", "2\n1\n93\n").assert().code(1);
    run.stdout("15863724\n").stderr("eight_queens: line 3: b must be from 1 to 92, found 93\n");
    let mut run = program("eight_queens", format!("{} 92", u64::MAX));
    run.assert().code(1).stdout("84136275\n");
    program("n_queens", "1 x").assert().code(1).stdout("[[\"Q\"]]\n");
}

#[test]
fn surplus_input_gets_only_a_warning() {
    let run = program("vassals", "2 2\nmore").assert().success();
    run.stdout("4\n").stderr(one_line("vassals: warning".into()));
    let run = program("vassals", "2 2\r\n\r\n\x1a").assert().success();
    run.stdout("4\n").stderr("");
}

#[test]
fn answers_come_while_stdin_is_open() {
    for (name, input, answer) in [
        ("vassals", "2 2\n", "4\n"),
        ("eight_queens", "1 92\r", "84136275\n"),
        ("eight_queens", "1 92\n2 ", "84136275\n"),
        ("n_queens", "n = 1\n", "[[\"Q\"]]\n"),
    ] {
        assert_eq!(first_line(&executable(name), input), answer);
    }
}

#[test]
fn input_that_comes_after_an_answer_is_answered_too() {
    for (name, first, second, answer) in
        [("n_queens", "2\n", "1\n", "[[\"Q\"]]"), ("eight_queens", "1 1\n", "1 92\n", "84136275")]
    {
        let mut child = start(&executable(name), first);
        let mut stdin = child.stdin.take().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let rest = without_hanging(move || {
            lines.next().unwrap().unwrap();
            stdin.write_all(second.as_bytes()).unwrap();
            drop(stdin);
            lines.collect::<Result<Vec<_>, _>>().unwrap()
        });
        assert_eq!(rest, [answer]);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn vassals_exits_while_stdin_is_open() {
    let mut child = start(&executable("vassals"), "2 2\n");
    let _open = child.stdin.take();
    assert!(without_hanging(move || child.wait()).unwrap().success());
}

#[test]
fn a_file_or_a_dash_names_the_input() {
    for name in PROGRAMS {
        let input = samples(name).join("sample-1.in");
        let answer = fs::read(input.with_extension("out")).unwrap();
        for args in [&[][..], &["--"]] {
            let run = program(name, "").args(args).arg(&input).assert();
            run.success().stdout(answer.clone());
        }
        let run = program(name, fs::read(&input).unwrap()).arg("-").assert();
        run.success().stdout(answer);
        let run = program(name, "").arg("no\nfile").assert().code(1);
        run.stderr(one_line(format!("{name}: cannot open \"no\\nfile\": ")));
        let run = program(name, "").arg(samples(name)).assert().code(1);
        run.stderr(one_line(format!("{name}: cannot ")));
    }
}

#[test]
fn help_and_version_succeed() {
    for name in PROGRAMS {
        let help = program(name, "").arg("--help").assert().success();
        help.stdout(contains("Input:").and(contains("Example:")));
        let version = program(name, "").arg("--version").assert().success();
        version.stdout(format!("{name} {}\n", env!("CARGO_PKG_VERSION")));
    }
}

#[test]
fn wrong_arguments_exit_2() {
    let refuses = |name: &str, args: &[&str], message: &str| {
        let run = program(name, "").args(args).assert().code(2).stdout("");
        run.stderr(one_line(format!("{name}: {message}")));
    };
    for name in PROGRAMS {
        refuses(name, &["--nope"], "unknown flag \"--nope\"");
        refuses(name, &["a", "b"], "expected one FILE, found 2");
    }
    refuses("n_queens", &["--count", "--pretty"], "--count and --pretty");
    for args in [&["--threads"][..], &["--threads", "0"], &["--threads=1025"], &["--threads", "-1"]]
    {
        refuses("n_queens", args, "--threads must be from 1 to 1024, found");
    }
}

#[test]
fn numbers_given_as_files_get_advice() {
    let run = program("n_queens", "").args(["--threads", "8", "--count", "8"]).assert().code(1);
    run.stderr(
        one_line("n_queens: cannot open \"8\"".into())
            .and(contains("echo 8 | n_queens --threads 8 --count\n")),
    );
    let run = program("vassals", "").args(["2", "2"]).assert().code(2);
    run.stderr(contains("echo 2 2 | vassals"));
    program("vassals", "").arg("x2").assert().code(1).stderr(contains("echo").not());
}

#[test]
fn input_copied_from_a_statement_is_read() {
    let reads =
        |input: &[u8]| program("n_queens", input).arg("--count").assert().success().stdout("2\n");
    for text in [
        "Input: n = 4",
        "输入：n = 4",
        "N=4",
        "input:4",
        "n = \u{202a}4\u{202c}",
        "\u{2066}4\u{ad}\n",
    ] {
        reads(text.as_bytes());
    }
    // GBK's n＝４ and 输入：n = 4, and UTF-16 with no mark.
    for bytes in
        [&b"n\xa3\xbd\xa3\xb4"[..], b"\xca\xe4\xc8\xeb\xa3\xban = 4", b"4\0\r\0\n\0", b"\x004"]
    {
        reads(bytes);
    }
    // ４ in UTF-16 with no mark.
    program("n_queens", b"\x14\xff\n\0").assert().code(1).stderr(contains("UTF-16"));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn running_out_of_memory_is_one_line() {
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", "ulimit -v 40000; exec \"$0\" --threads 2"]).arg(executable("n_queens"));
    let run = shell.write_stdin("1 16").assert().code(1).stdout("[[\"Q\"]]\n");
    run.stderr(one_line("n_queens: not enough memory".into()));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn memory_does_not_grow_with_the_input() {
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", "ulimit -v 40000; exec \"$0\""]).arg(executable("eight_queens"));
    let input = format!("1{}92", "\n".repeat(50_000_000));
    shell.write_stdin(input).assert().success().stdout("84136275\n");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = start(&executable("n_queens"), "12\n");
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let run = child.wait_with_output().unwrap();
    assert_eq!((run.status.code(), run.stderr), (Some(0), Vec::new()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    use assert_cmd::assert::OutputAssertExt;
    for name in PROGRAMS {
        for arg in [samples(name).join("sample-1.in"), "--help".into()] {
            let full = fs::File::options().write(true).open("/dev/full").unwrap();
            let run = std::process::Command::new(executable(name)).arg(arg).stdout(full).assert();
            let message = format!("{name}: cannot write the output: No space left");
            run.code(1).stderr(one_line(message));
        }
    }
}
