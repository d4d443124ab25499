//! A function's failure is told in its author's terms.

use crate::common::edited;
use crate::user_file::{right, Folder};
use predicates::prelude::*;
use predicates::str::contains;

#[test]
#[ignore = "needs python3 and node"]
fn a_forgotten_return_is_shown_as_the_language_shows_it() {
    for (extension, source, nothing) in [
        ("py", "class Solution:\n  def solveNQueens(self, n): pass", "None"),
        ("js", "function solveNQueens(n) {}", "undefined"),
    ] {
        let run = Folder::new("return", extension).gets("WA", "leetcode", source, &[]);
        let values = format!("solveNQueens(1)\n  expected: [[\"Q\"]]\n  returned: {nothing}\n");
        run.stdout(contains(values).and(contains("column").not()));
    }
}

#[test]
#[ignore = "needs gcc"]
fn an_output_parameter_that_was_never_set_is_named() {
    let folder = Folder::new("unset sizes", "c");
    let only_51 = right("queens.c").replace("totalNQueens", "total");
    let fill = "    for (int i = 0; i < found; i++) (*returnColumnSizes)[i] = n;\n";
    let no_size = edited(&only_51, "*returnSize = ", "");
    folder.gets("WA", "leetcode", no_size, &[]).stdout(contains("*returnSize was never set"));
    let unfilled = edited(&only_51, fill, "");
    folder
        .gets("RE", "leetcode", &unfilled, &[])
        .stdout(contains("(*returnColumnSizes)[i] is negative"));
    let no_sizes = edited(&unfilled, "*returnColumnSizes = ", "returnColumnSizes = ");
    folder
        .gets("RE", "leetcode", no_sizes, &[])
        .stdout(contains("*returnColumnSizes was never set"));
    let zero = edited(&only_51, "*returnSize = ", "*returnSize = 0 * ");
    folder.gets("WA", "leetcode", zero, &[]).stdout(contains("never set").not());
}

#[cfg(not(portable_runner))]
#[test]
#[ignore = "needs gcc"]
fn only_a_wrong_answer_is_put_down_to_a_global() {
    let folder = Folder::new("leak", "c");
    let leak = "found = 0; volatile char *p = malloc(8 << 20);
        for (int at = 0; at < 8 << 20; at += 4096) p[at] = 1;";
    let source = edited(&right("queens.c"), "found = 0;", leak);
    let run = folder.gets("MLE", "leetcode", source, &["--count", "--memory-limit", "64"]);
    run.stdout(contains("each n passes alone").and(contains("a global").not()));
    let source = edited(&right("queens.c"), "found = 0;", "");
    folder.gets("WA", "leetcode", source, &["--count"]).stdout(contains("Also:\n  a global"));
}
