static BOARDS: std::sync::Mutex<Vec<Vec<String>>> = std::sync::Mutex::new(Vec::new());

fn place(n: usize, at: &[usize]) {
    if at.len() == n {
        let row = |&c: &usize| ".".repeat(c) + "Q" + &".".repeat(n - 1 - c);
        BOARDS.lock().unwrap().push(at.iter().map(row).collect());
    }
    for column in 0..n {
        if (0..at.len()).all(|r| ![0, at.len() - r].contains(&at[r].abs_diff(column))) {
            place(n, &[at, &[column]].concat());
        }
    }
}

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        println!("solving {n}");
        BOARDS.lock().unwrap().clear();
        place(n as usize, &[]);
        BOARDS.lock().unwrap().clone()
    }

    pub fn total_n_queens(n: i32) -> i32 {
        Self::solve_n_queens(n).len() as i32
    }
}
