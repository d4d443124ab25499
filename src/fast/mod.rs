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
//! bit. `jobs` shares out the columns, `halves` makes the lists from `band`'s
//! tables, `join` cuts them into blocks, and `index` tests a key against a whole
//! block at once. The inner loops are in `kernel`, and again in `avx2`.
//!
//! Checked board for board against `queens`, and against OEIS A000170.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod band;
mod halves;
mod index;
mod jobs;
mod join;
mod kernel;

use self::halves::Halves;
use self::index::Index;
use self::jobs::Job;
use self::kernel::{Kernel, Portable};
use super::packed;
use super::progress::Progress;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::Mutex;
use std::thread;

/// Each of the four bands of rows needs a row.
pub const MIN_N: usize = 4;
/// The largest board whose diagonals fit the tables.
pub const MAX_N: usize = 20;

#[derive(Clone, Copy, Debug)]
pub struct Search {
    /// How many threads share the jobs, the caller's included.
    pub threads: usize,
    /// Keeps to the portable kernel, even on a CPU with AVX2.
    pub portable: bool,
}

impl Search {
    /// Counts the solutions, for `n` from [`MIN_N`] to [`MAX_N`].
    pub fn count(self, n: usize) -> u64 {
        assert!((MIN_N..=MAX_N).contains(&n));
        let (kernel, total) = (self.kernel(), AtomicU64::new(0));
        self.run(n, |job, index, tops, bottoms| {
            let pairs = kernel.count(index, tops, bottoms);
            total.fetch_add(pairs * job.symmetries().count() as u64, Relaxed);
        });
        total.into_inner()
    }

    /// The packed solutions in increasing order, for `n` from [`MIN_N`] to
    /// [`packed::MAX_N`].
    pub fn boards(self, n: usize) -> impl ExactSizeIterator<Item = u64> {
        assert!((MIN_N..=packed::MAX_N).contains(&n));
        // Mirroring reverses the order of boards, so only the lower half is stored.
        let lower = Mutex::new(Vec::new());
        self.run(n, |job, index, tops, bottoms| {
            let mut found = Vec::new();
            index.for_each(tops, bottoms, |top, bottom| {
                let board = band::board(n, top, bottom);
                let images = job.symmetries().map(|which| jobs::image(n, board, which));
                found.extend(images.filter(|&image| image < packed::mirror(n, image)));
            });
            lower.lock().unwrap().extend(found);
        });
        let mut lower = lower.into_inner().unwrap();
        lower.sort_unstable();
        let total = 2 * lower.len();
        let board = move |at: usize| match lower.get(at) {
            Some(&board) => board,
            None => packed::mirror(n, lower[total - 1 - at]),
        };
        (0..total).map(board)
    }

    /// Calls `pair_up` with each block of tops, and the bottoms that may fit it.
    fn run(self, n: usize, pair_up: impl Fn(Job, &mut Index, &[u64], &[u64]) + Sync) {
        let (kernel, jobs, halves) = (self.kernel(), jobs::all(n), Halves::new(n));
        let progress = Progress::new(format!("searching n = {n}"), jobs.len());
        let next = AtomicUsize::new(0);
        let work = || {
            let (mut index, mut room) = (Index::new(n), [Vec::new(), Vec::new()]);
            while let Some(&job) = jobs.get(next.fetch_add(1, Relaxed)) {
                let [tops, bottoms] = halves.keys(job, kernel, &mut room);
                let mut visit =
                    |tops: &[u64], bottoms: &[u64]| pair_up(job, &mut index, tops, bottoms);
                join::blocks(kernel, join::diagonals(n), tops, bottoms, &mut visit);
                progress.advance(1);
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.threads {
                // If the system refuses a thread, the others take its share.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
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
