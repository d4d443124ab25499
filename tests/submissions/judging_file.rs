//! What `judging.txt` may say, and what follows from it.

use crate::common::shared::judges::compare::Rule;
use crate::common::shared::judges::{HYDRO, PTA};
use crate::common::shared::problems::Problem;
use crate::common::shared::samples::settings::Settings;
use crate::common::shared::samples::suite::Suite;
use crate::samples::{folder, utf16};

fn read(test: &str, problem: Option<Problem>, name: &str, text: &[u8]) -> Result<Settings, String> {
    let dir = folder(test, &[("a.in", b"2 2"), ("a.out", b"4"), (name, text)]);
    Suite::read(problem, &dir).map(|suite| suite.settings)
}

#[test]
fn it_may_be_saved_in_any_way() {
    let text = "judge = pta\ntolerance = 1e-6\nanswers = many\n";
    let all = Settings {
        judge: Some(&PTA),
        tolerance: Some(1e-6),
        has_many_answers: true,
        has_checkouts_judge: false,
    };
    for (name, saved) in [
        ("judging.txt", text.as_bytes()),
        (
            "judging.txt",
            "# 天梯赛\njudge = \"pta\" # L1\ntolerance = '1e-6' // ok\n\"answers\" = “many”"
                .as_bytes(),
        ),
        ("Judging.TXT", &utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes)),
        (
            "judging.txt",
            "\u{feff}\n Judge＝PTA \t\ntolerance=0.000001\n\nanswers = Many".as_bytes(),
        ),
    ] {
        assert_eq!(read("judging-saved", None, name, saved), Ok(all));
    }
}

#[test]
fn what_it_cannot_mean_gets_one_line() {
    let fault = |name, text: &str| read("judging-faults", None, name, text.as_bytes()).unwrap_err();
    for (text, message) in [
        ("\njudg = pta", "2: expected judge, tolerance or answers, found \"judg\""),
        ("judge = poj", "1: judge must be luogu, pta, leetcode or hydro, found \"poj\""),
        ("judge pta", "1: expected key = value, found \"judge pta\""),
        ("judge = pta\njudge = luogu", "2: judge is set twice"),
        ("answers = 2", "1: answers must be many, found \"2\""),
    ] {
        let fault = fault("judging.txt", text);
        assert!(fault.ends_with(&format!("judging.txt:{message}")), "{fault}");
    }
    for value in ["-1", "NaN", "inf", "1", "4", "1e6"] {
        let fault = fault("judging.txt", &format!("# a\ntolerance = {value}"));
        let message = "judging.txt:2: tolerance must be a number less than 1, such as 1e-6";
        assert!(fault.ends_with(&format!("{message}, found {value:?}")), "{fault}");
    }
}

#[test]
fn a_misnamed_file_is_named_and_notes_are_ignored() {
    for (name, text, is_named) in [
        ("judging.txt.txt", "judge = pta", true),
        ("Judge.txt", "Judge = PTA", true),
        ("judge", "#!/bin/sh\njudge=./check\n$judge 1.in", false),
        ("judge.txt", "", false),
        ("note.txt", "answers = 42", false),
        ("config.toml", "# mine\njudge = \"poj\"\ntolerance = 1e-6", true),
        ("notes.md", "# Idea\njudge = pta, I think\nSort first.", false),
        ("ideas.txt", "For the rest, write\njudge = pta", false),
        ("judging.md", "# To do", false),
        ("judging.txt.bak", "judge = pta", false),
    ] {
        let fault = read("judging-misnamed", None, name, text.as_bytes()).err();
        let message = format!("{name} is not used: name it judging.txt, or put it aside");
        assert_eq!(fault.map(|fault| fault.contains(&message)), is_named.then_some(true), "{name}");
    }
}

#[test]
fn a_copy_beside_it_is_ignored() {
    let copies = ["a.txt", "judging - 副本.txt", "judging.txt.old"];
    let mut files = Vec::from_iter(copies.map(|name| (name, &b"judge = luogu"[..])));
    files.push(("judging.txt", b"judge = pta"));
    assert_eq!(Settings::read(None, &folder("judging-copies", &files)).unwrap().judge, Some(&PTA));
}

/// Those of a program with this file of its own, below the checkout's.
fn below(problem: Option<Problem>, checkouts: (&str, &str), own: &str) -> Result<Settings, String> {
    let files = [(checkouts.0, checkouts.1.as_bytes()), ("p/judging.txt", own.as_bytes())];
    let test = format!("judging-{:?}", std::thread::current().id());
    Settings::read(problem, &folder(&test, &files).join("p"))
}

#[test]
fn the_checkouts_judge_is_for_each_added_program_that_names_none() {
    for (problem, own, judge, is_checkouts) in [
        (None, "", Some(&PTA), true),
        (None, "tolerance = 0.5\nanswers = many", Some(&PTA), true),
        (None, "judge = hydro", Some(&HYDRO), false),
        (None, "judge = pta", Some(&PTA), false),
        (Some(Problem::Vassals), "", None, false),
    ] {
        let found = below(problem, ("Judging.txt", "\u{feff}judge = PTA\r\n"), own).unwrap();
        assert_eq!((found.judge, found.has_checkouts_judge), (judge, is_checkouts), "{own}");
        assert_eq!(found.has_many_answers, own.contains("many"));
    }
}

#[test]
fn the_checkouts_file_takes_only_a_judge() {
    let advice = "would loosen every problem: put it in samples/PROGRAM/judging.txt";
    for (name, text, message) in [
        ("judging.txt", "judge = pta\ntolerance = 1e-6", format!(":2: tolerance {advice}")),
        ("judging.txt", "answers = many", format!(":1: answers {advice}")),
        ("judging.txt", "judge = poj", ":1: judge must be luogu".into()),
        ("judging.txt.txt", "judge = pta", " is not used: name it judging.txt".into()),
    ] {
        let fault = below(None, (name, text), "judge = luogu").unwrap_err();
        assert!(fault.contains(&format!("{name}{message}")), "{fault}");
        assert_eq!(below(Some(Problem::Vassals), (name, text), ""), Ok(Settings::default()));
    }
}

#[test]
fn only_an_added_leetcode_problem_may_have_no_samples() {
    for (problem, judge, may) in [
        (None, "leetcode", true),
        (None, "luogu", false),
        (Some(Problem::NQueens), "leetcode", false),
    ] {
        let dir =
            folder("judging-alone", &[("judging.txt", format!("judge = {judge}").as_bytes())]);
        let inputs = Suite::read(problem, &dir).map(|suite| suite.each().count());
        assert_eq!(inputs.ok(), may.then_some(1), "{judge}");
    }
}

#[test]
fn it_cannot_loosen_our_own_problems() {
    for text in [&b"answers = many"[..], b"tolerance = 0.5"] {
        let fault = read("judging-ours", Some(Problem::Vassals), "judging.txt", text).unwrap_err();
        assert!(fault.contains("judging.txt:1: ") && fault.contains(" cannot loosen"), "{fault}");
    }
}

#[test]
fn a_tolerance_is_absolute_or_relative_and_only_for_numbers() {
    for (expected, actual, matches) in [
        ("0.333333\n", "0.333333333", true),
        ("0.333333", "0.333334", true),
        ("0.333333", "0.3333345", false),
        ("1000000", "1000000.9", true),
        ("1000000", "1000001.1", false),
        ("0", "-0.0", true),
        ("1000000007", "1000000900", false),
        ("-1000000007", "-1000000008", false),
        (
            "100000000000000000000000000000000000000001",
            "100000000000000000000000000000000000000002",
            false,
        ),
        ("1000000007.0", "1000000900", true),
        ("0 7", "-0 +07", true),
        ("7", "-7", false),
        ("Case 1.0", "Case 1", true),
        ("Case 1.0", "case 1.0", false),
        ("1 2", "1", false),
        ("1", "1 2", false),
        ("1.0", "NaN", false),
        ("NaN", "1.0", false),
        ("1e308", "inf", false),
    ] {
        let accepts = Rule::Within(1e-6).accepts(expected.as_bytes(), actual.as_bytes());
        assert_eq!(accepts, matches, "{expected} {actual}");
    }
}

#[test]
fn only_close_fractions_differ_only_in_decimals() {
    for (actual, is_so) in [
        ("x 0.9999 7", true),
        ("x 1.25 7", true),
        ("x 1 7", true),
        ("x 1.0 07", false),
        ("x 2.0 7", false),
        ("x 1.0 8", false),
        ("y 1.1 7", false),
        ("x  1.0 7", false),
    ] {
        assert_eq!(
            Rule::Luogu.differ_only_in_decimals(b"x 1.0 7", actual.as_bytes()),
            is_so,
            "{actual}"
        );
    }
}

#[cfg(unix)]
#[test]
fn the_golden_tests_follow_it() {
    use crate::common::shared::samples::trials::Tester;
    for (judging, script, fault) in [
        ("", "echo 0.333333333", "as in `tolerance = 1e-6`"),
        ("tolerance = 1e-6", "echo 0.333333333", ""),
        ("tolerance = 1e-9", "echo 0.333333333", "past the tolerance of 1e-9"),
        ("", "echo '0.333333 '", ""),
        ("judge = pta", "echo '0.333333 '", "only in whitespace"),
        ("judge = leetcode\ntolerance = 1e-6", "echo 0.333333333", ""),
        ("judge = leetcode\ntolerance = 1e-6", "echo ' 0.333333'", "only in whitespace"),
        ("answers = many", "echo other", ""),
        ("answers = many", "echo", "it printed nothing"),
        ("", "echo other", "+other"),
        (
            "answers = many",
            "echo other; echo \"thread 'a' panicked at p.rs:3:1:\" >&2",
            "panicked at p.rs:3",
        ),
        ("", "echo 0.333333; echo \"thread 'a' panicked at p.rs:3:1:\" >&2", ""),
        ("tolerance = 1e-6", "printf 0.333333; head -c 2000000 /dev/zero | tr '\\0' 3", ""),
        ("", "echo 0.333333; head -c 17000000 /dev/zero >&2", ""),
        ("answers = many", "echo other; exit 3", "exit status: 3"),
    ] {
        let files = [("a.in", script), ("a.out", "0.333333"), ("judging.txt", judging)];
        let dir = folder("judging-followed", &files.map(|(name, text)| (name, text.as_bytes())));
        let suite = Suite::read(None, &dir).unwrap();
        let report =
            crate::common::check(&Tester::new("sh".as_ref(), &suite)).err().unwrap_or_default();
        assert!(
            report.contains(fault) && report.is_empty() == fault.is_empty(),
            "{script}: {report}"
        );
        assert!(!report.contains("answers = many"), "{report}");
    }
}
