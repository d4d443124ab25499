//! What is kept of a compiler's messages. They are cut down from gcc 12's, clang 14's and rustc's.

use crate::languages::c_family::messages::{errors, likely_bugs};
use crate::languages::messages::blames;
use crate::languages::python::python2;
use crate::languages::rust::without_driver;

const SOURCE: &str = "one\nsort(a, b);\n";

#[test]
fn an_error_in_a_library_is_put_at_the_users_line() {
    let gcc = "In file included from /inc/algo.h:71,\n                 from a.cpp:1:\n\
        /inc/ops.h: In instantiation of 'less':\n/inc/algo.h:18:14:   required from 'sort'\n\
        a.cpp:2:6:   required from here\n/inc/ops.h:45:23: error: no operator<\n   45 | x < y\n\
        /inc/it.h:12:5: note: candidate: 'z'\n";
    let clang = "In file included from a.cpp:1:\nC:\\inc\\ops.h:45:23: error: no operator<\n  x < y\n\
        /inc/algo.h:16:6: note: in instantiation of 'sort'\n./a.cpp:2:2: note: in instantiation of 'sort'\n";
    let expected = "a.cpp:2: error: no operator<\n    2 | sort(a, b);\n      | (the error is in library code that this line uses)";
    for messages in [gcc, clang] {
        assert_eq!(errors(&messages.repeat(2), "a.cpp", SOURCE), expected);
    }
}

#[test]
fn a_library_error_that_no_line_led_to_is_shown_only_if_it_is_the_first() {
    let library = "/inc/ops.h:45:23: error: theirs\n";
    let own = "a.cpp:1:1: error: e\n";
    for (messages, expected) in [
        (format!("{library}{own}"), format!("{library}{own}")),
        (format!("{own}{library}"), own.into()),
    ] {
        assert_eq!(errors(&messages, "a.cpp", SOURCE), expected.trim_end());
    }
}

#[test]
fn the_users_errors_are_shown_without_warnings_or_our_driver() {
    let messages = "In file included from judge_driver.h:5:\na.cpp:1:1: warning: w\n    1 | one\n\
        a.cpp: In function 'f':\na.cpp:2:1: error: e\n    2 | sort\na.cpp:1:1: note: n\n\
        judge_driver.h:9:1: error: follows\n";
    assert_eq!(
        errors(messages, "a.cpp", SOURCE),
        "a.cpp:2:1: error: e\n    2 | sort\na.cpp:1:1: note: n"
    );
    let rustc =
        "error: e\n --> a.rs:1:1\n1 | x\n  |\n ::: judge_driver.rs:3:1\n3 | ours\nhelp: h\n";
    assert_eq!(without_driver(rustc), "error: e\n --> a.rs:1:1\n1 | x\n  |\nhelp: h\n");
}

#[test]
fn only_an_error_in_our_call_blames_the_driver() {
    for (messages, expected) in [
        ("judge_driver.h:9:1: error: private\na.cpp:1:1: note: here", true),
        ("error[E0061]: arguments\n --> judge_driver_51.rs:1:1", true),
        ("In file included from judge_driver.h:5:\na.cpp:1:1: error: e", false),
        ("error: e\n --> a.rs:1:1\n ::: judge_driver.rs:3:1", false),
        ("judge_driver.c:(.text+0x1): undefined reference\ncollect2: error: ld", false),
    ] {
        assert_eq!(blames(messages, "judge_driver"), expected, "{messages}");
    }
}

#[test]
fn python_2_is_suspected_only_for_its_usual_errors() {
    for (message, is_suspected) in [
        ("SyntaxError: Missing parentheses in call to 'print'.", true),
        ("TypeError: 'range' object does not support item assignment", true),
        ("IndexError: list index out of range", false),
    ] {
        assert_eq!(python2::hint(message).is_some(), is_suspected, "{message}");
    }
}

#[test]
fn only_the_first_likely_bugs_in_the_users_file_are_kept() {
    let messages = "a.c:1:1: warning: unused variable [-Wunused-variable]\n\
        lib.h:2:1: warning: theirs [-Wformat=]\n\
        a.c:3:1: warning: suggest parentheses around '-' inside '<<' [-Wparentheses]\n\
        a.c:4:1: warning: suggest parentheses around assignment used as truth value [-Wparentheses]\n\
        a.c:5:1: warning: main [-Wmain]\n    5 | void main\n\
        a.c:6:1: warning: scanf [-Wformat=]\na.c:7:1: warning: one too many [-Wformat]\n";
    let lines = Vec::from_iter(likely_bugs(messages, "a.c").iter().map(|bug| bug[..5].to_string()));
    assert_eq!(lines, ["a.c:4", "a.c:5", "a.c:6"]);
}
