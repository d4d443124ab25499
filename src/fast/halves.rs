//! Lists the ways to fill half of the board, given its columns.
//!
//! A half is two bands of about n / 4 rows. Filling it is sharing its columns
//! between the bands, and keeping the pairs of placements with no common diagonal.

use super::band::{self, Band};
use super::jobs::Job;
use super::kernel::{Kernel, Part, Quad};
use super::MAX_N;
use std::ops::Range;

pub struct Halves {
    n: usize,
    ranks: Vec<u16>,
    top: Half,
    bottom: Half,
}

struct Half {
    /// The ways to pick the first band's columns, as masks over the half's own.
    picks: Vec<usize>,
    /// An odd board's bottom has two: with its first queen left of the centre, and in it.
    first: Vec<Band<Part>>,
    second: Band<Quad>,
}

impl Halves {
    pub fn new(n: usize) -> Halves {
        let ranks = band::ranks(n);
        let half = |rows: Range<usize>, allowed: &[u32]| {
            let border = rows.start + rows.len() / 2;
            let fits = |pick: &usize| pick.count_ones() as usize == rows.len() / 2;
            let first = |&allowed: &u32| Band::new(n, &ranks, rows.start..border, allowed);
            Half {
                picks: (0..1 << rows.len()).filter(fits).collect(),
                second: Band::new(n, &ranks, border..rows.end, !0).in_quads(),
                first: allowed.iter().map(first).collect(),
            }
        };
        let (cut, centre) = (n / 2, 1 << (n / 2));
        let middle: &[u32] = if n % 2 == 0 { &[!0] } else { &[centre - 1, centre] };
        let (top, bottom) = (half(0..cut, &[!0]), half(cut..n, middle));
        Halves { n, ranks, top, bottom }
    }

    /// The keys of a job's tops and of its bottoms, written in `room`.
    pub fn keys<'a>(
        &self,
        job: Job,
        kernel: &dyn Kernel,
        room: &'a mut [Vec<u64>; 2],
    ) -> [&'a mut [u64]; 2] {
        let mut subsets = [0; 1 << MAX_N.div_ceil(2)];
        let mut fill = |half: &Half, centred: bool, columns: u32, room: &'a mut Vec<u64>| {
            // Each column doubles the subsets: those without it, then those with it.
            let (mut rest, mut known) = (columns, 1);
            while rest != 0 {
                let column = rest & rest.wrapping_neg();
                let (without, with) = subsets.split_at_mut(known);
                with.iter_mut().zip(without).for_each(|(with, set)| *with = *set | column);
                (rest, known) = (rest ^ column, 2 * known);
            }
            let rank = |set: u32| self.ranks[set as usize];
            let first_band = &half.first[usize::from(centred)];
            let bands = |&pick: &usize| {
                let (first, second) = (subsets[pick], columns ^ subsets[pick]);
                (first_band.get(rank(first)), half.second.get(rank(second)))
            };
            kernel.combine(&half.picks.iter().map(bands).collect::<Vec<_>>(), room)
        };
        let [tops, bottoms] = room;
        let others = job.top ^ ((1 << self.n) - 1);
        [fill(&self.top, false, job.top, tops), fill(&self.bottom, job.centred, others, bottoms)]
    }
}
