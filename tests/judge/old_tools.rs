//! Students' compilers, each played by a script around this machine's own.

use crate::common::stand_in;
use crate::common::{edited, scratch};
use crate::user_file::{line_of, right, Folder, SAMPLES};
use crate::{impossible, verdict, without_cargo};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::fs;
use std::path::Path;

#[test]
#[ignore = "needs g++"]
fn a_library_that_fails_from_cpp17_on_gets_cpp14() {
    let library = scratch("judge-mingw-8-library");
    let script = format!(r#"exec g++ -isystem {library:?} "$@""#);
    let mingw_8 = stand_in("judge-mingw-8", "g++", &script);
    fs::create_dir(library.join("bits")).unwrap();
    let header = library.join("bits/stdc++.h");
    let usual =
        ["iostream", "memory", "string", "vector"].map(|name| format!("#include <{name}>\n"));
    let broken = "#if __cplusplus >= 201703L\n#include <broken>\n#endif\n";
    fs::write(library.join("broken"), "#error broken\n").unwrap();
    fs::write(&header, broken.to_string() + &usual.concat()).unwrap();
    let folder = Folder::new("mingw 8", "cpp");
    let mut command = folder.command("leetcode", right("queens.cpp"), &["--count"]);
    verdict(command.env("CXX", &mingw_8), "AC");
    let mut command = folder.command("pta", "#include <bits/stdc++.h>\nint main() { oops; }", &[]);
    let run = verdict(command.env("CXX", &mingw_8), "CE").stdout(contains("broken").not());
    run.stdout(contains("oops").and(contains(" -std=c++14; PTA has g++ 11, with C++17")));

    fs::write(header, "#include <broken>\n").unwrap();
    impossible(&mut command, "even <bits/stdc++.h> alone does not compile here");
}

#[test]
#[ignore = "needs gcc"]
fn sanitizers_that_hang_are_left_out() {
    let hang = scratch("judge-hang-source").join("hang.c");
    fs::write(&hang, "__attribute__((constructor)) static void hang(void) { for (;;); }").unwrap();
    let script = format!(
        r#"case " $* " in *" -c "*) ;; *-fsanitize=address*) set -- "$@" {hang:?}; esac
        exec gcc "$@""#
    );
    let mut command = Folder::new("hang", "c").command("leetcode", right("queens.c"), &["--count"]);
    let run = verdict(command.env("CC", stand_in("judge-hang", "gcc", &script)), "AC");
    run.stderr(contains("sanitizers cannot run").count(1));
}

#[test]
#[ignore = "needs gcc"]
fn one_unknown_check_leaves_the_others() {
    let script = r#"case "$*" in *bounds*|*-fno-sanitize-recover=*|*-ftrivial*) exit 1; esac
        exec gcc "$@""#;
    let overflow = "volatile int x = 2147483647; x += n; ways[0] = 1;";
    let source = edited(&right("p1240.c"), "ways[0] = 1;", overflow);
    let mut command = Folder::new("gcc 4.9", "c").command("luogu", &source, &SAMPLES);
    let run = verdict(command.env("CC", stand_in("judge-gcc-4.9", "gcc", script)), "AC").stderr("");
    run.stdout(line_of(&source, "volatile").and(contains("signed integer overflow")));
}

#[test]
#[ignore = "needs gcc"]
fn a_compiler_gets_no_absolute_path_and_keeps_its_files_in_our_folder() {
    let script = r#"case " $*" in *" /"*) echo "cannot write there" >&2; exit 1; esac
        [ "$TMPDIR" -ef . ] && exec gcc "$@""#;
    let mut command = Folder::new("paths", "c").command("luogu", right("p1240.c"), &SAMPLES);
    verdict(command.env("CC", stand_in("judge-paths", "gcc", script)), "AC").stderr("");
}

#[test]
#[ignore = "needs gcc"]
fn mingw_gets_a_temporary_folder_whose_path_is_ascii_if_there_is_one() {
    // It must also leave nothing in the user's own folder, if it can do without that.
    let script = r#"[ "$1" = --version ] || ! (cd "$TMP" && pwd) | LC_ALL=C grep -q '[^ -~]' ||
            { echo "Cannot create temporary file in $TMP: No such file" >&2; exit 1; }
        [ "$TMP" = "$WANTED" ] && exec gcc "$@""#;
    let mingw = stand_in("judge-temporary-cc", "gcc", script);
    let base = std::env::temp_dir().join(format!("nonattacking-test-{}", std::process::id()));
    let [plain, chinese] = ["plain", "作业"].map(|name| base.join(name));
    let judge = |checkout: &Path, temporary: &Path, wanted: &Path| {
        fs::create_dir_all(temporary).unwrap();
        let command = Folder::new("temporary", "c").command("luogu", right("p1240.c"), &SAMPLES);
        let mut command = without_cargo(&command);
        command.env("CARGO_TARGET_DIR", checkout).env("CC", &mingw).env("WANTED", wanted);
        command.env("TMPDIR", temporary).env("TMP", temporary);
        command
    };
    verdict(&mut judge(&chinese, &plain, &plain), "AC");
    verdict(&mut judge(&plain, &chinese, ".".as_ref()), "AC");
    verdict(&mut judge(&plain, &plain, ".".as_ref()), "AC");
    impossible(&mut judge(&chinese, &chinese, ".".as_ref()), "set TMP to an ASCII path");
    fs::remove_dir_all(base).unwrap();
}

#[test]
#[ignore = "needs gcc and clang"]
fn a_bare_return_gets_each_judges_verdict_on_any_compiler() {
    // Like gcc 14, it refuses the file unless it is told not to.
    let script = r#"case "$*" in *-Wno-error=return-mismatch*) rule=;; *) rule=-Werror=return-type; esac
        exec gcc $(echo "$@" | sed s/-Wno-error=return-mismatch//) $rule"#;
    let gcc_14 = stand_in("judge-gcc-14", "gcc", script);
    let folder = Folder::new("bare return", "c");
    let source = "int f(void) {\n return; }\nint main(void) { f(); }";
    for compiler in ["gcc".as_ref(), "clang".as_ref(), gcc_14.as_os_str()] {
        let run = verdict(folder.command("luogu", source, &[]).env("CC", compiler), "CE");
        run.stdout(line_of(source, "return"));
        verdict(folder.command("pta", source, &[]).env("CC", compiler), "WA");
    }
    folder.gets("WA", "luogu", "int f(void) {}\nint main(void) { f(); }", &[]);
}

#[test]
#[ignore = "needs gcc"]
fn windows_only_code_gets_a_warning_where_the_judge_would_compile_it() {
    let folder = Folder::new("windows", "c");
    let headers = scratch("judge-windows-headers");
    fs::write(headers.join("Windows.h"), "#define scanf_s scanf\n").unwrap();
    fs::write(headers.join("conio.h"), "").unwrap();
    let on_windows = format!(r#"exec gcc -D_WIN32 -idirafter {headers:?} "$@""#);
    let mingw = stand_in("judge-windows", "gcc", &on_windows);
    let code = "#include <Windows.h>\n# include<conio.h>\nchar *format = \"%I64d\";\n";

    let source = code.to_string() + &edited(&right("p1240.c"), "scanf", "scanf_s");
    let run = verdict(folder.command("luogu", &source, &SAMPLES).env("CC", &mingw), "AC");
    let mut run = run.stdout(contains("the judges run Linux").count(4));
    for word in ["Windows.h", "conio.h", "I64d", "scanf_s"] {
        run = run.stdout(line_of(&source, word));
    }
    folder.gets("CE", "luogu", &source, &[]).stdout(contains("<windows.h> does not exist there"));

    let guarded = format!("#ifdef _WIN32\n{code}#endif\n// gets_s\n{}", right("p1240.c"));
    let run = verdict(folder.command("luogu", guarded, &SAMPLES).env("CC", &mingw), "AC");
    run.stdout(starts_with("AC"));
}
