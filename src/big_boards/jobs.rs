//! Shares the columns between the halves, so that of a solution's eight images
//! only about one is searched for.
//!
//! **Reflections.** The mirror image of a job is a job, and so is the job upside
//! down. One of the four is run. An odd board's middle row goes to the bottom and
//! its middle column to the right. Unless their queen is the centre, exactly one
//! reflection has the column's queen on top and the row's on the left.
//!
//! **Transposition.** Each side of the board has a *pattern*. The left side's says
//! which of the left columns have their queen on top, the top's says which of the
//! top rows have theirs on the left, and so on. A job fixes the left and right
//! patterns, and transposing swaps those with the top and bottom ones. So a job
//! skips each half whose pattern ranks above both its own, which leaves about half
//! the pairs. What it finds also stands for the transpose, unless a half is *tied*:
//! then that is found too.

#[derive(Clone, Copy)]
pub struct Job {
    /// The columns of the top half, a bit each.
    pub top_columns: u32,
    /// The higher rank of the left and right patterns.
    pub rank: u32,
    /// Which of `packed::reflections` this job stands for.
    pub stands_for: [bool; 4],
}

/// The ranks of the first and the last n / 2 of these rows or columns. They are
/// read from the edge, and equal their complements', so no reflection changes them.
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
            return Some(job([true; 4]));
        }
        let bottom = ((1 << n) - 1) ^ middle ^ top;
        let images = [top, mirror(n, top), bottom, mirror(n, bottom)];
        let first = images.iter().all(|&image| order(top) <= order(image));
        first.then(|| job([0, 1, 2, 3].map(|i| !images[..i].contains(&images[i]))))
    };
    let tops = (0..1 << n).filter(|top: &u32| top.count_ones() as usize == n / 2);
    let mut jobs: Vec<Job> = tops.filter_map(job).collect();
    jobs.sort_by_key(|job| top_left(n, job.top_columns));
    jobs
}
