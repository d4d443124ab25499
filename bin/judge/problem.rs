//! What each judge may ask, and the right answers. An input is its list of numbers.

use nonattacking::{listing, packed, rooks};
use std::sync::OnceLock;

#[derive(Clone, Copy, PartialEq)]
pub enum Problem {
    Vassals,
    EightQueens,
    NQueens,
}

use Problem::{EightQueens, NQueens, Vassals};

impl Problem {
    pub const ALL: [Problem; 3] = [Vassals, EightQueens, NQueens];

    pub fn name(self) -> &'static str {
        match self {
            Vassals => "vassals",
            EightQueens => "eight_queens",
            NQueens => "n_queens",
        }
    }

    pub fn named(name: &str) -> Result<Problem, String> {
        let names = Problem::ALL.map(Problem::name).join(", ");
        let problem = Problem::ALL.into_iter().find(|p| p.name() == name);
        problem.ok_or(format!("expected one of {names}, found {name:?}"))
    }

    pub fn inputs(self, all: bool) -> Vec<Vec<u16>> {
        match self {
            Vassals => {
                let board = |n| piece_counts(n, all).map(move |k| vec![n, k]);
                (1..=100).flat_map(board).collect()
            }
            EightQueens => {
                let batch = |ranks: Vec<u16>| [vec![ranks.len() as u16], ranks].concat();
                rank_lists(all).into_iter().map(batch).collect()
            }
            NQueens => (1..=9).map(|n| vec![n]).collect(),
        }
    }

    /// Says if the real judge could give this input.
    pub fn is_legal(self, numbers: &[u16]) -> bool {
        match (self, numbers) {
            (Vassals, &[n @ 1..=100, k]) => k <= cells(n),
            (EightQueens, [count @ 1..=u16::MAX, ranks @ ..]) => {
                ranks.len() == usize::from(*count) && ranks.iter().all(|b| (1..=92).contains(b))
            }
            (NQueens, [1..=9]) => true,
            _ => false,
        }
    }

    /// The input laid out as in the statement.
    pub fn text(self, numbers: &[u16]) -> String {
        let separator = if self == Vassals { " " } else { "\n" };
        Vec::from_iter(numbers.iter().map(u16::to_string)).join(separator) + "\n"
    }

    /// The answer to a legal input.
    pub fn answer(self, numbers: &[u16]) -> String {
        match self {
            Vassals => format!("{}\n", rooks::on_diamond(numbers[0], numbers[1].into())),
            EightQueens => {
                static BOARDS: OnceLock<Vec<u64>> = OnceLock::new();
                let boards = BOARDS.get_or_init(|| packed::solutions(8));
                // Packed boards have a hexadecimal digit for each row, counted from 0.
                let line = |&b: &u16| format!("{:x}\n", boards[usize::from(b) - 1] + 0x1111_1111);
                numbers[1..].iter().map(line).collect()
            }
            NQueens => {
                let (n, mut text) = (numbers[0].into(), Vec::new());
                listing::compact(n, packed::solutions(n).into_iter(), &mut text)
                    .expect("writing to memory cannot fail");
                String::from_utf8_lossy(&text).into()
            }
        }
    }
}

fn cells(n: u16) -> u16 {
    2 * n * n - 2 * n + 1
}

/// Past 2n the answer is always 0, and what fails is usually an array's size.
fn piece_counts(n: u16, all: bool) -> impl Iterator<Item = u16> {
    const ROUND: [u16; 7] = [100, 256, 500, 1000, 2000, 5000, 10_000];
    let spread = [2 * n + 1, cells(n) / 2, cells(n)];
    (0..=cells(n)).filter(move |k| all || *k <= 2 * n || spread.contains(k) || ROUND.contains(k))
}

fn rank_lists(all: bool) -> Vec<Vec<u16>> {
    let mut lists = Vec::new();
    for b in 1..=92 {
        lists.extend([vec![b], vec![b, b]]);
        lists.extend([(1..=b).collect(), (93 - b..=92).rev().collect()]);
        if all {
            lists.extend((1..=92).map(|second| vec![b, second]));
        }
    }
    // A stride of 37 visits every rank, in no simple order.
    let long = |length| (0..length).map(|i: u16| i * 37 % 92 + 1).collect();
    lists.extend([100, 200, 500, 1000].map(long));
    lists
}
