//! A board in a `u64`: one hexadecimal digit for each row's column, and the first
//! row highest, so that boards compare as numbers do.
//! `[".Q..","...Q","Q...","..Q."]` is `0x1302`.

use super::queens;

/// The largest board that can be packed.
pub const MAX_N: usize = 16;

pub fn pack(columns: &[u8]) -> u64 {
    let append = |board, &column: &u8| board << 4 | u64::from(column);
    columns.iter().fold(0, append)
}

pub fn columns(n: usize, board: u64) -> impl Iterator<Item = usize> {
    (0..n).rev().map(move |row| (board >> (4 * row)) as usize & 15)
}

/// Turns each column c into n - 1 - c, which reverses the order of boards.
pub fn mirror(n: usize, board: u64) -> u64 {
    (0x1111_1111_1111_1111 >> (64 - 4 * n)) * (n as u64 - 1) - board
}

/// The solutions of a small board in increasing order, by the plain search. Those
/// whose first queen is on the right are mirror images, and need no search.
pub fn solutions(n: usize) -> Vec<u64> {
    if n == 0 {
        return vec![0];
    }
    let (mut boards, mut board, mut on_the_left) = (Vec::new(), vec![0; n], 0);
    for column in 0..n.div_ceil(2) {
        board[0] = column as u8;
        let queen = 1 << column;
        let attacked = [queen >> 1, queen, queen << 1];
        queens::place(&mut board, 1, attacked, &mut |found| boards.push(pack(found)));
        if column < n / 2 {
            on_the_left = boards.len();
        }
    }
    for at in (0..on_the_left).rev() {
        boards.push(mirror(n, boards[at]));
    }
    boards
}
