//! The command line.

use crate::options::{help, Options, Subject};
use crate::shared::problems::inputs::Scope;
use crate::task::Task;
use std::ffi::OsString;
use std::time::Duration;

fn words(line: &str) -> Vec<OsString> {
    line.split_whitespace().map(OsString::from).collect()
}

fn parse(line: &str) -> Options {
    Options::parse(words(line).into_iter()).unwrap().unwrap()
}

#[test]
fn the_problem_and_count_give_the_tasks() {
    for (line, tasks) in [
        ("", &[Task::Vassals, Task::EightQueens, Task::Boards][..]),
        ("Luogu", &[Task::Vassals]),
        ("p1240", &[Task::Vassals]),
        ("PTA", &[Task::EightQueens]),
        ("n_queens", &[Task::Boards]),
        ("--count LeetCode", &[Task::Count]),
    ] {
        assert_eq!(parse(line).tasks, tasks, "{line}");
    }
}

#[test]
fn the_subject_is_a_file_a_command_or_ours() {
    for (line, subject) in [
        ("pta --quick", Subject::Ours),
        ("pta -O0 a.c -DX=1", Subject::File { path: "a.c".into(), flags: words("-O0 -DX=1") }),
        ("pta -- a --all -- -h", Subject::Command(words("a --all -- -h"))),
    ] {
        assert_eq!(parse(line).subject, subject, "{line}");
    }
}

#[test]
fn values_may_follow_a_space_or_an_equals_sign() {
    let options = parse("pta --all --time-limit 0.5 --memory-limit=1.5 --jobs=3");
    assert_eq!(options.scope, Scope::All);
    assert_eq!(options.limits.time, Duration::from_millis(500));
    assert_eq!(options.limits.memory, Some(1_572_864));
    assert_eq!(options.jobs, 3);
    assert_eq!(options.limit_words, words("--time-limit 0.5 --memory-limit 1.5"));
    assert_eq!(parse("pta").limits.time, Duration::from_secs(2));
}

#[test]
fn wrong_arguments_are_named() {
    for (line, message) in [
        ("rooks", "vassals, eight_queens, n_queens"),
        ("vassals --", "-- needs a value"),
        ("vassals python3 a.py", "-- before a command"),
        ("vassals a.c -- a", "cannot be combined"),
        ("vassals -O2", "unknown flag"),
        ("vassals --fast", "unknown flag"),
        ("vassals --count", "--count needs"),
        ("--quick --all", "cannot be combined"),
        ("vassals --all --dir samples", "cannot be combined"),
        ("vassals --dir a --dir b", "given twice"),
        ("--quick=1", "takes no value"),
        ("--jobs 0", "from 1 to 256"),
        ("-- true", "needs a PROBLEM"),
        ("--memory-limit=-1", "positive number of MB"),
        ("--memory-limit nan", "positive number of MB"),
        ("--memory-limit inf", "positive number of MB"),
        ("--time-limit 0", "positive number of seconds"),
        ("--time-limit nan", "positive number of seconds"),
        ("--time-limit 1e99", "positive number of seconds"),
    ] {
        let error = Options::parse(words(line).into_iter()).err().expect(line);
        assert!(error.contains(message), "{line}: {error}");
    }
}

#[test]
fn in_the_checkout_the_help_offers_our_own_programs() {
    assert!(help().contains("cargo judge [PROBLEM] [OPTIONS]"));
}
