//! LeetCode's two functions are right for every n that it asks about.

mod common;
#[path = "../src/leetcode.rs"]
mod leetcode;

struct Solution;

#[test]
fn both_functions_match_independent_answers() {
    for n in 1..=9 {
        assert_eq!(Solution::solve_n_queens(n as i32), common::drawn_boards(n));
        assert_eq!(Solution::total_n_queens(n as i32) as u64, common::QUEENS[n]);
    }
}
