// Stands in for what LeetCode adds, so that its file can run the samples of `n_queens`.
struct Solution;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    for n in input.split_whitespace().map(|n| n.parse::<i32>().unwrap()) {
        let mut boards: Vec<Vec<String>> = Solution::solve_n_queens(n);
        // LeetCode takes any order. In the samples', `Q...` comes before `.Q..`.
        boards.sort_by(|a, b| b.cmp(a));
        println!("{}", format!("{:?}", boards).replace(", ", ","));
        let total: i32 = Solution::total_n_queens(n);
        if total as usize != boards.len() {
            println!("total_n_queens returned {}, not {}", total, boards.len());
        }
    }
}
