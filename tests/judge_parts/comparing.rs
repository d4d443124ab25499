//! Each judge's rule for comparing output.

use crate::check::almost::is_among_text;
use crate::check::compare;
use crate::shared::text::show;
use crate::task::Task;

fn rule(task: Task, expected: &[u8], outputs: &[(&[u8], &str)]) {
    for (actual, verdict) in outputs {
        let given =
            compare(task, expected, actual).map_or_else(|fault| fault.verdict.names().0, |()| "AC");
        assert_eq!(given, *verdict, "{}", actual.escape_ascii());
    }
}

#[test]
fn luogu_ignores_what_ends_a_line() {
    let luogu: [(&[u8], _); 9] = [
        (b"4\r", "AC"),
        (b"4\r \n", "AC"),
        (b"4\0\n", "AC"),
        (b"4\t\n", "WA"),
        (b"4  \r\n\n\n", "AC"),
        (b" 4\n", "WA"),
        (b"\n4\n", "WA"),
        (b"4\n44\n", "WA"),
        (b"", "WA"),
    ];
    rule(Task::Vassals, b"4\n", &luogu);
}

#[test]
fn pta_ignores_one_final_newline() {
    let pta: [(&[u8], _); 7] = [
        (b"12\n34", "AC"),
        (b"12\r\n34\r\n", if cfg!(windows) { "AC" } else { "PE" }),
        (b"12\n34\n\n", "PE"),
        (b"12 \n34\n", "PE"),
        (b"12\t\n34\n", "PE"),
        (b"12\n", "WA"),
        (b"12\n34\xff\n", "WA"),
    ];
    rule(Task::EightQueens, b"12\n34\n", &pta);
}

#[test]
fn leetcode_wants_values_in_any_layout() {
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
    rule(Task::Boards, b"[[\"Q\"]]\n", &leetcode);
    rule(Task::Boards, b"[]\n", &[(b"[[]]", "WA")]);
    rule(Task::Count, b"92\n", &[(b" 92", "AC"), (b"92.0", "WA"), (b"92 92", "WA")]);
}

#[test]
fn a_wrong_count_is_placed_by_its_word() {
    let fault = compare(Task::Count, b"1\n", b"1 solutions\n").unwrap_err();
    assert_eq!(
        fault.detail,
        "word 2 of the output\nexpected: (end of output)\nactual:   solutions"
    );
}

#[test]
fn a_character_that_looks_like_another_is_spelled_out() {
    for (task, expected, actual, shown) in [
        (Task::Vassals, "4", "４", "actual:   [full-width 4]"),
        (Task::Count, "4", "４", "actual:   [full-width 4]"),
        (Task::Boards, r#"[["Q"]]"#, r#"[["Ｑ"]]"#, r#"illegal board ["[full-width Q]"]"#),
        (Task::Boards, r#"[["Q"]]"#, "[[“Q”]]", r"actual:   \u{201c}Q"),
    ] {
        let detail = compare(task, expected.as_bytes(), actual.as_bytes()).unwrap_err().detail;
        assert!(detail.contains(shown), "{detail}");
    }
}

#[test]
fn an_answer_among_other_text_is_noticed() {
    for (expected, actual, is_there) in [
        ("4\n", "请输入 2 个数：4", true),
        ("1\n", "1 solutions\n", true),
        ("12\n34\n", "Answers:\r\n12\r\n34\r\n", true),
        ("4\n", "ways: 14", false),
        ("4\n", "-4", false),
        ("0\n", "4.0", false),
        ("1\n", "n=1: 7", false),
        ("4\n", "3 4", false),
    ] {
        assert_eq!(is_among_text(expected, actual.as_bytes()), is_there, "{actual}");
    }
}

#[test]
fn a_place_counts_lines_and_characters_from_1() {
    assert_eq!(show::place("[\n 皇后x".as_bytes(), 9), "line 2, column 4");
}

#[test]
fn a_line_is_cut_only_if_it_is_over_200_bytes() {
    let longest = "x".repeat(200);
    assert_eq!(show::block(longest.as_bytes()), longest);
    assert_eq!(show::block(format!("{longest}y").as_bytes()), longest + "…");
}

#[test]
fn output_may_be_1_mib_and_four_times_the_answer() {
    assert_eq!(Task::EightQueens.case(&[1, 1]).most_output(), 1_048_576 + 4 * "15863724\n".len());
}
