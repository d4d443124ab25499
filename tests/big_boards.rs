//! The fast search gives the plain search's answers on every kernel and thread count.

mod common;

use common::program;
use common::solutions::{is_solution, QUEENS};
use nonattacking::fast::{Search, MIN_N};
use nonattacking::{packed, queens};

fn searches() -> impl Iterator<Item = Search> {
    let on = |threads| [false, true].map(|portable| Search { threads, portable });
    [1, 3].into_iter().flat_map(on)
}

fn counts_match(n: usize) {
    for search in searches() {
        assert_eq!(search.count(n), QUEENS[n], "n={n} {search:?}");
    }
}

#[test]
fn boards_equal_the_plain_search() {
    for n in MIN_N..=14 {
        let mut expected = Vec::new();
        queens::for_each(n, |columns| expected.push(packed::pack(columns)));
        for search in searches() {
            assert!(search.boards(n).eq(expected.clone()), "n={n} {search:?}");
        }
    }
}

#[test]
fn counts_match_oeis_a000170() {
    (MIN_N..=16).for_each(counts_match);
}

#[test]
#[ignore = "slow"]
fn the_count_for_17_matches_oeis_a000170() {
    counts_match(17);
}

/// Only these fill the bits that a key has for its rows.
#[test]
#[ignore = "slow"]
fn the_largest_lists_are_valid_ordered_and_complete() {
    for (n, search) in [15, 16].into_iter().flat_map(|n| searches().map(move |s| (n, s))) {
        let (mut previous, mut count) = (0, 0);
        for board in search.boards(n) {
            let columns: [u8; 16] = std::array::from_fn(|row| (board >> (4 * row)) as u8 & 15);
            assert!(board > previous && is_solution(&columns[..n]), "{board:x}");
            (previous, count) = (board, count + 1);
        }
        assert_eq!(count, QUEENS[n]);
    }
}

#[test]
fn the_program_prints_the_same_on_any_number_of_threads() {
    let one = program("n_queens", "14").arg("--threads=1").assert();
    let listing = &one.get_output().stdout;
    assert_eq!(listing.len() as u64, QUEENS[14] * (14 * 17 + 2) + 2);
    for args in [&[][..], &["--threads", "5"]] {
        let run = program("n_queens", "14").args(args).assert();
        assert!(run.success().stderr("").get_output().stdout == *listing);
    }
}

#[cfg(target_arch = "x86_64")]
#[test]
fn avx2_is_used_exactly_when_it_is_there_and_wanted() {
    for search in searches() {
        let expected = is_x86_feature_detected!("avx2") && !search.portable;
        assert_eq!(search.kernel_name() == "AVX2", expected);
    }
}
