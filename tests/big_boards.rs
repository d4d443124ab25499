//! The fast search gives the plain search's answers on every kernel and thread count.

mod common;

// The index is private, and no board that is quick to count has all of its tables.
#[allow(dead_code)]
#[path = "../src/big_boards/index.rs"]
mod index;
#[allow(dead_code)]
#[path = "../src/big_boards/key.rs"]
mod key;

use common::program;
use common::shared;
use common::shared::problems::answers::queens::{is_solution, QUEENS};
use nonattacking::big_boards::{packed, Report, Search};
use nonattacking::queens;
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex};
use std::thread;

fn quiet() -> Report {
    Box::new(|_, _| {})
}

fn searches() -> impl Iterator<Item = Search> {
    let on = |threads| [false, true].map(|portable| Search { threads, portable });
    [1, 3].into_iter().flat_map(on)
}

#[test]
fn boards_equal_the_plain_search() {
    compare_with_the_plain_search(0..=12);
}

#[test]
#[ignore = "slow"]
fn larger_boards_do_too() {
    compare_with_the_plain_search(13..=14);
}

fn compare_with_the_plain_search(sizes: RangeInclusive<usize>) {
    for n in sizes {
        let mut expected = Vec::new();
        queens::for_each(n, |columns| expected.push(packed::pack(columns)));
        for search in searches() {
            assert!(search.boards(n, quiet()).eq(expected.clone()), "n={n} {search:?}");
        }
    }
}

#[test]
fn the_index_counts_as_a_test_of_each_pair_does_with_any_number_of_tables() {
    // Marsaglia's xorshift.
    let mut state = 0x9E37_79B9_7F4A_7C15_u64;
    let mut random = move || {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        state
    };
    for n in 16..=key::MAX_COUNTED {
        let diagonals = (1 << (2 * (n - 1))) - 1;
        // About a quarter of the diagonals, and like every real half, at least one.
        let mut half = || {
            let used = random() & random() & diagonals | 1 << (random() % (2 * (n as u64 - 1)));
            used | key::REAL | random() & key::TIED
        };
        let mut index = index::Index::new(n);
        for block in [index::BLOCK, 77] {
            let tops = Vec::from_iter((0..200).map(|_| half()));
            let bottoms = Vec::from_iter((0..block).map(|_| half()));
            let mut expected = 0;
            for top in &tops {
                for bottom in bottoms.iter().filter(|&bottom| top & bottom & diagonals == 0) {
                    expected += if (top | bottom) & key::TIED == 0 { 2 } else { 1 };
                }
            }
            assert!(expected > 100);
            assert_eq!(index.count(&tops, &bottoms), expected, "n={n} block={block}");
        }
    }
}

#[test]
fn counts_match_oeis_a000170() {
    compare_with_oeis(0..=13);
    for n in [0, 1, 9, 10, 13] {
        assert_eq!(queens::count(n), QUEENS[n]);
    }
}

fn compare_with_oeis(sizes: RangeInclusive<usize>) {
    for (n, search) in sizes.flat_map(|n| searches().map(move |search| (n, search))) {
        assert_eq!(search.count(n, quiet()), QUEENS[n], "n={n} {search:?}");
    }
}

#[test]
#[ignore = "slow"]
fn larger_counts_do_too() {
    compare_with_oeis(14..=16);
    assert_eq!(queens::count(17), QUEENS[17]);
}

#[test]
#[ignore = "slow"]
fn the_counts_for_17_and_18_match_oeis_a000170() {
    for (n, portable) in [(17, false), (17, true), (18, false), (18, true)] {
        assert_eq!(Search { threads: 3, portable }.count(n, quiet()), QUEENS[n], "{n} {portable}");
    }
}

/// Only these fill the bits that a key has for its rows.
#[test]
#[ignore = "slow"]
fn the_largest_lists_are_valid_ordered_and_complete() {
    for (n, portable) in [(15, false), (15, true), (16, false), (16, true)] {
        let search = Search { threads: 3, portable };
        let mut previous = 0;
        let mut count = 0;
        for board in search.boards(n, quiet()) {
            let columns: [u8; 16] = std::array::from_fn(|row| (board >> (4 * row)) as u8 & 15);
            assert!(board > previous && is_solution(&columns[..n]), "{board:x}");
            previous = board;
            count += 1;
        }
        assert_eq!(count, QUEENS[n]);
    }
}

#[test]
#[ignore = "slow"]
fn the_program_prints_the_same_on_any_number_of_threads() {
    let one = program("n_queens", "14").arg("--threads=1").assert();
    let listing = &one.get_output().stdout;
    assert_eq!(listing.len() as u64, QUEENS[14] * (14 * 17 + 2) + 2);
    for args in [&[][..], &["--threads", "5"]] {
        let run = program("n_queens", "14").args(args).assert();
        assert!(run.success().stderr("").get_output().stdout == *listing);
    }
}

#[test]
fn one_thread_means_the_callers_and_every_step_is_reported() {
    let steps = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&steps);
    let report = move |done, total| log.lock().unwrap().push((thread::current().id(), done, total));
    Search { threads: 1, portable: false }.count(12, Box::new(report));
    let steps = steps.lock().unwrap();
    let expected = (1..=steps.len()).map(|done| (thread::current().id(), done, steps.len()));
    assert!(steps.len() > 1 && steps.iter().copied().eq(expected));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn the_program_starts_as_many_threads_as_it_is_told() {
    use std::io::Write;
    use std::process::{Command, Stdio};
    for threads in [1, 7] {
        let mut command = Command::new(common::executable("n_queens"));
        command.args(["--count", "--threads", &threads.to_string()]);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(b"17").unwrap();
        let mut seen = std::collections::HashSet::new();
        while child.try_wait().unwrap().is_none() {
            seen.insert(std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count());
        }
        // A thread that has just finished may still be listed beside its successor.
        assert!(seen.contains(&threads) && (threads > 1 || seen.len() == 1), "{seen:?}");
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
