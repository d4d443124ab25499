//! LeetCode's two functions are right for every n that it asks about.

mod common;
#[path = "../src/leetcode.rs"]
mod leetcode;

use common::solutions::{drawn_boards, QUEENS};

struct Solution;

#[test]
fn both_functions_match_independent_answers() {
    for (n, &count) in QUEENS.iter().enumerate().take(10).skip(1) {
        assert_eq!(Solution::solve_n_queens(n as i32), drawn_boards(n));
        assert_eq!(Solution::total_n_queens(n as i32) as u64, count);
    }
}
