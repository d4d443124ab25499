//! What the programs are measured against. Each is this tool, run with its name.

use nonattacking::big_boards::Search;
use nonattacking::{cli, queens};
use std::io::{self, BufWriter, Write};

pub fn run(name: &str) -> Result<(), String> {
    let text = io::read_to_string(io::stdin()).map_err(|error| error.to_string())?;
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let first = numbers.next().ok_or("no input")?;
    match name {
        "yardstick" => println!("{}", yardstick((1 << first) - 1, 0, 0, 0)),
        "portable" => {
            println!("{}", Search { threads: 1, portable: true }.count(first, Box::new(|_, _| {})))
        }
        "library" => println!("{}", queens::count(first)),
        "zeros" => zeros(first).map_err(|error| error.to_string())?,
        _ => plain_queries(numbers.take(first)).map_err(|error| error.to_string())?,
    }
    Ok(())
}

pub const NAMES: [&str; 5] = ["yardstick", "portable", "library", "zeros", "plain-queries"];

/// The textbook counter: three masks, lowest set bit, no symmetry.
fn yardstick(all: u32, left: u32, columns: u32, right: u32) -> u64 {
    if columns == all {
        return 1;
    }
    let mut free = all & !(left | columns | right);
    let mut total = 0;
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        total += yardstick(all, (left | queen) << 1, columns | queen, (right | queen) >> 1);
    }
    total
}

/// Writes zero bytes in pieces of 8 KiB, as `head -c` does.
fn zeros(size: usize) -> io::Result<()> {
    let mut out = cli::stdout();
    let piece = [0; 8192];
    (0..size)
        .step_by(piece.len())
        .try_for_each(|at| out.write_all(&piece[..piece.len().min(size - at)]))
}

/// `eight_queens` as it is usually written: read, split, parse and `writeln!`.
fn plain_queries(ranks: impl Iterator<Item = usize>) -> io::Result<()> {
    let mut solutions: Vec<String> = Vec::new();
    queens::for_each(8, |columns| {
        solutions.push(columns.iter().map(|c| char::from(b'1' + c)).collect())
    });
    let mut out = BufWriter::new(io::stdout().lock());
    for b in ranks {
        writeln!(out, "{}", solutions[b - 1])?;
    }
    out.flush()
}
