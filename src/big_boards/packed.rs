//! A board in a `u64`: one hexadecimal digit for each row's column, and the first
//! row highest, so that boards compare as numbers do.
//! `[".Q..","...Q","Q...","..Q."]` is `0x1302`.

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

/// Swaps rows with columns.
pub fn transpose(n: usize, board: u64) -> u64 {
    columns(n, board).zip(0_u64..).map(|(column, row)| row << (4 * (n - 1 - column))).sum()
}

/// The board as it is, mirrored, upside down, and both.
pub fn reflections(n: usize, board: u64) -> [u64; 4] {
    const LOW_DIGITS: u64 = 0x0F0F_0F0F_0F0F_0F0F;
    let pairs_swapped = (board & LOW_DIGITS) << 4 | (board >> 4 & LOW_DIGITS);
    let upside_down = pairs_swapped.swap_bytes() >> (64 - 4 * n);
    [board, mirror(n, board), upside_down, mirror(n, upside_down)]
}
