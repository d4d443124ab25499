//! The ways to share the columns between the halves, less those that are a
//! reflection of another.
//!
//! The top half has n / 2 rows, so the middle row of an odd board is the
//! bottom's first. Four symmetries keep rows as rows. They are numbered by two
//! bits: 1 mirrors left and right, and 2 swaps top and bottom.

use super::super::packed;

#[derive(Clone, Copy)]
pub struct Job {
    /// The columns of the top half, a bit each.
    pub top: u32,
    /// On an odd board: the middle row's queen is in the centre, not left of it.
    pub centred: bool,
    distinct: [bool; 4],
}

impl Job {
    /// The symmetries whose images of this job's solutions it stands for.
    pub fn symmetries(self) -> impl Iterator<Item = usize> {
        (0..4).filter(move |&which| self.distinct[which])
    }
}

pub fn all(n: usize) -> Vec<Job> {
    let middle = (n as u32 % 2) << (n / 2);
    let mirror = |columns: u32| columns.reverse_bits() >> (32 - n);
    let job = |top: u32| {
        // With no queen in the centre, exactly one of a solution's four images has
        // the middle column's queen on top and the middle row's on the left.
        if top & middle != 0 {
            return Some(Job { top, centred: false, distinct: [true; 4] });
        }
        // Otherwise the images of a job are jobs too. The smallest stands for all.
        let bottom = ((1 << n) - 1) ^ middle ^ top;
        let images = [top, mirror(top), bottom, mirror(bottom)];
        let distinct = [0, 1, 2, 3].map(|i| !images[..i].contains(&images[i]));
        let smallest = images.iter().all(|&image| top <= image);
        smallest.then_some(Job { top, centred: middle != 0, distinct })
    };
    let tops = (0..1 << n).filter(|top: &u32| top.count_ones() as usize == n / 2);
    let mut jobs: Vec<Job> = tops.filter_map(job).collect();
    // Neighbours share table entries, but cost alike. Scattering runs of them
    // keeps the cache warm and the estimate of the time left fair.
    jobs.sort_by_key(|job| (job.top >> 8).wrapping_mul(0x9E37_79B9));
    jobs
}

/// A packed board under symmetry number `which`.
pub fn image(n: usize, mut board: u64, which: usize) -> u64 {
    if which & 1 != 0 {
        board = packed::mirror(n, board);
    }
    if which & 2 != 0 {
        const LOW_DIGITS: u64 = 0x0F0F_0F0F_0F0F_0F0F;
        let pairs_swapped = (board & LOW_DIGITS) << 4 | (board >> 4 & LOW_DIGITS);
        board = pairs_swapped.swap_bytes() >> (64 - 4 * n);
    }
    board
}
