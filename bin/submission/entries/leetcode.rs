//! LeetCode 51 (N-Queens) and 52 (N-Queens II): list, or count, the ways to put
//! n queens on an n by n board with no two in one row, column or diagonal.
//!
//! The idea: fill the rows in turn, with the attacked squares in three bit
//! masks, so that finding a row's free squares is one operation. See `queens`.

#[cfg(test)]
use super::Solution;

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let draw = |&column: &u8| {
            let before = usize::from(column);
            ".".repeat(before) + "Q" + &".".repeat(n - 1 - before)
        };
        let mut boards = Vec::new();
        nonattacking::queens::for_each(n, |columns| {
            boards.push(columns.iter().map(draw).collect());
        });
        boards
    }

    pub fn total_n_queens(n: i32) -> i32 {
        nonattacking::queens::count(n as usize) as i32
    }
}
