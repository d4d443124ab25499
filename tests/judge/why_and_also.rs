//! `Why` holds only what a run has shown to produce the failure. The rest is under `Also`.

use crate::c_and_cpp::with_first;
use crate::common::edited;
use crate::user_file::{line_of, right, Folder};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

fn only_also(clue: &str) -> impl Predicate<str> {
    contains("Why:").not().and(contains("Also:")).and(contains(clue))
}

#[cfg(unix)]
#[test]
fn an_exit_code_is_a_cause_and_text_around_a_number_is_a_guess() {
    use crate::script::{one_case, shell};
    let dir = one_case("judge-almost");
    let report = |script, verdict| crate::verdict(&mut shell(&dir, "60", script), verdict);
    report("echo 4; exit 1", "RE").stdout(contains("Why:\n  the answer is correct, but the exit"));
    report("echo 5; exit 1", "RE").stdout(contains("Why").not());
    report("echo debug: n = 4", "WA").stdout(only_also("likely has other text"));
}

#[test]
#[ignore = "needs g++"]
fn a_finding_is_the_cause_only_if_it_sets_the_failing_case_apart() {
    let folder = Folder::new("apart", "cpp");
    let always = with_first("static int few[9]; volatile int at = 9, unused = few[at];");
    let also_wrong = edited(&always, "k < 2 * n", "k < 2 * n - 1");
    folder.gets("WA", "luogu", also_wrong, &[]).stdout(only_also("index 9 out of bounds"));
    let prompts = edited(&always, "std::cout <<", "std::cout << \"ways: \" <<");
    let run = folder.gets("WA", "luogu", prompts, &[]);
    run.stdout(only_also("no prompt, and no label").and(contains("index 9 out")));

    let sometimes = "volatile int big = 2147483647, sum = big + (n == 2); k += sum < 0;";
    let overflows =
        edited(&right("p1240.cpp"), "ways[0] = 1;", &format!("ways[0] = 1; {sometimes}"));
    let run = folder.gets("WA", "luogu", &overflows, &[]);
    run.stdout(contains("Why:\n  我的 解.cpp:8: signed integer overflow"));
}

#[test]
#[ignore = "slow"]
fn an_overflow_in_rust_is_a_warning_after_ac_and_a_cause_after_a_failure() {
    let folder = Folder::new("overflow", "rs");
    let program = |body: &str| {
        let read = "let input = std::io::read_to_string(std::io::stdin()).unwrap();\n\
            let [n, k] = [0, 1].map(|at| input.split_whitespace().nth(at).unwrap().parse::<usize>().unwrap());";
        format!("fn main() {{\n{read}\n{body}\n}}")
    };
    let harmless = edited(
        &right("p1240.rs"),
        "fn main() {",
        "fn main() {\nlet _ = std::env::args().map(|_| 2u8).product::<u8>().pow(9);",
    );
    let run = folder.gets("AC", "luogu", &harmless, &["--quick"]);
    run.stdout(starts_with("Warning:").and(line_of(&harmless, "pow")).and(contains("overflow")));
    let wrong = program("println!(\"{}\", if k - 1 < 2 * n { 1 } else { 0 });");
    let run = folder.gets("WA", "luogu", wrong, &[]);
    run.stdout(contains("Why:\n  我的 解.rs:4: attempt to subtract with overflow"));
}

#[test]
#[ignore = "needs g++"]
fn a_finding_beside_a_limit_and_a_warning_are_not_causes() {
    let folder = Folder::new("beside", "cpp");
    let slow = with_first("static int few[9]; volatile int at = 9, unused = few[at]; while (at);");
    folder.gets("TLE", "luogu", slow, &["--time-limit", "2"]).stdout(only_also("index 9"));
    let silent = "int never_called(int) {}\nint main() {}";
    folder.gets("WA", "luogu", silent, &[]).stdout(only_also("-Wreturn-type"));
}

#[test]
#[ignore = "needs g++"]
fn what_only_a_checked_container_sees_is_no_runtime_error_on_leetcode() {
    let source = edited(
        &right("queens.cpp"),
        "at.resize(n);",
        "at.resize(n); vector<bool> used(n); used[n] = true;",
    );
    let run = Folder::new("bits", "cpp").gets("AC", "leetcode", &source, &["--count"]);
    run.stdout(starts_with("Warning:").and(line_of(&source, "resize")));
}

#[test]
#[ignore = "needs gcc"]
fn a_freopen_that_has_its_guard_is_not_told_to_add_one() {
    let source = "#include <stdio.h>\nint main(void) {\n#ifndef ONLINE_JUDGE\n\
        freopen(\"out\", \"w\", stdout);\n#endif\nputs(\"1\"); }";
    let run = Folder::new("guard", "c").gets("WA", "leetcode", source, &["--count"]);
    let cause =
        "我的 解.c:4: freopen is the cause: judges use standard input and output. Remove it";
    run.stdout(contains(format!("Why:\n  {cause}\nAlso:\n  no solveNQueens")));
}

#[test]
#[ignore = "needs g++"]
fn a_written_file_is_the_cause_only_if_it_holds_the_answer() {
    let folder = Folder::new("ofstream", "cpp");
    let writes = |what: &str| {
        format!("#include <fstream>\nint main() {{ std::ofstream(\"p.out\") << {what}; }}")
    };
    let clue = "it wrote the file p.out, and printed nothing";
    folder.gets("WA", "luogu", writes("1"), &[]).stdout(contains(format!("Why:\n  {clue}")));
    folder.gets("WA", "luogu", writes("7"), &[]).stdout(only_also(clue));
}

#[test]
#[ignore = "needs python3"]
fn only_c_and_cpp_have_a_sanitizers_report_taken_out() {
    let source = "raise ValueError('at 1:2: runtime error:' + ' too large')";
    let run = Folder::new("traceback", "py").gets("RE", "luogu", source, &[]);
    run.stdout(contains("ValueError: at 1:2: runtime error: too large\n"));
}
