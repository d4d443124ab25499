//! `eight_queens` and `n_queens` are right on every legal input.

mod common;

use common::program;
use common::shared;
use common::shared::problems::answers::queens::{is_solution, listing, ranked_lines, QUEENS};
use predicates::str::{contains, ends_with};

#[test]
fn all_ranks_match_filtered_permutations() {
    let solutions = ranked_lines();
    assert_eq!(solutions.len(), 92);
    for (b, line) in (1..).zip(solutions) {
        let mut run = program("eight_queens", format!("1\n{b}\n"));
        run.assert().success().stdout(line);
    }
}

#[test]
fn boards_up_to_9_match_filtered_permutations() {
    for n in 0..=9 {
        let mut run = program("n_queens", n.to_string());
        run.assert().success().stdout(listing(n));
    }
}

#[test]
fn larger_lists_are_valid_ordered_and_complete() {
    for (n, &count) in QUEENS.iter().enumerate().take(14).skip(10) {
        let run = program("n_queens", n.to_string()).assert().success();
        let text = std::str::from_utf8(&run.get_output().stdout).unwrap();
        let text = text.strip_prefix("[[\"").unwrap();
        let text = text.strip_suffix("\"]]\n").unwrap();
        let column = |row: &str| {
            assert_eq!(row.replacen('Q', "", 1), ".".repeat(n - 1));
            row.find('Q').unwrap() as u8
        };
        let board = |rows: &str| rows.split("\",\"").map(column).collect();
        let boards: Vec<Vec<u8>> = text.split("\"],[\"").map(board).collect();
        assert_eq!(boards.len() as u64, count);
        assert!(boards.iter().all(|b| b.len() == n && is_solution(b)));
        assert!(boards.windows(2).all(|pair| pair[0] < pair[1]));
    }
}

#[test]
fn count_prints_the_published_numbers() {
    let run = program("n_queens", "0 1 3 8 14").arg("--count").assert();
    run.success().stdout([0, 1, 3, 8, 14].map(|n| format!("{}\n", QUEENS[n])).concat());
}

#[test]
fn pretty_is_the_classic_layout() {
    let pretty = |input| program("n_queens", input).arg("--pretty").assert();
    pretty("4").success().stdout(
        r#"[
 [".Q..",  // Solution 1
  "...Q",
  "Q...",
  "..Q."],

 ["..Q.",  // Solution 2
  "Q...",
  "...Q",
  ".Q.."]
]
"#,
    );
    pretty("0").stdout("[\n []  // Solution 1\n]\n");
    pretty("1").stdout("[\n [\"Q\"]  // Solution 1\n]\n");
    pretty("2").stdout("[]\n");
    pretty("8")
        .stdout(contains(" [\".......Q\",  // Solution 92\n"))
        .stdout(ends_with("  \"....Q...\"]\n]\n"));
}
