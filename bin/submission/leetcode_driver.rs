// Stands in for what LeetCode adds, so that its file can run the samples of `n_queens`.
struct Solution;

fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let n: i32 = line.trim().parse().unwrap();
    let mut boards: Vec<Vec<String>> = Solution::solve_n_queens(n);
    // LeetCode takes any order. In the samples', `Q...` comes before `.Q..`.
    boards.sort_by(|a, b| b.cmp(a));
    println!("{}", format!("{:?}", boards).replace(", ", ","));
    let total: i32 = Solution::total_n_queens(n);
    if total as usize != boards.len() {
        println!("total_n_queens returned {}, not {}", total, boards.len());
    }
}
