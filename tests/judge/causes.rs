//! A C or C++ failure gets its cause, with the sanitizers' libraries and without them.

use crate::c_and_cpp::with_first;
use crate::common::edited;
use crate::common::stand_in;
use crate::user_file::{line_of, right, Folder, SAMPLES};
use crate::verdict;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, is_match, starts_with};
use std::path::PathBuf;

const UNSET: &str = "a variable is used before it is set";

/// Like an old MinGW, it can neither link a sanitizer nor fill locals.
fn like_mingw(test: &str, compiler: &str) -> PathBuf {
    let script = format!(
        r#"case " $* " in *-ftrivial*) exit 1;; *" -c "*) ;; *-fsanitize*) exit 1; esac
        exec {compiler} "$@""#
    );
    stand_in(&format!("judge-mingw-{test}"), compiler, &script)
}

/// Judges a C file with each kind of compiler, neither of which may bring a warning of its own.
fn with_both(test: &str, expected: &str, source: &str, flags: &[&str]) -> [Assert; 2] {
    let folder = Folder::new(test, "c");
    ["gcc".into(), like_mingw(test, "gcc")].map(|compiler| {
        verdict(folder.command("luogu", source, flags).env("CC", compiler), expected).stderr("")
    })
}

fn c_with(statement: &str) -> String {
    edited(&right("p1240.c"), "    ways[0] = 1;", &format!("{statement}\n    ways[0] = 1;"))
}

#[test]
#[ignore = "needs gcc"]
fn unset_memory_is_a_warning_after_ac_and_a_cause_only_if_zeros_mend_it() {
    let local = edited(
        &c_with("int big[50000]; volatile int at = 9; n += big[at] == -16843010;"),
        "int ways[200];",
        "int ways[300];",
    );
    let allocated = format!(
        "#include <stdlib.h>\n{}",
        c_with("volatile char *p = malloc(500000); k += p[400000] != 0;")
    );
    for source in [&local, &allocated] {
        for run in with_both("unset", "AC", source, &SAMPLES) {
            run.stdout(starts_with(format!("Warning:\n  {UNSET}")));
        }
    }
    let wrong = edited(&local, "k < 2 * n", "k < 2 * n && n > 1");
    for run in with_both("unset", "WA", &wrong, &[]) {
        run.stdout(contains(format!("Also:\n  {UNSET}")).and(contains("Why").not()));
    }
    // Only the judged build has no checks, and there the memory is made to hold rubbish.
    let unlucky = c_with(
        "volatile char *p = malloc(500000);\n#ifdef __OPTIMIZE__\np[9] = 1;\n#endif\nk += 9 * !!p[9];",
    );
    for run in with_both("unset", "WA", &format!("#include <stdlib.h>\n{unlucky}"), &[]) {
        run.stdout(contains(format!("Why:\n  {UNSET}")).and(contains("scanf")));
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_wrong_or_random_answer_is_not_put_down_to_unset_memory() {
    let wrong = edited(&right("p1240.c"), "k < 2 * n", "k < 2 * n - 1");
    let random = format!("#include <unistd.h>\n{}", c_with("printf(\"%d\", getpid());"));
    for source in [wrong, random] {
        for run in with_both("set", "WA", &source, &[]) {
            run.stdout(contains("Why").not());
        }
    }
}

#[test]
#[ignore = "needs gcc"]
fn undefined_behaviour_gets_its_line_with_any_compiler() {
    for (statement, expected, what) in [
        ("volatile int at = -1, x = ways[at];", "AC", "index -1 out of bounds for int[200]"),
        ("volatile int x = 2147483647; x += n;", "AC", "signed integer overflow"),
        ("volatile int x = 0; k /= x;", "RE", "division by zero"),
        ("int *volatile p = (int *)64; *p = 1;", "RE", "invalid memory access"),
    ] {
        let source = c_with(statement);
        for run in with_both("line", expected, &source, &SAMPLES) {
            run.stdout(line_of(&source, statement).and(contains(what)));
        }
    }
}

#[test]
#[ignore = "needs gcc"]
fn an_inline_function_does_not_stop_the_checks() {
    let source =
        format!("inline int far() {{ return 200; }}\n{}", c_with("volatile int x = ways[far()];"));
    for run in with_both("inline", "AC", &source, &SAMPLES) {
        run.stdout(contains("index 200 out of bounds"));
    }
}

#[test]
#[ignore = "needs g++"]
fn an_index_past_a_container_gets_its_line_with_any_compiler() {
    let source =
        format!("#include <vector>\n{}", with_first("std::vector<bool> up(3); up[3] = true;"));
    let folder = Folder::new("container", "cpp");
    for compiler in ["g++".into(), like_mingw("container", "g++")] {
        let run = verdict(folder.command("luogu", &source, &SAMPLES).env("CXX", compiler), "AC");
        run.stdout(line_of(&source, "up[3]").and(contains("index 3, but container only holds 3")));
    }
}

#[test]
#[ignore = "needs gcc"]
fn leetcode_gives_re_for_an_overrun_with_any_compiler() {
    let source = edited(&right("queens.c"), "found = 0;", "found = 0; volatile int x = at[n];");
    let mut command = Folder::new("overrun", "c").command("leetcode", &source, &["--count"]);
    let run = verdict(command.env("CC", like_mingw("overrun", "gcc")), "RE");
    run.stdout(line_of(&source, "volatile").and(contains("totalNQueens(9)")));
}

#[test]
#[ignore = "needs g++"]
fn an_error_in_a_template_is_shown_with_the_users_line() {
    let source = "#include <algorithm>\nstruct P {} p[3];\nint main() {\n std::sort(p, p + 3); }";
    let run = Folder::new("template", "cpp").gets("CE", "luogu", source, &[]);
    run.stdout(line_of(source, "sort").and(contains("operator<")).and(contains("include/").not()));
}

#[test]
#[ignore = "needs gcc"]
fn likely_bugs_are_shown_after_a_failure_and_style_never() {
    let folder = Folder::new("warnings", "c");
    let untidy = c_with("int unused; long long x = 1; fprintf(stderr, \"%d\", x);");
    folder.gets("AC", "luogu", &untidy, &SAMPLES).stdout(starts_with("AC"));
    let source = edited(&untidy, "&n, &k", "&n, k");
    let run = folder.gets("RE", "luogu", &source, &[]);
    run.stdout(
        is_match(r"Also:\n.*\[-Wformat=\]")
            .unwrap()
            .and(line_of(&source, "scanf"))
            .and(contains("unused").not()),
    );
}

#[cfg(all(target_os = "linux", not(portable_runner)))]
#[test]
#[ignore = "needs gcc"]
fn the_checked_build_keeps_to_the_memory_limit() {
    let mark = crate::common::scratch("judge-allowance").join("reached");
    let hoard = format!("for (int i = 0; i < 1500; i++) {{ char *volatile p = malloc(1 << 20); memset(p, 1, 1 << 20); }} fopen({mark:?}, \"w\");");
    let source = format!("#include <stdlib.h>\n#include <string.h>\n{}", c_with(&hoard));
    Folder::new("allowance", "c").gets("MLE", "luogu", source, &["--memory-limit", "32"]);
    assert!(!mark.exists());
}

#[cfg(not(portable_runner))]
#[test]
#[ignore = "needs gcc"]
fn the_checked_build_has_twice_the_time() {
    // It waits past three times the limit, which needs no share of a busy CPU.
    let slow = "#ifdef __SANITIZE_ADDRESS__\npoll(0, 0, 3200);\n#endif\n";
    let overrun = c_with(&format!("{slow}volatile int at = 200, x = ways[at];"));
    let source = format!("#include <poll.h>\n{overrun}");
    let flags = ["--dir", "samples/vassals", "--time-limit", "1"];
    Folder::new("twice", "c").gets("AC", "luogu", source, &flags).stdout(contains("index 200"));
}

#[test]
#[ignore = "needs g++"]
fn a_function_that_needs_an_unusual_header_is_still_checked() {
    let source = "class Solution { public: int totalNQueens(int n) {\n\
        vector<bool> used(n); complex<double> unusual;\n\
        used[n] = true;\n\
        return 1; } };";
    let run = Folder::new("unusual", "cpp").gets("WA", "leetcode", source, &[]);
    run.stdout(line_of(source, "used[n]"));
}
