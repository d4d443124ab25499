//! N-Queens for big boards, by meeting in the middle.
//!
//! Cut the board into a top and a bottom half, and decide which columns each
//! gets. The halves can now clash only on the diagonals that cross the cut:
//!
//! ```text
//!     . Q . .      top: columns 1 and 3
//!     . . . Q
//!     -------      a half's key has a bit for each crossing diagonal that it uses
//!     Q . . .
//!     . . Q .      bottom: columns 0 and 2
//! ```
//!
//! So list the ways to fill each half, and find the pairs whose keys share no
//! bit. Read `key`, then the steps in order:
//!
//! 1. `jobs` shares out the columns, and skips what symmetry gives for free.
//! 2. `halves` lists the keys, from the tables in `quadrant`.
//! 3. `split` cuts the bottoms into blocks.
//! 4. `index` tests a top against a whole block at once.
//!
//! The inner loops are in `kernel`, and again in `avx2`. `boards` puts what is
//! found in order, and `listing` turns it into text.
//!
//! Checked board for board against the plain search, and against OEIS A000170.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod boards;
mod halves;
mod index;
mod jobs;
mod kernel;
mod key;
pub mod listing;
pub mod packed;
mod quadrant;
mod split;

pub use self::key::MAX_COUNTED;

use self::halves::Half;
use self::index::Index;
use self::jobs::Job;
use self::kernel::{Kernel, Portable};
use super::backtracking;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::thread;

/// Below this size, the tables would cost more than they save.
const FAST_FROM: usize = 10;

/// Is told, by any thread, how many steps are done and how many there are.
pub type Report = Box<dyn Fn(usize, usize) + Sync>;

#[derive(Clone, Copy, Debug)]
pub struct Search {
    /// How many threads share the jobs, the caller's included.
    pub threads: usize,
    /// Keeps to the portable kernel, even on a CPU with AVX2.
    pub portable: bool,
}

impl Search {
    /// Counts the solutions. Past [`MAX_COUNTED`] that falls to the plain search.
    pub fn count(self, n: usize, report: Report) -> u64 {
        if !(FAST_FROM..=MAX_COUNTED).contains(&n) {
            let mut total = 0;
            backtracking::for_each(n, |_| total += 1);
            return total;
        }
        let kernel = self.kernel();
        let total = AtomicU64::new(0);
        self.run(n, report, |job, index, tops, bottoms| {
            let images = job.stands_for.all().iter().filter(|&&wanted| wanted).count() as u64;
            total.fetch_add(images * kernel.count(index, tops, bottoms), Relaxed);
        });
        total.into_inner()
    }

    /// Calls `pair_up` with each block of bottoms, and the tops that may fit it.
    fn run(
        self,
        n: usize,
        report: Report,
        pair_up: impl Fn(Job, &mut Index, &[u64], &[u64]) + Sync,
    ) {
        let kernel = self.kernel();
        let all = jobs::all(n);
        let done = AtomicUsize::new(0);
        let top_left = |job: &Job| jobs::top_left(n, job.top_columns);
        // Only such a group shares tables, so only one group's need be in memory.
        for group in all.chunk_by(|a, b| top_left(a) == top_left(b)) {
            let top = Half::new(n, 0..n / 2, top_left(&group[0]));
            let bottom = Half::new(n, n / 2..n, n as u32 / 2 - top_left(&group[0]));
            let next = AtomicUsize::new(0);
            let work = || {
                let mut index = Index::new(n);
                let mut tops = Vec::new();
                let mut bottoms = Vec::new();
                while let Some(&job) = group.get(next.fetch_add(1, Relaxed)) {
                    let bottom_columns = job.top_columns ^ ((1 << n) - 1);
                    let tops = top.keys(job.top_columns, job.rank, kernel, &mut tops);
                    let bottoms = bottom.keys(bottom_columns, job.rank, kernel, &mut bottoms);
                    let mut visit =
                        |tops: &[u64], bottoms: &[u64]| pair_up(job, &mut index, tops, bottoms);
                    split::blocks(kernel, split::diagonals(n), tops, bottoms, &mut visit);
                    report(done.fetch_add(1, Relaxed) + 1, all.len());
                }
            };
            thread::scope(|scope| {
                for _ in 1..self.threads.min(group.len()) {
                    // If the system refuses a thread, the others take its share.
                    let _ = thread::Builder::new().spawn_scoped(scope, work);
                }
                work();
            });
        }
    }

    /// The name of the kernel that this search uses on this CPU.
    pub fn kernel_name(self) -> &'static str {
        self.kernel().name()
    }

    fn kernel(self) -> &'static dyn Kernel {
        #[cfg(target_arch = "x86_64")]
        if let Some(kernel) = avx2::detect().filter(|_| !self.portable) {
            return kernel;
        }
        &Portable
    }
}
