//! Each judge's rule for comparing output.

use crate::check::compare;
use crate::task::Task;

fn rule(task: Task, expected: &[u8], outputs: &[(&[u8], &str)]) {
    for (actual, verdict) in outputs {
        let given = compare(task, expected, actual)
            .map_or_else(|fault| fault.verdict.short_name(), |()| "AC");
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
