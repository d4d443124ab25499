//! Lists the ways to fill half of the board, given its columns.
//!
//! A half is two quadrants. Filling it is sharing its rows between them, and
//! keeping the pairs of placements whose keys share no bit: each diagonal that
//! runs through both quadrants also crosses the cut.

use super::jobs;
use super::kernel::{Kernel, Sides};
use super::key::{REAL, TIED};
use super::quadrant::{Quadrant, LANES};
use std::ops::Range;
use std::sync::OnceLock;

/// Serves the jobs that have one number of queens in the top left quadrant.
pub struct Half {
    n: usize,
    rows: Range<usize>,
    /// The ways to pick the left quadrant's rows, each after its rank, lowest first.
    picks: Vec<(u32, u32)>,
    /// The left quadrant and the right one, for each set of columns. Made on first use.
    quadrants: [Vec<OnceLock<Quadrant>>; 2],
}

impl Half {
    pub fn new(n: usize, rows: Range<usize>, on_the_left: u32) -> Half {
        let rank = |pick: u32| jobs::ranks(n, pick << rows.start)[usize::from(rows.start > 0)];
        let picks = (0..1 << rows.len()).filter(|pick: &u32| pick.count_ones() == on_the_left);
        let mut picks: Vec<(u32, u32)> = picks.map(|pick| (rank(pick), pick)).collect();
        picks.sort_unstable();
        let empty = |width: usize| (0..1 << width).map(|_| OnceLock::new()).collect();
        Half { n, rows, picks, quadrants: [n / 2, n.div_ceil(2)].map(empty) }
    }

    /// The keys of the fillings that use `columns` and rank no higher than `most`.
    pub fn keys<'a>(
        &self,
        columns: u32,
        most: u32,
        kernel: &dyn Kernel,
        buffer: &'a mut Vec<u64>,
    ) -> &'a mut [u64] {
        let quadrant = |side: usize, columns: u32, first: usize| {
            let make = || Quadrant::new(self.n, self.rows.clone(), columns << first);
            self.quadrants[side][columns as usize].get_or_init(make)
        };
        let cut = self.n / 2;
        let left = quadrant(0, columns % (1 << cut), 0);
        let right = quadrant(1, columns >> cut, cut);
        let all_rows = (1 << self.rows.len()) - 1;
        let sides = |&(rank, pick): &(u32, u32)| Sides {
            left: left.keys(pick, 1),
            right: right.keys(all_rows ^ pick, LANES),
            flags: if rank == most { REAL | TIED } else { REAL },
        };
        let picks = &self.picks[..self.picks.partition_point(|&(rank, _)| rank <= most)];
        kernel.combine(&picks.iter().map(sides).collect::<Vec<_>>(), buffer)
    }
}
