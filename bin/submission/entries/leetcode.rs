//! LeetCode 51 (N-Queens) and 52 (N-Queens II): list, or count, the ways to put
//! n queens on an n by n board with no two in one row, column or diagonal.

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

// LeetCode has its own of the rest, so that is not in the paste. Here it runs the samples.
struct Solution;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    for n in input.split_whitespace().map(|n| n.parse::<i32>().unwrap()) {
        let mut boards: Vec<Vec<String>> = Solution::solve_n_queens(n);
        // LeetCode takes any order. In the samples', `Q...` comes before `.Q..`.
        boards.sort_by(|a, b| b.cmp(a));
        println!("{}", format!("{boards:?}").replace(", ", ","));
        let total: i32 = Solution::total_n_queens(n);
        if total as usize != boards.len() {
            println!("total_n_queens returned {total}, not {}", boards.len());
        }
    }
}
