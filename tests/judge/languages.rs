//! Source files in each language get their verdict, input and line. The right ones
//! are in `solutions/`, and each wrong one is an edit of those.

use crate::common::{cargo, edited, stdout_of};
use crate::impossible;
use crate::user_file::{line_of, right, Folder};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, is_match};

struct Language {
    extension: &'static str,
    comment: &'static str,
    /// A statement that crashes, to stand where "solving" is printed.
    crash: &'static str,
    /// An edit that leaves boards over for the next case.
    keeps_boards: [&'static str; 2],
}

impl Language {
    fn as_a_program(&self) {
        let folder = Folder::new("program", self.extension);
        let right = right(&format!("p1240.{}", self.extension));
        let samples = ["--dir", "samples/vassals"];
        // GBK's 乗 ends in a backslash.
        let gbk = [
            self.comment.as_bytes(),
            b" \xd6\xee\xba\xee\x81\x5c\r\n",
            right.replace('\n', "\r\n").as_bytes(),
        ]
        .concat();
        folder.gets("AC", "luogu", gbk, &samples);
        let wrong = format!("\u{feff}{}", edited(&right, "k < 2 * n", "k < 2 * n - 1"));
        folder.gets("WA", "luogu", wrong, &[]).stdout(contains(":\n  1 1\nFailure"));
        let broken = edited(&right, "504", "% 1");
        let utf16 =
            Vec::from_iter(format!("\u{feff}{broken}").encode_utf16().flat_map(u16::to_le_bytes));
        folder.gets("CE", "luogu", utf16, &[]).stdout(line_of(&right, "504"));
    }

    fn on_leetcode(&self) {
        let folder = Folder::new("leetcode", self.extension);
        let right = right(&format!("queens.{}", self.extension));
        let run = folder.gets("AC", "leetcode", &right, &[]);
        run.stdout(
            is_match("^AC n_queens: 10 cases.*\nAC n_queens --count: 10 cases.*\n$").unwrap(),
        );

        // Under another name, problem 52's function is not judged.
        let only_51 = right.replace("totalNQueens", "total").replace("total_n_queens", "total");
        let [old, new] = self.keeps_boards;
        let run = folder.gets("WA", "leetcode", edited(&only_51, old, new), &[]);
        let run = run.stdout(
            contains("Input:\n  1\n  1\nFailure").and(contains("Also:\n  a global, a static")),
        );
        run.stdout(contains("Printed:\n  solving 1\n  solving 1\n"));

        let print = only_51.lines().find(|line| line.contains("solving")).unwrap();
        let indent = &print[..print.len() - print.trim_start().len()];
        let crashing = edited(&only_51, print, &format!("{indent}{}", self.crash));
        let comment = self.comment;
        let marked = format!(
            "no code\n{comment} @lc code=start\n{crashing}{comment} @lc code=end\nnor this\n"
        );
        let run = folder.gets("RE", "leetcode", &marked, &[]);
        run.stdout(contains(":\n  3\nFailure").and(line_of(&marked, self.crash)));
    }

    fn check(&self) {
        self.as_a_program();
        self.on_leetcode();
    }
}

#[test]
#[ignore = "slow"]
fn rust() {
    let keeps_boards = ["BOARDS.lock().unwrap().clear();", ""];
    Language { extension: "rs", comment: "//", crash: "assert!(n != 3);", keeps_boards }.check();
}

#[test]
#[ignore = "needs gcc"]
fn c() {
    let crash = "if (n == 3) at[n + 6] = 1;";
    Language { extension: "c", comment: "//", crash, keeps_boards: ["found = 0;", ""] }.check();
}

#[test]
#[ignore = "needs g++"]
fn cpp() {
    let crash = "if (n == 3) vector<int>(1).data()[n - 2] = n;";
    let keeps_boards =
        ["vector<vector<string>> boards;", "static inline vector<vector<string>> boards;"];
    Language { extension: "cpp", comment: "//", crash, keeps_boards }.check();
}

#[test]
#[ignore = "needs javac"]
fn java() {
    let keeps_boards = ["List<List<String>> boards", "static List<List<String>> boards"];
    Language { extension: "java", comment: "//", crash: "int x = 1 / (n - 3);", keeps_boards }
        .check();
    let renamed = format!(
        "package a.b;\n{}",
        edited(&right("p1240.java"), "class Main", "final class P1240")
    );
    let run =
        Folder::new("renamed", "java").gets("AC", "luogu", renamed, &["--dir", "samples/vassals"]);
    run.stderr("").stdout(contains("Warning:\n  the judges run a class named Main"));
    let renamed = right("queens.java").replace("Solution", "NQueens51");
    Folder::new("renamed", "java").gets("AC", "leetcode", renamed, &["--count"]);
}

#[test]
#[ignore = "needs python3"]
fn python() {
    let keeps_boards = ["def __init__(self) -> None:\n        self.boards", "boards"];
    Language { extension: "py", comment: "#", crash: "1 // (n - 3)", keeps_boards }.check();
    let shared_default = "class Solution:\n  def totalNQueens(self, n, seen=[]):\n    seen.append(n)\n    return [1, 0, 0, 2, 10, 4, 40, 92, 352][seen[0] - 1]";
    Folder::new("default", "py")
        .gets("WA", "leetcode", shared_default, &[])
        .stdout(contains("Input:\n  1\n  2\n"));
}

#[test]
#[ignore = "needs node"]
fn javascript() {
    let keeps_boards = ["boards.length = 0;", ""];
    Language { extension: "js", comment: "//", crash: "if (n === 3) null.x;", keeps_boards }
        .check();
}

#[cfg(unix)]
#[test]
#[ignore = "needs Node.js 12, which OLD_NODE must name"]
fn javascript_needs_only_node_12() {
    let node = std::path::PathBuf::from(std::env::var_os("OLD_NODE").expect("OLD_NODE"));
    let path = crate::common::path_with(&node);
    let folder = Folder::new("node 12", "js");
    let dir = crate::common::scratch("judge-node-12");
    std::fs::write(dir.join("a.in"), "4").unwrap();
    std::fs::write(dir.join("a.out"), "2").unwrap();
    let flags = ["--count", "--dir", dir.to_str().unwrap()];
    crate::verdict(folder.command("leetcode", right("queens.js"), &flags).env("PATH", &path), "AC");
    let mut command = folder.command("leetcode", "var totalNQueens = (n) => n.x();", &[]);
    let run = crate::verdict(command.env("PATH", &path), "RE");
    run.stdout(contains("n.x is not a function").and(contains("internal/").not()));
    let mut command = folder.command("pta", "console.log(process?.x);", &[]);
    crate::verdict(command.env("PATH", &path), "CE")
        .stdout(is_match("Built with Node.js v12.*; PTA has Node.js 12.22\n").unwrap());
}

#[test]
#[ignore = "slow"]
fn our_short_submissions_are_accepted() {
    for name in ["luogu", "pta", "leetcode"] {
        let source = stdout_of(&mut cargo(&["submission", name]));
        Folder::new("ours", "rs")
            .gets("AC", name, source, &["--quick"])
            .stdout(contains("Warning").not());
    }
}

#[test]
#[ignore = "slow"]
fn problems_51_and_52_are_judged_apart() {
    let folder = Folder::new("apart", "rs");
    let right = right("queens.rs");
    let wrong_51 = edited(&right, "+ \"Q\" +", "+ \"q\" +");
    folder
        .command("leetcode", &wrong_51, &[])
        .output()
        .map(Assert::new)
        .unwrap()
        .code(1)
        .stdout(contains("WA n_queens:"));
    folder.gets("AC", "leetcode", &wrong_51, &["--count"]).stdout(contains("WA").not());
    // A helper may have problem 51's name, and a comment may mention it.
    let helper = right
        .replace("solve_n_queens(n: i32", "solve_n_queens(n: i32, _: u8")
        .replace("solve_n_queens(n)", "solve_n_queens(n, 0)");
    let run = folder.gets("AC", "leetcode", helper + "// fn solve_n_queens(n: i32)", &[]);
    run.stdout(is_match("^AC n_queens --count").unwrap());
}

#[test]
#[ignore = "slow"]
fn a_failure_that_needs_three_cases_is_shown_with_three() {
    let third_call = "static CALLS: std::sync::Mutex<u8> = std::sync::Mutex::new(0); \
        let mut calls = CALLS.lock().unwrap(); *calls += 1; assert!(*calls < 3);";
    let source = edited(&right("queens.rs"), "println!(\"solving {n}\");", third_call);
    let run = Folder::new("three", "rs").gets("RE", "leetcode", source, &["--count"]);
    run.stdout(is_match(r"^Input:\n(  \d\n){3}Failure").unwrap());
}

#[test]
#[ignore = "slow"]
fn a_functions_prints_are_not_limited() {
    let source = edited(&right("queens.rs"), "solving {n}", "{n:60000}")
        .replace("println!(\"{n", "for _ in 0..40 { println!(\"{n")
        .replace("60000}\");", "60000}\"); }");
    Folder::new("prints", "rs").gets("AC", "leetcode", source, &["--count"]);
}

#[test]
#[ignore = "slow"]
fn every_run_starts_in_an_empty_folder() {
    let claim = "fn main() { std::fs::File::create_new(\"in.txt\").unwrap();";
    let source = edited(&right("p1240.rs"), "fn main() {", claim);
    Folder::new("empty", "rs").gets("AC", "luogu", source, &["--quick"]);
}

#[test]
fn a_missing_compiler_is_named() {
    let mut command = Folder::new("missing", "cpp").command("luogu", "", &[]);
    impossible(command.env("CXX", "no-such-compiler"), "CXX names it");
}

#[test]
#[ignore = "slow"]
fn sizes_fall_as_well_as_rise_in_one_process() {
    let never_shrinks = "static LAST: std::sync::Mutex<i32> = std::sync::Mutex::new(0); \
        assert!(std::mem::replace(&mut *LAST.lock().unwrap(), n) <= n);";
    let source = edited(&right("queens.rs"), "println!(\"solving {n}\");", never_shrinks);
    let run = Folder::new("falling", "rs").gets("RE", "leetcode", source, &["--count"]);
    run.stdout(contains("Input:\n  2\n  1\nFailure"));
}
