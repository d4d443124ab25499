//! What is read from a report of undefined behaviour. They are cut down from real ones.

use crate::languages::c_family::sanitizers::{finding, remove_report};
use crate::languages::program::Class;

const TRACE: &str = "    #0 0x1 in f /usr/include/c++/12/vector:4\n    #1 0x2 in go /tmp/a.cpp:6\n";

#[test]
fn a_report_gives_its_cause_and_the_users_line() {
    let abort = format!("==1==ERROR: AddressSanitizer: ABRT on unknown address\n{TRACE}");
    let subscript = "Error: attempt to subscript container with out-of-bounds index 1, but \ncontainer only holds 1 elements.\n\nObjects:\n";
    let said = "attempt to subscript container with out-of-bounds index 1, but container only holds 1 elements";
    for (report, what, class) in [
        ("a.cpp:6:9: runtime error: index 61 out of bounds for type 'int [60]'\n".into(), "index 61 out of bounds for int[60]", Class::Undefined),
        ("a.cpp:6:1: runtime error: load of misaligned address 0x7f01 here\n".into(), "load of misaligned address … here", Class::Undefined),
        (format!("==1==ERROR: AddressSanitizer: heap-buffer-overflow on 0x1\n{TRACE}"), "heap buffer overflow", Class::Undefined),
        (format!("==1==ERROR: AddressSanitizer: stack-overflow on 0x1\n{TRACE}"), "stack overflow", Class::StackOverflow),
        ("\r\na.cpp:6:1: runtime error: a shift is too large\r\n".into(), "a shift is too large", Class::Undefined),
        (abort.clone(), "aborted here", Class::Other),
        ("judge-crash: SEGV 1a 2b\n??:0\nC:/x/a.cpp:6 (discriminator 1)\n".into(), "invalid memory access", Class::Undefined),
        (format!("/usr/include/c++/12/debug/vector:442:\nIn function:\n    f\n\n{subscript}{abort}"), said, Class::Other),
        (format!("C:/mingw/include/c++/5.3.0/debug/vector:406:e{}judge-crash: ABRT 1\r\na.cpp:6\r\n", &subscript[1..]), said, Class::Other),
        (format!("/usr/include/c++/12/bits/basic_string.h:12: basic_string::operator[](n): Assertion 'p <= size()' failed.\n{abort}"), "an index is out of range for a string", Class::Other),
    ] {
        let stderr = format!("their own: runtime error: line\n{report}");
        let found = finding(&stderr, "a.cpp").expect(&report);
        assert_eq!((found.text, found.class), (format!("a.cpp:6: {what}"), class));
        let mut rest = stderr;
        remove_report(&mut rest);
        assert_eq!(rest, "their own: runtime error: line\n");
    }
}

#[test]
fn where_memory_came_from_is_not_where_it_was_touched() {
    let report = format!(
        "==1==ERROR: AddressSanitizer: heap-use-after-free\n    #0 in ours\n\nfreed here:\n{TRACE}"
    );
    assert!(finding(&report, "a.cpp").unwrap().text.ends_with("whose memory is from this line"));
    assert_eq!(finding("a.cpp:6: their own error: x\n", "a.cpp"), None);
}
