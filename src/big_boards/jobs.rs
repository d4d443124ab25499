//! Shares the columns between the halves, so that of a solution's eight images
//! only about one is searched for.
//!
//! **Reflections.** The mirror image of a job is a job, and so is the job upside
//! down. One of the four is run. An odd board's middle row goes to the bottom and
//! its middle column to the right. Unless their queen is the centre, exactly one
//! reflection has the column's queen on top and the row's on the left.
//!
//! **Transposition.** Each side of the board has a *pattern*, read from the edge
//! inwards. The left side's says which of the left columns have their queen on top.
//! The top's says which of the top rows have theirs on the left, and so on. A
//! pattern's *rank* has a bit for each place where it changes.
//!
//! ```text
//!     . . | Q . .      side     lines            pattern   rank
//!     . . | . . Q      left     columns 0, 1     no  no    0
//!     ----+------      right    columns 4, 3     yes no    1    <- the job's rank
//!     . Q | . . .      top      rows 0, 1        no  no    0
//!     . . | . Q .      bottom   rows 4, 3        yes no    1    <- tied
//!     Q . | . . .
//! ```
//!
//! A job fixes the left and right patterns, and takes the higher of their ranks.
//! Transposing a board swaps those two with the top and bottom patterns. So compare
//! the rank of each half of a solution with that of its job:
//!
//! - One is higher: skip it. Its transpose is in the next case.
//! - Both are lower: count it twice, for itself and for its skipped transpose.
//! - Otherwise a half is *tied*: count it once, because its transpose is tied too.
//!
//! The board above is tied. Its job, with columns 2 and 4 on top, finds its transpose
//! as well. Each of the two stands for four reflections, which makes all eight images.

use super::packed::Reflections;

#[derive(Clone, Copy)]
pub struct Job {
    /// The columns of the top half, a bit each.
    pub top_columns: u32,
    /// The higher rank of the left and right patterns.
    pub rank: u32,
    /// Which reflections of its solutions this job stands for.
    pub stands_for: Reflections<bool>,
}

/// The ranks of the first and the last n / 2 of these rows or columns. They are
/// read from the edge, and equal their complements', so no reflection changes them.
///
/// `lines ^ lines >> 1` sets bit i if lines i and i + 1 differ. A side of n / 2 lines has
/// one such pair fewer, so the mask is `side >> 1`. Of four lines, `0011` and `1100` both
/// give `010`.
pub fn ranks(n: usize, lines: u32) -> [u32; 2] {
    let side = (1 << (n / 2)) - 1;
    [lines, mirror(n, lines)].map(|lines| (lines ^ lines >> 1) & side >> 1)
}

fn mirror(n: usize, lines: u32) -> u32 {
    lines.reverse_bits() >> (32 - n)
}

/// How many queens a job has in the top left quadrant.
pub fn top_left(n: usize, top_columns: u32) -> u32 {
    (top_columns % (1 << (n / 2))).count_ones()
}

/// The jobs, in order of `top_left`.
pub fn all(n: usize) -> Vec<Job> {
    let middle = (n as u32 % 2) << (n / 2);
    let order = |top: u32| (top_left(n, top), top);
    let job = |top: u32| {
        let [left, right] = ranks(n, top);
        let job = |stands_for| Job { top_columns: top, rank: left.max(right), stands_for };
        if top & middle != 0 {
            let all = Reflections { as_it_is: true, mirrored: true, upside_down: true, both: true };
            return Some(job(all));
        }
        let mirrored = mirror(n, top);
        let upside_down = ((1 << n) - 1) ^ middle ^ top;
        let both = mirror(n, upside_down);
        let first = [mirrored, upside_down, both].iter().all(|&image| order(top) <= order(image));
        // A job may be its own reflection, and must not count twice.
        let distinct = Reflections {
            as_it_is: true,
            mirrored: mirrored != top,
            upside_down: ![top, mirrored].contains(&upside_down),
            both: ![top, mirrored, upside_down].contains(&both),
        };
        first.then(|| job(distinct))
    };
    let tops = (0..1 << n).filter(|top: &u32| top.count_ones() as usize == n / 2);
    let mut jobs: Vec<Job> = tops.filter_map(job).collect();
    jobs.sort_by_key(|job| top_left(n, job.top_columns));
    jobs
}
