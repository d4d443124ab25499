// LeetCode 51, with one mistake for `cargo judge` to find.
use std::sync::Mutex;

static BOARDS: Mutex<Vec<Vec<String>>> = Mutex::new(Vec::new());

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        Self::place(n as usize, &mut Vec::new());
        BOARDS.lock().unwrap().clone()
    }

    fn place(n: usize, queens: &mut Vec<usize>) {
        let row = queens.len();
        if row == n {
            let draw = |&at: &usize| ".".repeat(at) + "Q" + &".".repeat(n - 1 - at);
            BOARDS.lock().unwrap().push(queens.iter().map(draw).collect());
        }
        for column in 0..n {
            if (0..row).all(|r| queens[r] != column && queens[r].abs_diff(column) != row - r) {
                queens.push(column);
                Self::place(n, queens);
                queens.pop();
            }
        }
    }
}
