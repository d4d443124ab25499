//! A board in a `u64`: one hexadecimal digit for each row's column, and the first
//! row highest, so that boards compare as numbers do.
//! `[".Q..","...Q","Q...","..Q."]` is `0x1302`.

/// The largest board that can be packed.
pub const MAX_PACKED: usize = 16;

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

/// One value for each way to reflect a board.
#[derive(Clone, Copy)]
pub struct Reflections<T> {
    pub as_it_is: T,
    pub mirrored: T,
    pub upside_down: T,
    pub both: T,
}

impl<T> Reflections<T> {
    pub fn all(self) -> [T; 4] {
        [self.as_it_is, self.mirrored, self.upside_down, self.both]
    }

    /// Transposed, a mirror image is upside down, and the other way round.
    pub fn transposed(self) -> Self {
        Reflections { mirrored: self.upside_down, upside_down: self.mirrored, ..self }
    }
}

pub fn reflections(n: usize, board: u64) -> Reflections<u64> {
    const LOW_DIGITS: u64 = 0x0F0F_0F0F_0F0F_0F0F;
    let pairs_swapped = (board & LOW_DIGITS) << 4 | (board >> 4 & LOW_DIGITS);
    let upside_down = pairs_swapped.swap_bytes() >> (64 - 4 * n);
    let both = mirror(n, upside_down);
    Reflections { as_it_is: board, mirrored: mirror(n, board), upside_down, both }
}
