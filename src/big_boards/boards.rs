//! All the solutions of one size, packed and in order.

use super::super::backtracking;
use super::key::{self, TIED};
use super::packed::{self, Reflections};
use super::{Report, Search, FAST_FROM};
use std::sync::Mutex;
use std::thread;

impl Search {
    /// The solutions in increasing order, for `n` up to [`packed::MAX_PACKED`].
    pub fn boards(self, n: usize, report: Report) -> impl ExactSizeIterator<Item = u64> {
        assert!(n <= packed::MAX_PACKED);
        // Mirroring reverses the order of boards, so only the lower half is stored.
        let lower = if n < FAST_FROM { plain_lower_half(n) } else { self.lower_half(n, report) };
        // Below two rows, the one board is its own mirror image.
        let total = if n < 2 { 1 } else { 2 * lower.len() };
        (0..total).map(move |at| match lower.get(at) {
            Some(&board) => board,
            None => packed::mirror(n, lower[total - 1 - at]),
        })
    }

    fn lower_half(self, n: usize, report: Report) -> Vec<u64> {
        let lower = Mutex::new(Vec::new());
        self.run(n, report, |job, index, tops, bottoms| {
            let mut found = Vec::new();
            let mut reflect = |board: u64, wanted: Reflections<bool>| {
                let images = packed::reflections(n, board).all();
                for (&image, wanted) in images.iter().zip(wanted.all()) {
                    // A filter with no branch, as in `kernel`.
                    let keep = wanted & (image < packed::mirror(n, image));
                    found.push(image);
                    found.truncate(found.len() - usize::from(!keep));
                }
            };
            index.for_each(tops, bottoms, |top, bottom| {
                let board = key::board(n, top, bottom);
                reflect(board, job.stands_for);
                if (top | bottom) & TIED == 0 {
                    reflect(packed::transpose(n, board), job.stands_for.transposed());
                }
            });
            lower.lock().unwrap().extend(found);
        });
        let mut lower = lower.into_inner().unwrap();
        sort(&mut lower, self.threads);
        lower
    }
}

fn sort(boards: &mut [u64], threads: usize) {
    if threads > 1 && boards.len() > 1 << 16 {
        let (low, _, high) = boards.select_nth_unstable(boards.len() / 2);
        thread::scope(|scope| {
            let _ = thread::Builder::new().spawn_scoped(scope, || sort(low, threads / 2));
            sort(high, threads / 2);
        });
    }
    // Sorted input costs one pass, and this covers a thread that was refused.
    boards.sort_unstable();
}

fn plain_lower_half(n: usize) -> Vec<u64> {
    if n < 2 {
        return vec![0];
    }
    let mut boards = Vec::new();
    let mut board = vec![0; n];
    for column in 0..n.div_ceil(2) {
        board[0] = column as u8;
        let queen = 1 << column;
        let attacked = [queen >> 1, queen, queen << 1];
        backtracking::place(&mut board, 1, attacked, &mut |found| boards.push(packed::pack(found)));
    }
    boards.retain(|&board| board < packed::mirror(n, board));
    boards
}
