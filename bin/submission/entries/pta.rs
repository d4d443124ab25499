//! PTA 7-1 8皇后: write each eight-queens solution as the columns of its rows'
//! queens, such as 15863724, and print the b-th smallest of the 92.

use nonattacking::backtracking::for_each;
use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    // The search meets the solutions already sorted, so each query is a look-up.
    let mut solutions: Vec<String> = Vec::new();
    for_each(8, |columns| solutions.push(columns.iter().map(|c| char::from(b'1' + c)).collect()));

    let mut numbers = io::stdin().lines().flat_map(|line| numbers_in(&line.unwrap()));
    let mut out = BufWriter::new(io::stdout().lock());
    while let Some(count) = numbers.next() {
        for b in numbers.by_ref().take(count) {
            writeln!(out, "{}", solutions[b - 1])?;
        }
        out.flush()?;
    }
    Ok(())
}

// Anything but a digit separates numbers, so CRLF and stray marks do no harm.
fn numbers_in(line: &str) -> Vec<usize> {
    line.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}
