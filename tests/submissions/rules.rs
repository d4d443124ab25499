//! Each judge's rule agrees with a plain reading of it, on every short text.

use crate::common::shared::judges::compare::{differ_only_in_whitespace, Rule};
use crate::common::shared::judges::diff::diff;
use crate::common::shared::judges::{self, LEETCODE};
use crate::common::shared::text::scan::with_lf;
use std::process::Command;

/// Every text of up to four of these characters.
fn texts(alphabet: &str) -> Vec<String> {
    let mut all = vec![String::new()];
    for shorter in 0.. {
        if all[shorter].len() == 4 {
            break;
        }
        all.extend(Vec::from_iter(alphabet.chars().map(|c| format!("{}{c}", all[shorter]))));
    }
    all
}

/// What is compared. For Hydro, this follows its script line by line.
fn plainly(rule: Rule, text: &str) -> Vec<&str> {
    let mut lines = Vec::from_iter(text.split('\n'));
    let (ends_the_text, ends_a_line): (&[char], &[char]) = match rule {
        Rule::Luogu | Rule::LeetCode(_) => (&[' ', '\r', '\0'], &[' ', '\r', '\0']),
        Rule::Hydro => (&['\r'], &[' ', '\r', '\t']),
        Rule::Pta => return text.strip_suffix('\n').unwrap_or(text).split('\n').collect(),
        Rule::Exact => return vec![text],
        _ => return text.split_whitespace().collect(),
    };
    while lines.last().is_some_and(|line| line.trim_end_matches(ends_the_text).is_empty()) {
        lines.pop();
    }
    lines.iter().map(|line| line.trim_end_matches(ends_a_line)).collect()
}

#[test]
fn each_rule_accepts_what_a_plain_reading_does() {
    let of_judges = judges::ALL.map(|judge| (judge.rule, "a \n"));
    let others = [
        (Rule::Luogu, "\0 \n\t"),
        (Rule::Hydro, "a \n\r"),
        (Rule::Hydro, "\t\n\x0b\x0c"),
        (Rule::Exact, "a \n"),
        (Rule::Words, "ab \n"),
        // Outside a list, LeetCode's is Luogu's.
        (Rule::LeetCode(None), ", \n\t"),
        (Rule::LeetCode(Some(0.1)), "\" \n\t"),
    ];
    for (rule, alphabet) in of_judges.into_iter().chain(others) {
        let texts = texts(alphabet);
        let all = Vec::from_iter(texts.iter().map(|text| (text.as_bytes(), plainly(rule, text))));
        for (a, plain_a) in &all {
            for (b, plain_b) in &all {
                assert_eq!(rule.accepts(a, b), plain_a == plain_b, "{rule:?} {a:?} {b:?}");
            }
        }
    }
}

#[test]
fn a_diff_shows_the_lines_that_a_plain_reading_refuses() {
    for rule in judges::ALL.map(|judge| judge.rule).into_iter().chain([Rule::LeetCode(Some(0.1))]) {
        let mut texts = texts("a \n");
        // To PTA, an empty text is one empty line. A diff has no such line to show.
        texts.retain(|text| rule != Rule::Pta || !text.is_empty());
        for (a, b) in texts.iter().flat_map(|a| texts.iter().map(move |b| (a, b))) {
            let (one, other) = (plainly(rule, a), plainly(rule, b));
            let last = one.len().max(other.len());
            let differs = |&number: &usize| match (one.get(number - 1), other.get(number - 1)) {
                (None, Some(&"")) | (Some(&""), None) => number == last || rule == Rule::Pta,
                (one, other) => one != other,
            };
            let expected = Vec::from_iter((1..=last).filter(differs).map(|it| it.to_string()));
            let diff = diff(rule, a.as_bytes(), b.as_bytes(), 9);
            let shown = diff.lines().filter_map(|line| line.strip_prefix("@@ line "));
            assert_eq!(Vec::from_iter(shown), expected, "{rule:?} {a:?} {b:?}");
        }
    }
}

#[test]
fn a_diff_shows_only_the_first_lines_and_a_long_one_where_it_differs() {
    let first_two = "\n@@ line 1\n-1\\n\n+5\\n\n@@ line 2\n-2\\n\n+6\\n\nmore lines that differ: 2";
    assert_eq!(diff(Rule::Luogu, b"1\n2\n3\n4\n", b"5\n6\n7\n8\n", 2), first_two);

    let long = "1 ".repeat(99);
    let [a, b] = [2, 3].map(|word| format!("{long}\n{long}{word} {long}\n"));
    for rule in [Rule::Luogu, Rule::Within(0.1)] {
        let diff = diff(rule, a.as_bytes(), b.as_bytes(), 1);
        assert!(diff.contains("1 2 1") && diff.contains("1 3 1") && diff.len() < 200, "{diff}");
    }
}

#[test]
fn with_a_tolerance_a_diff_shows_no_line_for_its_layout() {
    for (actual, shown) in [
        ("1\n2\n3\n4\n5\n7\n", "@@ line 3, and line 6 of the actual\n-5 6\\n\n+7\\n"),
        ("9\n2 3 4\n5 6\n", "@@ line 1\n-1 2\\n\n+9\\n"),
        ("1 9\n3\n4 5 6\n", "@@ line 1\n-1 2\\n\n+1 9\\n"),
        ("1 9\n3.01 4\n5 9\n", "@@ line 1\n-1 2\\n\n+1 9\\n\n@@ line 3\n-5 6\\n\n+5 9\\n"),
        ("1 2\n3 4\n", "@@ line 3\n-5 6\\n"),
        ("1 2\n3 4\n5\n", "@@ line 3, and line 4 of the actual\n-5 6\\n"),
    ] {
        let diff = diff(Rule::Within(0.1), b"1 2\n3 4\n5 6\n", actual.as_bytes(), 3);
        assert_eq!(diff.trim_start(), shown, "{actual:?}");
    }
}

#[test]
fn a_diff_gives_the_files_own_line_after_a_list_that_spans_lines_and_inside_it() {
    let expected = "[[1,2],\n [3,4],\n\n5]\n6\n7\n";
    for (actual, shown) in [
        ("[[1, 2], [3, 4], 5]\n0\n7\n", "5, and line 2 of the actual"),
        ("[[1, 2], [3, 0], 5]\n6\n7\n", "2, and line 1 of the actual"),
        ("[[1, 2], [3, 4], 0]\n6\n7\n", "4, and line 1 of the actual"),
        ("[[1, 2], [3, 4]]\n6\n7\n", "2, and line 1 of the actual"),
        ("[[1, 0], [3, 4], 5]\n6\n7\n", "1"),
        ("[\n[1, 2],\n[3, 4], 5\n]\n6\n0\n", "6"),
        ("[[1, 2], [3, 4], 5]\n6\n", "6, and line 3 of the actual"),
    ] {
        for rule in [Rule::LeetCode(None), Rule::LeetCode(Some(0.1))] {
            let diff = diff(rule, expected.as_bytes(), actual.as_bytes(), 3);
            let lines = diff.lines().filter_map(|line| line.strip_prefix("@@ line "));
            assert_eq!(Vec::from_iter(lines), [shown], "{actual:?}");
        }
    }
}

#[test]
fn on_leetcode_only_the_blanks_beside_a_lists_marks_do_not_count() {
    for (expected, actual, matches) in [
        ("[1,3,6]\n", "[1, 3, 6]\n", true),
        ("[[1,2],\n [3,4]]", "[ [1, 2]\t, [3, 4] ] \n", true),
        (r#"["a, b","c"]"#, r#"["a, b", "c"]"#, true),
        (r#"["a\"]","\\",1]"#, r#"["a\"]", "\\", 1]"#, true),
        (r#"["a,b"]"#, r#"["a, b"]"#, false),
        (r#"["a\",b"]"#, r#"["a\", b"]"#, false),
        (r#""[1,2]""#, r#""[1, 2]""#, false),
        ("[a b]", "[a  b]", false),
        ("[12]", "[1 2]", false),
        ("a good", "a   good", false),
        ("1,2", "1, 2", false),
        ("[1]", " [1]", false),
        ("[1]\n[2]", "[1][2]", false),
        ("[1],2", "[1], 2", false),
        ("a[b\n[1,2]", "a[b\n[1, 2]", true),
        ("a[b\n[1,2]", "a[ b\n[1,2]", false),
        ("[a", "[a ", true),
        (r#""a [1,2]"#, r#""a [1, 2]"#, false),
        (r#"[1,"a]"#, r#"[1, "a]"#, false),
    ] {
        for rule in [Rule::LeetCode(None), Rule::LeetCode(Some(1e-5))] {
            assert_eq!(rule.accepts(expected.as_bytes(), actual.as_bytes()), matches, "{actual}");
        }
    }
}

#[test]
fn on_leetcode_a_tolerance_is_for_each_number_outside_a_string() {
    for (expected, actual, matches) in [
        ("[3.00000,14.50000,0.33333]", "[3.0, 14.5, 0.3333333333]", true),
        ("2.00000", "2", true),
        ("[0.33333,1]", "[0.3334, 1]", false),
        ("[1000000007]", "[1000000008]", false),
        ("[1.0,2.0]", "[1.0]", false),
        (r#"["a 1.0 b"]"#, r#"["a 1.00 b"]"#, false),
    ] {
        let (one, other) = (expected.as_bytes(), actual.as_bytes());
        assert_eq!(LEETCODE.rule.within(1e-5).accepts(one, other), matches, "{actual}");
        assert!(!LEETCODE.rule.accepts(one, other), "{actual}");
    }
    assert!(LEETCODE.rule.differ_only_in_decimals(b"[0.50000,1]", b"[0.5, 1]"));
}

#[test]
fn whitespace_alone_is_told_from_the_rest() {
    let texts = texts("ab ");
    for a in &texts {
        for b in &texts {
            let expected = a.replace(' ', "") == b.replace(' ', "");
            assert_eq!(
                differ_only_in_whitespace(a.as_bytes(), b.as_bytes()),
                expected,
                "{a:?} {b:?}"
            );
        }
    }
}

#[test]
fn every_line_end_becomes_lf() {
    for text in texts("a\r\n") {
        let expected = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
        // The first replacement would make a new CRLF of this one.
        if !text.contains("\r\r\r\n") {
            assert_eq!(with_lf(text.clone().into()), expected.as_bytes(), "{text:?}");
        }
    }
}

/// The figures are from the sources that `docs/submitting.md` names.
#[test]
fn each_judge_is_as_its_sources_describe_it() {
    let rows = [
        ("Luogu", "1.88", 2024, None, Some("luogu"), Some(50_000), Rule::Luogu, [None; 3]),
        (
            "PTA",
            "1.79",
            2018,
            Some("--cfg=ONLINE_JUDGE"),
            Some("1"),
            Some(16_000),
            Rule::Pta,
            [None; 3],
        ),
        (
            "LeetCode",
            "1.88",
            2024,
            None,
            None,
            None,
            Rule::LeetCode(None),
            ["0.8", "1", "0.14"].map(Some),
        ),
        ("Hydro", "1.63", 2015, None, None, Some(131_072), Rule::Hydro, [None; 3]),
    ];
    assert_eq!(rows.len(), judges::ALL.len());
    for (judge, (name, rust, edition, cfg, variable, limit, rule, crates)) in
        judges::ALL.into_iter().zip(rows)
    {
        assert_eq!(
            (judge.name, judge.rust, judge.edition, judge.rule),
            (name, rust, edition, rule)
        );
        assert_eq!(["rand", "regex", "itertools"].map(|it| judge.version_of(it)), crates, "{name}");
        let flags = ["-Copt-level=2", "-Funstable-features"].into_iter().chain(cfg);
        assert_eq!(judge.flags(), Vec::from_iter(flags));

        let mut command = Command::new("rustc");
        judge.set_environment(&mut command);
        let set = ("ONLINE_JUDGE".as_ref(), variable.map(AsRef::as_ref));
        assert_eq!(Vec::from_iter(command.get_envs()), [set]);

        assert_eq!(judge.too_long(limit.unwrap_or(usize::MAX)), None, "{name}");
        if let Some(bytes) = limit.map(|limit| limit + 1) {
            let fault = judge.too_long(bytes).unwrap();
            assert!(fault.starts_with(&format!("has {bytes} bytes, which is past {name}'s")));
        }
    }
}
