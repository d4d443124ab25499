//! The ways to put queens on a band of a few rows, tabled by the columns they use.
//!
//! A placement's *key* has a bit for each of the 2(n - 1) diagonals that cross
//! the cut. On boards small enough to list, its upper 32 bits hold its share of
//! its half's rows of the packed board.

use super::super::packed;
use super::kernel::{Part, Quad};
use std::ops::Range;

/// For each set of columns, its place among the sets of the same size. Only the
/// sets that fit a band are looked up, and their ranks never wrap.
pub fn ranks(n: usize) -> Vec<u16> {
    let mut seen = [0_u32; 33];
    let next_rank = |columns: u32| {
        let size = columns.count_ones() as usize;
        seen[size] += 1;
        (seen[size] - 1) as u16
    };
    (0..1 << n).map(next_rank).collect()
}

pub struct Band<T> {
    /// Where the placements of each rank start, and where the last ones end.
    starts: Vec<usize>,
    items: Vec<T>,
}

impl<T> Band<T> {
    pub fn get(&self, rank: u16) -> &[T] {
        &self.items[self.starts[usize::from(rank)]..self.starts[usize::from(rank) + 1]]
    }
}

impl Band<Part> {
    /// The first row's queen must be in one of the `allowed` columns.
    pub fn new(n: usize, ranks: &[u16], rows: Range<usize>, allowed: u32) -> Self {
        let sets = (0..rows.len()).fold(1, |sets, i| sets * (n - i) / (i + 1));
        let row = |row| (0..n).map(|column| queen(n, row, column)).collect();
        let rows: Vec<Vec<Part>> = rows.map(row).collect();

        // A counting sort: find where each rank ends, then fill it backwards.
        let mut starts = vec![0; sets + 1];
        let rank = |columns: u32| usize::from(ranks[columns as usize]);
        place(&rows, allowed, 0, Part::default(), &mut |columns, _| starts[rank(columns)] += 1);
        (1..=sets).for_each(|at| starts[at] += starts[at - 1]);
        let mut items = vec![Part::default(); starts[sets]];
        place(&rows, allowed, 0, Part::default(), &mut |columns, part| {
            starts[rank(columns)] -= 1;
            items[starts[rank(columns)]] = part;
        });
        Band { starts, items }
    }

    pub fn in_quads(self) -> Band<Quad> {
        let mut starts = vec![0];
        let mut items = Vec::with_capacity(self.items.len() / 4 + self.starts.len());
        for ends in self.starts.windows(2) {
            items.extend(self.items[ends[0]..ends[1]].chunks(4).map(Quad::new));
            starts.push(items.len());
        }
        Band { starts, items }
    }
}

/// Adds a queen from each of `rows` to `part`, in every way.
fn place(
    rows: &[Vec<Part>],
    allowed: u32,
    columns: u32,
    part: Part,
    visit: &mut impl FnMut(u32, Part),
) {
    let Some((row, below)) = rows.split_first() else {
        return visit(columns, part);
    };
    for (column, queen) in row.iter().enumerate() {
        if (allowed & !columns) >> column & 1 != 0 && part.diagonals & queen.diagonals == 0 {
            let (diagonals, key) = (part.diagonals | queen.diagonals, part.key | queen.key);
            place(below, !0, columns | 1 << column, Part { diagonals, key }, visit);
        }
    }
}

fn queen(n: usize, row: usize, column: usize) -> Part {
    let cut = n / 2;
    // The n - 1 diagonals of one direction that cross the cut are numbered first.
    // The others stay within one half, so the halves can reuse those numbers.
    let number = |sum: usize| sum.checked_sub(cut).unwrap_or(n - 1 + sum);
    let diagonals = 1 << (2 * number(row + column)) | 2 << (2 * number(row + n - 1 - column));
    let mut key = diagonals & ((1 << (2 * (n - 1))) - 1);
    if n <= packed::MAX_N {
        let rows_below = if row < cut { cut } else { n } - 1 - row;
        key |= (column as u64) << (32 + 4 * rows_below);
    }
    Part { diagonals, key }
}

/// The packed board that two keys make.
pub fn board(n: usize, top: u64, bottom: u64) -> u64 {
    (top >> 32) << (4 * (n - n / 2)) | bottom >> 32
}
