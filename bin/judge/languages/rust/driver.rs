// Stands in for LeetCode. Arguments: 51 or 52, then each n.

pub struct Solution;

mod solution {
    // A `struct Solution` of their own hides ours, and their `main` is not the crate's.
    use super::*;
    include!("judged_solution.rs");

    pub fn judge_answer(problem: &str, n: i32) -> String {
        match problem {
            #[cfg(call_51)]
            "51" => format!("{:?}\n", Solution::solve_n_queens(n)),
            #[cfg(call_52)]
            "52" => format!("{}\n", Solution::total_n_queens(n)),
            _ => unreachable!(),
        }
    }
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let answer = |n: &String| solution::judge_answer(&args[0], n.parse().unwrap());
    std::fs::write("judge-answers", args[1..].iter().map(answer).collect::<String>()).unwrap();
}
