//! The built-in inputs of each problem. Each scope is part of the next.

use super::{cells, Problem};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    Quick,
    Default,
    All,
}

/// In increasing order. They are made one at a time, because there can be 666,800.
pub fn inputs(problem: Problem, scope: Scope) -> Box<dyn Iterator<Item = Vec<u16>> + Send> {
    match problem {
        Problem::Vassals => {
            let board = move |n| piece_counts(n, scope).into_iter().map(move |k| vec![n, k]);
            Box::new((1..=100).flat_map(board))
        }
        Problem::EightQueens => {
            let batch = |ranks: Vec<u16>| [vec![ranks.len() as u16], ranks].concat();
            Box::new(BTreeSet::from_iter(rank_lists(scope).into_iter().map(batch)).into_iter())
        }
        Problem::NQueens => Box::new((1..=9).map(|n| vec![n])),
    }
}

/// For one process, as on LeetCode: each size twice running, then all of them downwards.
pub fn sequence() -> Vec<u16> {
    (1..=9).flat_map(|n| [n, n]).chain((1..9).rev()).collect()
}

/// Past 2n the answer is always 0, and what fails is usually an array's size.
fn piece_counts(n: u16, scope: Scope) -> Vec<u16> {
    const ROUND: [u16; 7] = [100, 256, 500, 1000, 2000, 5000, 10_000];
    // Round numbers, and both sides of the usual array sizes.
    const SPREAD: [u16; 12] = [10, 13, 17, 23, 31, 33, 50, 51, 65, 80, 99, 100];
    let mut counts = match scope {
        Scope::All => return Vec::from_iter(0..=cells(n)),
        Scope::Default => Vec::from_iter((0..=2 * n + 1).chain(ROUND).chain([cells(n) / 2])),
        Scope::Quick if n <= 9 => Vec::from_iter(0..=2 * n + 1),
        // Only k up to 2n - 2 gives more than 0.
        Scope::Quick if SPREAD.contains(&n) => {
            vec![0, 1, 2, 3, n / 2, n, n + n / 2, 2 * n - 3, 2 * n - 2, 2 * n - 1, 2 * n, 1000]
        }
        Scope::Quick => return Vec::new(),
    };
    counts.push(cells(n));
    counts.retain(|&k| k <= cells(n));
    counts.sort_unstable();
    counts.dedup();
    counts
}

fn rank_lists(scope: Scope) -> Vec<Vec<u16>> {
    let mut lists = Vec::new();
    for b in 1..=92 {
        lists.push(vec![b]);
        if scope != Scope::Quick || [1, 2, 3, 11, 21, 51, 92].contains(&b) {
            lists.extend([vec![b, b], (1..=b).collect(), (93 - b..=92).rev().collect()]);
        }
        if scope == Scope::All {
            lists.extend((1..=92).map(|second| vec![b, second]));
        }
    }
    // A stride of 37 visits every rank, in no simple order.
    let long = |length| (0..length).map(|i: u16| i * 37 % 92 + 1).collect();
    lists.extend([100, 200, 500, 1000].map(long));
    lists
}
