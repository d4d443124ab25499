//! Lists the ways to fill half of the board, given its columns.
//!
//! A half is two bands of about n / 4 rows. The placements of each band are
//! tabled once, by the columns that they use. Filling a half is then sharing its
//! columns between its bands, and keeping the pairs with no common diagonal.
//!
//! A placement's *key* has a bit for each of the 2(n - 1) diagonals that cross
//! the cut. On boards small enough to list, its upper 32 bits hold the half's
//! rows of the packed board.

use super::super::listing;
use super::jobs::Job;
use super::kernel::{Kernel, Part, Quad};
use std::ops::Range;

pub struct Halves {
    n: usize,
    /// For each set of columns, its place among the sets of the same size.
    rank: Vec<u16>,
    /// The top, the bottom, and on an odd board the bottom with a centre queen.
    halves: Vec<Half>,
}

struct Half {
    /// The ways to pick the first band's columns, as masks over the half's own.
    picks: Vec<usize>,
    /// The placements of each band, by the rank of their columns.
    first: Vec<Vec<Part>>,
    second: Vec<Vec<Quad>>,
}

impl Halves {
    pub fn new(n: usize) -> Halves {
        // Only the sets that fit a band are looked up, and their ranks never wrap.
        let mut seen = [0_u32; 33];
        let next_rank = |columns: u32| {
            let size = columns.count_ones() as usize;
            seen[size] += 1;
            (seen[size] - 1) as u16
        };
        let rank: Vec<u16> = (0..1 << n).map(next_rank).collect();
        let half = |rows: Range<usize>, allowed: u32| {
            let border = rows.start + rows.len() / 2;
            let fits = |pick: &usize| pick.count_ones() as usize == rows.len() / 2;
            let second = band(n, &rank, border..rows.end, !0);
            Half {
                picks: (0..1 << rows.len()).filter(fits).collect(),
                first: band(n, &rank, rows.start..border, allowed),
                second: second.into_iter().map(Quad::pack).collect(),
            }
        };
        let (cut, centre) = (n / 2, 1 << (n / 2));
        let mut halves = vec![half(0..cut, !0)];
        match n % 2 {
            0 => halves.push(half(cut..n, !0)),
            _ => halves.extend([half(cut..n, centre - 1), half(cut..n, centre)]),
        }
        Halves { n, rank, halves }
    }

    /// The keys of a job's tops and of its bottoms, written in `room`.
    pub fn keys<'a>(
        &self,
        job: Job,
        kernel: &dyn Kernel,
        room: &'a mut [Vec<u64>; 2],
    ) -> [&'a mut [u64]; 2] {
        let fill = |half: &Half, columns: u32, room: &'a mut Vec<u64>| {
            let mut subsets = vec![0];
            for column in (0..self.n).filter(|column| columns >> column & 1 != 0) {
                let without = subsets.len();
                subsets.extend_from_within(..);
                subsets[without..]
                    .iter_mut()
                    .for_each(|set| *set |= 1 << column);
            }
            let rank = |set: u32| usize::from(self.rank[set as usize]);
            let bands = |&pick: &usize| {
                let (first, second) = (subsets[pick], columns ^ subsets[pick]);
                (&half.first[rank(first)][..], &half.second[rank(second)][..])
            };
            kernel.combine(&half.picks.iter().map(bands).collect::<Vec<_>>(), room)
        };
        let [tops, bottoms] = room;
        let bottom = &self.halves[1 + usize::from(job.centred)];
        [
            fill(&self.halves[0], job.top, tops),
            fill(bottom, job.top ^ ((1 << self.n) - 1), bottoms),
        ]
    }
}

/// The placements of `rows` whose first queen is in one of the `allowed` columns,
/// by the rank of their columns.
fn band(n: usize, rank: &[u16], rows: Range<usize>, mut allowed: u32) -> Vec<Vec<Part>> {
    let sets = (0..rows.len()).fold(1, |sets, i| sets * (n - i) / (i + 1));
    let mut placements = vec![(0_u32, Part::default())];
    for row in rows {
        let mut longer = Vec::new();
        for column in (0..n).filter(|column| allowed >> column & 1 != 0) {
            let queen = queen(n, row, column);
            for &(columns, part) in &placements {
                if columns >> column & 1 == 0 && part.diagonals & queen.diagonals == 0 {
                    let (diagonals, key) = (part.diagonals | queen.diagonals, part.key | queen.key);
                    longer.push((columns | 1 << column, Part { diagonals, key }));
                }
            }
        }
        (placements, allowed) = (longer, !0);
    }
    let mut table = vec![Vec::new(); sets];
    for (columns, part) in placements {
        table[usize::from(rank[columns as usize])].push(part);
    }
    table
}

fn queen(n: usize, row: usize, column: usize) -> Part {
    let cut = n / 2;
    // The n - 1 diagonals of one direction that cross the cut are numbered first.
    // The others stay within one half, so the halves can reuse those numbers.
    let number = |sum: usize| sum.checked_sub(cut).unwrap_or(n - 1 + sum);
    let diagonals = 1 << (2 * number(row + column)) | 2 << (2 * number(row + n - 1 - column));
    let mut key = diagonals & ((1 << (2 * (n - 1))) - 1);
    if n <= listing::MAX_N {
        let rows_below = if row < cut { cut } else { n } - 1 - row;
        key |= (column as u64) << (32 + 4 * rows_below);
    }
    Part { diagonals, key }
}

/// The packed board that two keys make.
pub fn board(n: usize, top: u64, bottom: u64) -> u64 {
    (top >> 32) << (4 * (n - n / 2)) | bottom >> 32
}
