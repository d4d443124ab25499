//! The right output for a legal input, by methods that share nothing with the crate.

pub mod diamond;
pub mod queens;

use super::Problem;
use diamond::closed_form;
use queens::{listing, ranked_lines, QUEENS};
use std::sync::OnceLock;

/// `n_queens` may be given several boards. Each table is worked out on first use.
pub fn answer(problem: Problem, numbers: &[u16]) -> String {
    static DIAMONDS: [OnceLock<Vec<u32>>; 101] = [const { OnceLock::new() }; 101];
    static RANKS: OnceLock<Vec<String>> = OnceLock::new();
    static BOARDS: [OnceLock<String>; 10] = [const { OnceLock::new() }; 10];
    let numbers = Vec::from_iter(numbers.iter().map(|&number| usize::from(number)));
    match problem {
        Problem::Vassals => {
            let (n, k) = (numbers[0], numbers[1]);
            format!("{}\n", DIAMONDS[n].get_or_init(|| closed_form(n)).get(k).unwrap_or(&0))
        }
        Problem::EightQueens => {
            let lines = RANKS.get_or_init(ranked_lines);
            numbers[1..].iter().map(|b| lines[b - 1].as_str()).collect()
        }
        Problem::NQueens => {
            numbers.iter().map(|&n| BOARDS[n].get_or_init(|| listing(n)).as_str()).collect()
        }
    }
}

/// LeetCode 52's answer for each board.
pub fn counts(sizes: &[u16]) -> String {
    sizes.iter().map(|&n| QUEENS[usize::from(n)].to_string() + "\n").collect()
}
