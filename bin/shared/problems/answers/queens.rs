//! N-Queens answers that owe nothing to the crate's searches.

/// OEIS A000170: the number of N-Queens solutions for n = 0, 1, 2, ...
pub const QUEENS: [u64; 19] = [
    1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512,
    95815104, 666090624,
];

pub fn is_solution(columns: &[u8]) -> bool {
    columns.iter().enumerate().all(|(row, &column)| {
        let clear = |above: usize| {
            let apart = usize::from(column.abs_diff(columns[above]));
            apart != 0 && apart != row - above
        };
        usize::from(column) < columns.len() && (0..row).all(clear)
    })
}

/// The solutions found with no masks and no pruning: every permutation, filtered.
pub fn filtered_permutations(n: usize) -> Vec<Vec<u8>> {
    fn permute(columns: &mut [u8], fixed: usize, found: &mut Vec<Vec<u8>>) {
        if fixed == columns.len() && is_solution(columns) {
            found.push(columns.to_vec());
        }
        for other in fixed..columns.len() {
            columns.swap(fixed, other);
            permute(columns, fixed + 1, found);
            columns.swap(fixed, other);
        }
    }
    let mut found = Vec::new();
    permute(&mut Vec::from_iter(0..n as u8), 0, &mut found);
    found.sort();
    found
}

/// Those solutions as LeetCode's strings.
pub fn drawn_boards(n: usize) -> Vec<Vec<String>> {
    let row = |&at: &u8| ".".repeat(at.into()) + "Q" + &".".repeat(n - 1 - usize::from(at));
    let board = |columns: &Vec<u8>| columns.iter().map(row).collect();
    filtered_permutations(n).iter().map(board).collect()
}

/// What `n_queens` must print.
pub fn listing(n: usize) -> String {
    format!("{:?}\n", drawn_boards(n)).replace(' ', "")
}

/// What `eight_queens` must print for each rank, from the first.
pub fn ranked_lines() -> Vec<String> {
    let digits =
        |columns: &Vec<u8>| String::from_iter(columns.iter().map(|c| char::from(b'1' + c)));
    filtered_permutations(8).iter().map(|columns| digits(columns) + "\n").collect()
}
