//! The Rerun line means the same in each shell.

use crate::report::shell::Shell::{Posix, Windows};
use std::ffi::OsString;

#[test]
#[ignore = "needs pwsh"]
fn powershell_reads_each_word_back() {
    let words = [
        r"C:\My Files\a (1).cpp",
        "-std=c++98",
        "-DX=1.5",
        "-a.b",
        "a,b",
        "a&b;c",
        "it's",
        "@a",
        "--",
        "皇后",
    ];
    let line = Windows.line(&words.map(OsString::from));
    let mut pwsh = std::process::Command::new("pwsh");
    pwsh.args(["-NoProfile", "-Command", &format!("/usr/bin/printf '%s\\n' {line}")]);
    assert_eq!(String::from_utf8(pwsh.output().unwrap().stdout).unwrap(), words.join("\n") + "\n");
}

#[test]
fn a_word_is_quoted_only_if_its_shell_needs_that() {
    for (word, posix, windows) in [
        ("作业/a-1.cpp", "作业/a-1.cpp", "作业/a-1.cpp"),
        ("", "''", "\"\""),
        ("a b", "'a b'", "\"a b\""),
        ("it's", r"'it'\''s'", "\"it's\""),
        ("A=1", "'A=1'", "\"A=1\""),
        ("-std=c++98", "-std=c++98", "\"-std=c++98\""),
        (r"C:\a", r"'C:\a'", r"C:\a"),
    ] {
        assert_eq!(Posix.line(&[word.into()]), posix);
        assert_eq!(Windows.line(&[word.into()]), windows);
    }
}

#[cfg(unix)]
#[test]
fn sh_reads_control_characters_back_from_their_escapes() {
    for word in ["a\x1b[1m", "-n\t'\\n%s\u{85}7", "two\nlines"] {
        let line = Posix.line(&[word.into()]);
        assert!(!line.contains(char::is_control), "{line}");
        let run =
            std::process::Command::new("sh").args(["-c", &format!("printf %s {line}")]).output();
        assert_eq!(run.unwrap().stdout, word.as_bytes());
    }
}
