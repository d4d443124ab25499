//! What a function's author is told of a wrong value.

use crate::check::returned::compare;
use crate::task::Task;

const NOT_BOARDS: &str = "this is not a list of boards, where a board is a list of strings";

fn told(task: Task, sizes: &[u16], returned: &str) -> String {
    compare(task, "f", sizes, &task.case(sizes).expected, returned.as_bytes())
        .expect_err(returned)
        .detail
}

#[test]
fn short_values_are_shown_whole() {
    for (returned, remark) in [
        ("[[]]", "illegal board []\nits number of rows is 0, not 1"),
        ("None", NOT_BOARDS),
        (r#"[[["Q"]]]"#, NOT_BOARDS),
        (r#"["Q"]"#, NOT_BOARDS),
        (r#"[["Q"],["Q"]]"#, r#"repeated board ["Q"]"#),
        (r#"[["Q","."]]"#, "illegal board [\"Q\",\".\"]\nits number of rows is 2, not 1"),
    ] {
        let expected = format!("f(1)\nexpected: [[\"Q\"]]\nreturned: {returned}\n{remark}");
        assert_eq!(told(Task::Boards, &[1], &format!("{returned}\n")), expected);
    }
}

#[test]
fn of_long_values_only_the_first_wrong_board_is_shown() {
    let board = r#"["Q....","..Q..","....Q","...Q.",".Q..."]"#;
    let expected =
        format!("f(5)\nillegal board {board}\nthe queens of rows 1 and 4 share a diagonal");
    assert_eq!(told(Task::Boards, &[5], &format!("[{board}]")), expected);
}

#[test]
fn the_call_that_failed_is_named() {
    assert_eq!(
        told(Task::Count, &[1, 4, 5], "1\r\n3\r\n13\r\n"),
        "f(4), call 2 of 3\nexpected: 2\nreturned: 3"
    );
    assert_eq!(told(Task::Count, &[4], ""), "f(4)\nthe program ended before the call returned");
}
