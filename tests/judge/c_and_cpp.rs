//! What goes wrong only in C and C++: undefined behaviour, `freopen` and dialects.

use crate::common::edited;
use crate::user_file::{line_of, right, Folder, SAMPLES};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

pub fn with_first(statement: &str) -> String {
    edited(&right("p1240.cpp"), "int main() {\n", &format!("int main() {{\n{statement}\n"))
}

#[test]
#[ignore = "needs g++"]
fn a_failing_case_gets_its_line() {
    let folder = Folder::new("line", "cpp");
    let source = edited(&right("p1240.cpp"), "k < 2 * n ? ways[k] : 0", "ways[k]");
    let run = folder.gets("RE", "luogu", edited(&source, "ways[k]", "ways[k * 9999999]"), &[]);
    run.stdout(
        line_of(&source, "cout").and(contains(": index 9999999 out of bounds for int[200]\n")),
    );

    let source = with_first(
        "struct F { static int f(volatile int x) { return x < 0 ? 0 : f(x) * f(x); } }; F::f(1);",
    );
    let run = folder.gets("RE", "luogu", &source, &["-O0"]);
    run.stdout(line_of(&source, "struct F").and(contains(": stack overflow\n")));
}

#[test]
#[ignore = "needs g++"]
fn an_overrun_that_passes_is_a_warning_on_luogu_and_a_runtime_error_on_leetcode() {
    let overrun = with_first("int small[60]; volatile int at = 61; int unused = small[at];");
    let run = Folder::new("passes", "cpp").gets("AC", "luogu", &overrun, &["--quick"]);
    let run = run.stdout(starts_with("Warning:").and(line_of(&overrun, "small")));
    run.stdout(contains("index 61 out of bounds for int[60]"));

    let unended = edited(
        &right("queens.c").replace("totalNQueens", "total"),
        "calloc(n + 1, 1)",
        "malloc(n)",
    );
    let run = Folder::new("passes", "c").gets("RE", "leetcode", &unended, &[]);
    run.stdout(line_of(&unended, "memset").and(contains("heap buffer overflow")));
}

#[test]
#[ignore = "needs g++"]
fn freopen_is_named_only_if_it_is_the_cause() {
    let folder = Folder::new("freopen", "cpp");
    for call in [r#"freopen("p.in", "r", stdin);"#, r#"freopen("p.out", "w", stdout);"#] {
        let source =
            with_first(&format!("#ifdef LOCAL\nfreopen(\"x\", \"r\", stdin);\n#endif\n{call}"));
        let run = folder.gets("WA", "luogu", &source, &[]);
        run.stdout(line_of(&source, call).and(contains("freopen is the cause")));
    }
    let guarded =
        with_first("#ifndef ONLINE_JUDGE\nfreopen(\"p.in\", \"r\", stdin);\n#endif\nreturn 0;");
    let of_stderr = with_first(r#"freopen("log", "w", stderr); return 0;"#);
    let never_called = with_first(r#"if (ways[0]) freopen("p.in", "r", stdin); return 0;"#);
    for source in [guarded, of_stderr, never_called] {
        folder.gets("WA", "luogu", source, &[]).stdout(contains("freopen is").not());
    }
}

#[test]
#[ignore = "needs g++"]
fn flags_and_variables_reach_the_compiler() {
    let folder = Folder::new("flags", "cpp");
    let modern = with_first("auto unused = [] {};");
    folder.gets("CE", "luogu", &modern, &["-std=c++98"]).stdout(line_of(&modern, "auto"));
    crate::verdict(folder.command("luogu", &modern, &[]).env("CXX", "g++ -std=c++98"), "CE");
    let dialect = with_first("static_assert(__cplusplus == 201402, \"Luogu's\");");
    folder.gets("AC", "luogu", &dialect, &SAMPLES);
    folder.gets("CE", "pta", &dialect, &[]);
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++"]
fn an_old_compiler_without_sanitizers_still_judges() {
    let script = r#"for flag; do case $flag in -fsanitize*|-std=c++2?) exit 1; esac; done
        exec g++ "$@""#;
    let old = crate::common::stand_in("judge-old-compiler", "g++", script);
    let mut command = Folder::new("old", "cpp").command("leetcode", right("queens.cpp"), &[]);
    let run = crate::verdict(command.env("CXX", &old), "AC");
    run.stderr(contains("no sanitizers").count(1));
}

#[cfg(unix)]
#[test]
#[ignore = "needs gcc"]
fn stdin_can_be_mapped() {
    let source =
        edited(&right("p1240.c"), "scanf(", "sscanf(mmap(0, 64, PROT_READ, MAP_PRIVATE, 0, 0), ");
    Folder::new("mmap", "c").gets(
        "AC",
        "luogu",
        format!("#include <sys/mman.h>\n{source}"),
        &SAMPLES,
    );
}

#[test]
#[ignore = "needs g++"]
fn the_largest_cases_are_among_those_checked_after_ac() {
    let source = edited(
        &right("p1240.cpp"),
        "    ways[0] = 1;",
        "ways[0] = 1; volatile int seen = ways[k == 19801 ? 200 : 0];",
    );
    let run = Folder::new("largest", "cpp").gets("AC", "luogu", &source, &["--quick"]);
    run.stdout(line_of(&source, "seen").and(contains("on the input 100 19801")));
}

#[test]
#[ignore = "needs g++"]
fn an_abort_gets_its_line() {
    let source = with_first("std::string().at(1);");
    let run = Folder::new("abort", "cpp").gets("RE", "luogu", &source, &[]);
    run.stdout(
        line_of(&source, ".at(").and(contains(": aborted here\n")).and(contains("out_of_range")),
    );
}

#[test]
#[ignore = "needs gcc"]
fn only_luogu_is_said_to_refuse_a_request_to_optimise() {
    let folder = Folder::new("pragma", "c");
    let right = right("p1240.c");
    for request in ["#pragma GCC optimize(2)\n", "__attribute__((optimize(\"O3\"))) void f() {}\n"]
    {
        let run = folder.gets("AC", "luogu", format!("\n{request}{right}"), &SAMPLES);
        run.stdout(contains("我的 解.c:2: Luogu refuses"));
    }
    folder
        .gets("WA", "pta", format!("#pragma GCC optimize(2)\n{right}"), &[])
        .stdout(contains("refuses").not());
    let guarded =
        format!("#ifndef ONLINE_JUDGE\n#pragma GCC optimize(2)\n#endif\nint optimize;\n{right}");
    folder.gets("AC", "luogu", guarded, &SAMPLES).stdout(starts_with("AC"));
}

#[cfg(unix)]
#[test]
#[ignore = "needs gcc"]
fn an_undeclared_function_gets_each_judges_verdict_on_any_compiler() {
    let script = r#"exec gcc -Werror=implicit-function-declaration "$@""#;
    let strict = crate::common::stand_in("judge-strict-compiler", "gcc", script);
    let folder = Folder::new("undeclared", "c");
    let source = "int main(void) { return puts(\"0\") < 0; }";
    for compiler in ["gcc".as_ref(), strict.as_os_str()] {
        crate::verdict(folder.command("luogu", source, &[]).env("CC", compiler), "CE");
        crate::verdict(folder.command("pta", source, &[]).env("CC", compiler), "WA");
    }
}

#[test]
#[ignore = "needs clang++ and libc++"]
fn the_header_of_all_headers_is_supplied_to_a_library_that_lacks_it() {
    let source = format!(
        "#include <bits/stdc++.h>\nstd::map<int, std::bitset<9>> unused;\n{}",
        right("p1240.cpp")
    );
    let mut command = Folder::new("libc++", "cpp").command("luogu", source, &SAMPLES);
    crate::verdict(command.env("CXX", "clang++ -stdlib=libc++"), "AC");
}

#[test]
#[ignore = "needs gcc"]
fn cpp_in_a_c_file_is_named() {
    let folder = Folder::new("misnamed", "c");
    for (problem, file) in [("luogu", "p1240.cpp"), ("leetcode", "queens.cpp")] {
        folder.gets("CE", problem, right(file), &[]).stdout(contains("likely C++"));
    }
    let broken = "// Not std::cout.\nint main(void) { oops }";
    folder.gets("CE", "luogu", broken, &[]).stdout(contains("likely C++").not());
}
