//! What only Windows would show, tried on the judge's own modules.

#[allow(dead_code)]
#[path = "../../bin/judge/run/crash.rs"]
mod crash;
#[allow(dead_code)]
#[path = "../../bin/judge/report/shell.rs"]
mod shell;

use shell::Shell::Windows;
use std::ffi::OsString;

/// The codes are those of Microsoft's `ntstatus.h`.
#[test]
fn crashes_are_named() {
    for (code, name) in [
        (0xC00000FD_u32, "stack overflow"),
        (0xC0000005, "access violation"),
        (0xC0000094, "division by zero"),
    ] {
        assert_eq!(crash::meaning(code as i32), Some(name));
    }
    assert_eq!(crash::meaning(3), None);
}

#[test]
fn a_redirection_goes_through_cmd_unless_it_needs_quotes() {
    let redirect =
        |word: &str| Windows.redirect(&["./a.exe".into(), word.into()], r"target\作业.in".as_ref());
    assert_eq!(redirect("x").unwrap(), r#"cmd /c ".\a.exe x < target\作业.in""#);
    assert_eq!(redirect("x y"), None);
}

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
    assert_eq!(crate::common::stdout_of(&mut pwsh), words.join("\n") + "\n");
}
