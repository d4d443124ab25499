//! PTA 7-1 8皇后: write each eight-queens solution as the columns of its rows'
//! queens, such as 15863724, and print the b-th smallest of the 92.
//!
//! The idea: a search that tries columns from left to right meets the solutions
//! already sorted. Run it once, and every query is a look-up.
//! See `backtracking`.
//!
//! For the file to paste into PTA, run `cargo submission pta`. That is
//! made from `bin/submission/entries/pta.rs`, not from this file.

use nonattacking::backtracking;
use nonattacking::cli::Program;
use std::io::Write;

const PROGRAM: Program = Program {
    name: "eight_queens",
    help: "\
PTA 7-1: print the b-th of the 92 eight-queens solutions, in increasing order.

Usage: eight_queens [FILE | --help | --version]

Reads FILE, or standard input if FILE is - or absent.
Input:   a count, then that many ranks b (1 to 92); more batches may follow
Output:  a line for each rank, with the column (1 to 8) of each row's queen
Example: echo 2 1 92 | eight_queens    prints 15863724 and 84136275
",
};

fn main() {
    PROGRAM.answer(|input, out| {
        let lines = solutions();
        loop {
            for _ in 0..input.number("the count", 0..=u64::MAX)? {
                let b = input.number("b", 1..=lines.len() as u64)?;
                out.write_all(&lines[b as usize - 1])?;
            }
            out.flush()?;
            if input.at_end()? {
                return Ok(());
            }
        }
    })
}

/// Every solution as a line of output, smallest first.
fn solutions() -> Vec<[u8; 9]> {
    let mut lines = Vec::new();
    backtracking::for_each(8, |columns| {
        let mut line = [b'\n'; 9];
        for (digit, column) in line.iter_mut().zip(columns) {
            *digit = b'1' + column;
        }
        lines.push(line);
    });
    lines
}
