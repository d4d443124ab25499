//! The solution is found wherever its author put it, and nothing is passed over in silence.

use crate::common::{edited, scratch};
use crate::user_file::{line_of, right, Folder};
use assert_cmd::assert::{Assert, OutputAssertExt};
use predicates::prelude::*;
use predicates::str::{contains, is_match, starts_with};

/// OEIS A000170, from n = 1.
const COUNTS: &str = "1, 0, 0, 2, 10, 4, 40, 92, 352";

/// Judges `source`, in which `COUNTS` stands for those numbers.
fn gets(verdict: &str, test: &str, extension: &str, source: &str, flags: &[&str]) -> Assert {
    Folder::new(test, extension).gets(verdict, "leetcode", source.replace("COUNTS", COUNTS), flags)
}

fn one_warning(changes: &[&str]) -> impl Predicate<str> {
    let list = format!("before you paste this into LeetCode:\n    {}\n", changes.join("\n    "));
    contains("Warning:").count(1).and(contains(list))
}

#[test]
fn a_private_rust_function_in_a_module_is_judged() {
    let source = "mod a { mod b { struct Solution; impl Solution {
        fn total_n_queens(n: i32) -> i32 { [COUNTS][n as usize - 1] } } } }
        fn main() {}";
    gets("AC", "module", "rs", source, &[]).stdout(one_warning(&[
        "take out struct Solution (line 1)",
        "take out main (line 3)",
        "move total_n_queens from a::b::Solution to a top-level Solution",
    ]));
}

#[test]
#[ignore = "slow"]
fn a_rust_function_with_other_types_is_judged_and_told_leetcodes() {
    let told = "give total_n_queens LeetCode's types: \
        impl Solution { pub fn total_n_queens(n: i32) -> i32 }";
    for types in ["(n: usize) -> i32", "(n: i32) -> u64"] {
        let source = right("queens.rs").replace("total_n_queens", "total")
            + &format!(
                "impl Solution {{ pub fn total_n_queens{types} {{ Self::total(n as _) as _ }} }}"
            );
        gets("AC", "types", "rs", &source, &[]).stdout(one_warning(&[told]));
    }
}

#[test]
#[ignore = "slow"]
fn a_rust_file_may_be_kept_as_in_a_repository() {
    let source = format!(
        "//! A.\n#![allow(dead_code)]\nstruct Solution;\n{}fn main() {{}}",
        right("queens.rs")
    );
    let run = gets("AC", "repository", "rs", &source, &[]);
    run.stdout(contains("Warning:").count(1).and(contains("AC n_queens").count(2)));
    let unknown = "impl Solution { pub fn total_n_queens(n: i32) -> i32 { Self::go(n) } }";
    gets("CE", "repository", "rs", unknown, &[]).stdout(line_of(unknown, "go"));
    let with_crate = format!("use itertools::Itertools;\n{}", right("queens.rs"));
    gets("CE", "repository", "rs", &with_crate, &[]).stdout(contains("itertools"));
}

#[test]
#[ignore = "slow"]
fn a_rust_file_may_name_its_own_items_from_the_crates_root() {
    let source = "mod table { pub const ALL: [i32; 9] = [COUNTS]; use crate::Solution; }
        const NOTE: &str = \"{ crate::\n\";
        use crate::table::ALL;
        use crate::Solution;
        fn get(n: i32) -> i32 { ALL[n as usize - 1] }
        impl Solution { pub fn total_n_queens(n: i32) -> i32 { crate::get(n) } }";
    gets("AC", "paths", "rs", source, &[]).stdout(starts_with("AC"));
    let run = gets("CE", "paths", "rs", &edited(source, "crate::get", "crate::got"), &[]);
    run.stdout(contains("{ crate::got(n) }"));
}

#[test]
#[ignore = "needs gcc and node"]
fn a_helper_at_leetcodes_own_place_does_not_hide_a_program() {
    let c = "#include <stdio.h>\nint all[] = {COUNTS};\nint totalNQueens(int n) { return all[n]; }
        int main(void) { printf(\"%d\", totalNQueens(getchar() - '1')); }";
    let javascript = "function totalNQueens(n) { return [COUNTS][n]; }
        console.log(totalNQueens(require('fs').readFileSync(0, 'utf8') - 1));";
    for (extension, source) in [("c", c), ("js", javascript)] {
        let run = gets("AC", "helper", extension, source, &["--count"]);
        run.stdout(starts_with("AC n_queens --count: 9"));
    }
    // If the function answers as LeetCode asks, the rest is test code.
    let function = edited(&edited(c, "all[n]", "all[n - 1]"), "'1'", "'0'");
    gets("AC", "helper", "c", &function, &["--count"]).stdout(contains("take out main"));
}

#[test]
#[ignore = "slow"]
fn a_program_with_a_helper_of_leetcodes_name_is_still_a_program() {
    let source = "fn total_n_queens(n: usize) -> usize { [COUNTS][n] }
        fn main() {
            let n: usize = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();
            println!(\"{}\", total_n_queens(n - 1));
        }";
    gets("AC", "helper", "rs", source, &["--count"]).stdout(starts_with("AC n_queens --count: 9"));
}

#[test]
#[ignore = "needs g++"]
fn a_free_cpp_function_is_judged_beside_a_main_with_no_return() {
    let source = "#if 0\nstruct Old { int totalNQueens(int n) { return 0; } };\n#endif
        namespace a { int totalNQueens(int n = 8) { return vector<int>{COUNTS}[n - 1]; } }
        int main() { cout << a::totalNQueens(); }";
    let run = gets("AC", "free", "cpp", source, &[]).stdout(contains("several").not());
    run.stdout(one_warning(&[
        "take out main (line 5)",
        "move totalNQueens from a to a top-level Solution",
    ]));
}

#[test]
#[ignore = "needs g++"]
fn a_private_cpp_helper_is_left_out() {
    let source = "struct Base { int totalNQueens(int n) { return solveNQueens(n).size(); }
        private: vector<vector<string>> solveNQueens(int n) { return vector<vector<string>>(vector<int>{COUNTS}[n - 1]); } };
        class Solution : public Base {};
        #ifdef LOCAL\nint main() {}\n#endif";
    let run = gets("AC", "private", "cpp", source, &[]);
    run.stdout(contains("solveNQueens was not judged").and(contains("paste").not()));
}

#[test]
#[ignore = "needs g++"]
fn cpp_is_held_to_leetcodes_rules() {
    let unused =
        edited(&right("queens.cpp"), "public:", "char unused(int x) { if (x) return 1; }\npublic:");
    gets("CE", "rules", "cpp", &unused, &[]).stdout(line_of(&unused, "unused"));
    let used = "struct Solution { int totalNQueens(int n) { if (n < 10) return vector<int>{COUNTS}[n - 1]; } };";
    gets("CE", "rules", "cpp", used, &[]).stdout(contains("return-type"));
    let overflow =
        edited(&right("queens.cpp"), "at.resize(n);", "at.resize(n); cout << n * 500000000;");
    let run = gets("RE", "rules", "cpp", &overflow, &["--count"]);
    run.stdout(
        line_of(&overflow, "resize").and(contains("totalNQueens(5)")).and(contains("overflow")),
    );
}

#[test]
#[ignore = "needs gcc"]
fn c_is_told_what_to_change() {
    let with_main = right("queens.c") + "int main(void) { int sum = INT_MAX; }";
    gets("AC", "change", "c", &with_main, &[]).stdout(one_warning(&["take out main (line 35)"]));
    let overflow =
        edited(&right("queens.c"), "found = 0;", "found = 0; volatile int x = n * 500000000;");
    gets("RE", "change", "c", &overflow, &["--count"]).stdout(contains("signed integer overflow"));
    let old = "char ***solveNQueens(int n, int *returnSize) { return 0; }";
    let run = gets("CE", "change", "c", old, &[]);
    run.stdout(
        line_of(old, "solve")
            .and(contains("with LeetCode's parameters"))
            .and(contains("int** returnColumnSizes)")),
    );
    let unclosed = "int totalNQueens(int n) {\n if (n) {\n return 1;\n}";
    gets("CE", "change", "c", unclosed, &[]).stdout(contains("我的 解.c:4:"));
    let undefined = "int go(int);\nint totalNQueens(int n) { return go(n); }";
    gets("CE", "change", "c", undefined, &[]).stdout(contains("undefined reference to `go'"));
}

#[test]
#[ignore = "needs javac"]
fn a_java_class_may_be_anywhere_and_have_any_name() {
    let method = "int totalNQueens(int n) { return new int[]{COUNTS}[n - 1]; }";
    let inner = format!(
        "public class P52 {{ private class A {{ {method} }} static class B {{ {method} }} }}"
    );
    let run = gets("AC", "nested", "java", &inner, &[]);
    let run = run.stdout(one_warning(&["move totalNQueens from P52.A to a top-level Solution"]));
    run.stdout(contains("several solutions. The one judged is totalNQueens of P52.A"));
    let private = format!("class Solution {{ private static {method} }}");
    gets("AC", "nested", "java", &private, &[]).stdout(one_warning(&["make totalNQueens public"]));
    let helper = format!(
        "class Solution {{ {method} private List<int[]> solveNQueens(int n) {{ return null; }} }}"
    );
    gets("AC", "nested", "java", &helper, &[]).stdout(contains("n_queens:").not());
    let pair = format!("class Solution {{ Pair<Integer, Integer> last; {method} }}");
    gets("CE", "nested", "java", &pair, &[]).stdout(contains("class Pair"));
}

#[test]
#[ignore = "needs python3"]
fn python_methods_of_every_kind_are_judged() {
    let body = "    return [COUNTS][n - 1]\n";
    for head in [
        "@staticmethod\n  def totalNQueens(n):",
        "@classmethod\n  def totalNQueens(cls, n):",
        "def totalNQueens(self, n=8):",
        "@cache\n  def totalNQueens(self, n):",
    ] {
        gets("AC", "methods", "py", &format!("class Solution:\n  {head}\n{body}"), &[])
            .stdout(starts_with("AC"));
    }
    let wrong_52 = edited(
        &right("queens.py"),
        "def totalNQueens(self, n: int) -> int:\n        return len(self.solveNQueens(n))",
        "@staticmethod\n    def totalNQueens(n): return n",
    );
    gets("WA", "methods", "py", &wrong_52, &[]).stdout(starts_with("AC n_queens:"));
    let twice = format!("class Solution:\n  def totalNQueens(self, n): pass\nclass Solution:\n  def totalNQueens(self, n):\n{body}");
    gets("AC", "methods", "py", &twice, &[])
        .stdout(contains("The one judged is totalNQueens of Solution at line 4"));
    let uncallable = format!(
        "class Solution:\n  def solveNQueens(n): pass\n  def totalNQueens(self, n):\n{body}"
    );
    let run = gets("AC", "methods", "py", &uncallable, &[]);
    run.stdout(line_of(&uncallable, "solveN").and(contains("solveNQueens was not judged")));
}

#[test]
#[ignore = "needs python3 and node"]
fn test_code_that_reads_stdin_fails_no_right_solution() {
    let python = "class Solution:\n  def totalNQueens(self, n): return [COUNTS][n - 1]\n";
    let javascript = "var totalNQueens = (n) => [COUNTS][n - 1];\n";
    for (extension, source) in [
        ("py", format!("{python}print(Solution().totalNQueens(int(sys.stdin.read())))")),
        ("py", format!("{python}a, b = input(), input()")),
        ("js", format!("{javascript}JSON.parse(require('fs').readFileSync(0) + ',')")),
    ] {
        let run = gets("AC", "stdin", extension, &source, &[]);
        run.stdout(one_warning(&["take out the test code that reads standard input"]));
    }
}

#[test]
#[ignore = "needs python3 and node"]
fn a_file_that_throws_as_it_loads_is_not_accepted() {
    for (extension, source) in [
        ("py", "class Solution:\n  def totalNQueens(self, n): return [COUNTS][n - 1]\n1 // 0"),
        ("js", "var totalNQueens = (n) => [COUNTS][n - 1];\n\nnull.x;"),
    ] {
        let last_line = source.lines().last().unwrap();
        gets("RE", "throws", extension, source, &[]).stdout(line_of(source, last_line));
    }
}

#[test]
#[ignore = "needs python3 and node"]
fn test_code_that_never_ends_is_told_from_a_slow_call() {
    let limit = ["--time-limit", "0.5"];
    let python = "class Solution:\n  def totalNQueens(self, n):\n    while True: pass\n";
    gets("TLE", "endless", "py", python, &limit).stdout(contains("as it loads").not());
    for (extension, source) in [
        ("py", format!("{python}Solution().totalNQueens(15)")),
        ("js", "var totalNQueens = (n) => { for (;;); }; totalNQueens(15);".into()),
    ] {
        gets("TLE", "endless", extension, &source, &limit).stdout(contains("as it loads"));
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_hang_on_a_later_call_is_run_only_once_or_twice() {
    for (when, input, most_hangs) in
        [("calls == 2", "1\n  1", 1), ("calls > 2 && n == 3", "1\n  1\n  2\n  2\n  3", 2)]
    {
        let log = scratch("judge-hangs").join("log");
        let source = format!(
            r#"int calls, all[] = {{COUNTS}};
            int totalNQueens(int n) {{
                calls++;
                if (!({when})) return all[n - 1];
                FILE *log = fopen({log:?}, "a"); fputs("hang\n", log); fclose(log);
                for (;;);
            }}"#
        );
        let run = gets("TLE", "hangs", "c", &source, &["--time-limit", "2"]);
        // It is under twice the limit, whether a busy machine reaches that or its wall time.
        let limit = r"([23](\.\d+)? s of|([6-9]|1[01])(\.\d+)? s of wall)";
        run.stdout(is_match(format!("^Input:\n  {input}\nFailure:\n  over {limit}")).unwrap());
        assert_eq!(std::fs::read_to_string(log).unwrap().lines().count(), most_hangs);
    }
}

#[test]
#[ignore = "needs python3 and node"]
fn what_only_leetcode_has_is_named() {
    let old = "class Solution(object):\n  def totalNQueens(self, n): return len(xrange(n))";
    gets("RE", "hints", "py", old, &[]).stdout(contains("likely Python 2"));
    let lazy = "class Solution:\n  def solveNQueens(self, n):\n    rows = ['Q']\n    \
        board = map(str, rows)\n    rows[0] = '.'\n    return [board]";
    gets("WA", "hints", "py", lazy, &[]).stdout(contains("holds a map object"));
    let missing = |library| format!("Also:\n  LeetCode has {library}, which is missing here");
    let lodash = "var totalNQueens = (n) => _.sum([n]);";
    let run = gets("RE", "hints", "js", lodash, &[]).stdout(contains(missing("lodash")));
    run.stdout(contains("_ is not defined").and(contains("node:").not()));
    let run = Folder::new("hints", "js").gets("RE", "luogu", "_.sum([1]);", &[]);
    run.stdout(contains("LeetCode").not());
    // With -S, Python does not look for installed packages.
    let sorted = "import sortedcontainers\nclass Solution:\n  def totalNQueens(self, n): pass";
    gets("RE", "hints", "py", sorted, &["-S"]).stdout(contains(missing("sortedcontainers")));
}

#[test]
#[ignore = "slow"]
fn a_file_with_no_function_is_told_the_signature() {
    let signature = || contains("impl Solution { pub fn total_n_queens(n: i32) -> i32 }");
    let misspelt = "impl Solution {\n pub fn total_nqueens(n: i32) -> i32 { n } }";
    gets("CE", "miss", "rs", misspelt, &[]).stdout(signature());

    let empty_region =
        "// @lc code=begin\nfn main() {}\n// @lc code=end\nfn total_n_queens(n: i32) {}";
    let run = Folder::new("miss", "rs").command("leetcode", empty_region, &[]).assert().code(1);
    run.stdout(
        contains("taken as a program").and(contains(".rs:1: only the region")).and(signature()),
    );
    let commented = "// @lc code=begin\n// fn total_n_queens(n: i32) {}\n// @lc code=end";
    gets("CE", "miss", "rs", commented, &[]).stdout(contains("only the region marked here"));
}

#[cfg(not(portable_runner))]
#[test]
#[ignore = "needs gcc"]
fn the_sanitizers_own_memory_gives_no_mle() {
    let churn = "found = 0; for (int i = 0; i < 200; i++) { char *volatile p = malloc(1 << 18); memset(p, 1, 1 << 18); free(p); }";
    let source = edited(&right("queens.c"), "found = 0;", churn);
    gets("AC", "churn", "c", &source, &["--count", "--memory-limit", "16"])
        .stdout(starts_with("AC"));
}
