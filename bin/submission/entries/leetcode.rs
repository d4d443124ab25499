//! LeetCode 51 (N-Queens) and 52 (N-Queens II): list, or count, the ways to put
//! n queens on an n by n board with no two in one row, column or diagonal.

use super::Solution;
use nonattacking::backtracking as nonattacking_queens;

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let draw = |&column: &u8| {
            let before = usize::from(column);
            ".".repeat(before) + "Q" + &".".repeat(n - 1 - before)
        };
        let mut boards = Vec::new();
        nonattacking_queens::for_each(n, |columns| boards.push(columns.iter().map(draw).collect()));
        boards
    }

    pub fn total_n_queens(n: i32) -> i32 {
        let mut total = 0;
        nonattacking_queens::for_each(n as usize, |_| total += 1);
        total
    }
}
