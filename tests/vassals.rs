//! `vassals` is right on every legal input.

mod common;

use common::shared;
use common::shared::problems::answers::diamond::closed_form;
use nonattacking::rooks::on_diamond;

#[test]
fn all_legal_inputs_match_the_closed_form() {
    let mut inputs = 0;
    for n in 1..=100 {
        let answers = closed_form(n);
        for k in 0..=2 * n * n - 2 * n + 1 {
            let expected = answers.get(k).copied().unwrap_or(0);
            assert_eq!(on_diamond(n as u16, k as u64), expected, "n={n} k={k}");
            inputs += 1;
        }
    }
    assert_eq!(inputs, 666_800);
}

#[test]
#[ignore = "slow"]
fn the_largest_board_matches_the_closed_form() {
    let answers = closed_form(10_000);
    for k in [2, 19_998, 19_999] {
        let mut run = common::program("vassals", format!("10000 {k}"));
        run.assert().success().stdout(format!("{}\n", answers[k]));
    }
}

#[test]
fn small_boards_match_brute_force_on_the_real_diamond() {
    fn place(n: u16, row: u16, taken: u32, counts: &mut [u32]) {
        if row == 2 * n - 1 {
            counts[taken.count_ones() as usize] += 1;
            return;
        }
        place(n, row + 1, taken, counts);
        for column in 0..2 * n - 1 {
            if row.abs_diff(n - 1) + column.abs_diff(n - 1) < n && taken >> column & 1 == 0 {
                place(n, row + 1, taken | 1 << column, counts);
            }
        }
    }
    for n in 1..=6 {
        let mut counts = [0; 14];
        place(n, 0, 0, &mut counts);
        for (k, count) in (0..).zip(counts) {
            assert_eq!(on_diamond(n, k), count % 504, "n={n} k={k}");
        }
    }
}

#[test]
fn small_boards_match_oeis_a274105() {
    let rows: [&[u32]; 6] = [
        &[1, 1],
        &[1, 5, 4],
        &[1, 13, 46, 46, 8],
        &[1, 25, 206, 674, 836, 308, 16],
        &[1, 41, 612, 4196, 13756, 20476, 11896, 1912, 32],
        &[1, 61, 1440, 16940, 106772, 361780, 629336, 506600, 154256, 11600, 64],
    ];
    for (n, row) in (1..).zip(rows) {
        for (k, count) in (0..).zip(row) {
            assert_eq!(on_diamond(n, k), count % 504, "n={n} k={k}");
        }
    }
}
