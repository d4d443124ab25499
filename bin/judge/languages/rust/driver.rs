// Stands in for LeetCode. Arguments: 51 or 52, then each n.

pub struct Solution;

/// Its methods, which call the solution, are written into the solution's own modules.
pub struct JudgeCalls;

mod solution {
    // A `struct Solution` of their own hides ours, and their `main` is not the crate's.
    use super::*;
    include!("judged_solution.rs");
}

pub fn boards<Row: AsRef<str>>(boards: Vec<Vec<Row>>) -> String {
    let board = |rows: &Vec<Row>| {
        let rows: Vec<String> = rows.iter().map(|row| format!("{:?}", row.as_ref())).collect();
        format!("[{}]", rows.join(","))
    };
    format!("[{}]", boards.iter().map(board).collect::<Vec<String>>().join(","))
}

fn answer(problem: &str, n: i32) -> String {
    match problem {
        #[cfg(call_51)]
        "51" => JudgeCalls::boards(n),
        #[cfg(call_52)]
        "52" => JudgeCalls::count(n),
        _ => unreachable!(),
    }
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let line = |n: &String| answer(&args[0], n.parse().unwrap()) + "\n";
    std::fs::write("judge-answers", args[1..].iter().map(line).collect::<String>()).unwrap();
}
