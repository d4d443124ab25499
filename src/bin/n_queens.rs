//! LeetCode 51: list every way to put n queens on an n by n board with no two
//! in one row, column or diagonal. With `--count`, LeetCode 52: count them.
//!
//! The idea: fill the rows in turn, with the attacked squares in bit masks. See
//! `queens`. Past the judge's sizes, solve the top and bottom halves of the board
//! apart and pair them up. See `fast`.

use nonattacking::cli::{Output, Program};
use nonattacking::fast::{self, Search};
use nonattacking::progress::Progress;
use nonattacking::{listing, packed, queens};
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::thread;

const PROGRAM: Program = Program {
    name: "n_queens",
    help: r#"LeetCode 51: list every way to place n queens on an n by n board.

Usage: n_queens [--count | --pretty] [--threads N] [FILE]

Reads FILE, or standard input if FILE is - or absent.
Input:   one n for each case, written 4 or n = 4 (0 to 16; to 20 with --count)
Output:  a line for each case, with its boards in increasing order
Example: echo 4 | n_queens    prints
         [[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]

  --count      print only the number of boards (LeetCode 52)
  --pretty     print one row a line, and number the boards
  --threads N  use N threads (1 to 1024) from n = 14 on; by default, every core
  --help       print this text
  --version    print the version
"#,
};

/// Below these sizes, setting up would cost about as much as it saves.
const FAST_FROM: usize = 10;
const THREADS_FROM: usize = 14;

fn main() {
    let (mut count, mut pretty, mut threads) = (false, false, None);
    let file = PROGRAM.arguments(|flag, rest| {
        match (flag, flag.strip_prefix("--threads=")) {
            ("--count", _) => count = true,
            ("--pretty", _) => pretty = true,
            ("--threads", _) => threads = Some(thread_count(rest.next().unwrap_or_default())),
            (_, Some(value)) => threads = Some(thread_count(value.into())),
            _ => return false,
        }
        true
    });
    if count && pretty {
        PROGRAM.misuse("--count and --pretty cannot be combined");
    }
    let largest = if count { fast::MAX_N } else { packed::MAX_N };

    PROGRAM.run(file, |input, out| loop {
        input.skip_label('n')?;
        let n = input.number("n", 0..=largest as u64)? as usize;
        match (count, search(n, threads)) {
            (true, None) => writeln!(out, "{}", queens::count(n))?,
            (true, Some(search)) => writeln!(out, "{}", search.count(n))?,
            (false, None) => list(n, packed::solutions(n).into_iter(), pretty, out)?,
            (false, Some(search)) => list(n, with_progress(n, search.boards(n)), pretty, out)?,
        }
        out.flush()?;
        if input.at_end()? {
            return Ok(());
        }
    })
}

fn thread_count(text: OsString) -> usize {
    match text.to_string_lossy().parse() {
        Ok(threads @ 1..=1024) => threads,
        _ => PROGRAM.misuse(&format!("--threads must be from 1 to 1024, found {text:?}")),
    }
}

/// The fast search, if the board is big enough for it.
fn search(n: usize, threads: Option<usize>) -> Option<Search> {
    let threads = match threads {
        _ if n < THREADS_FROM => 1,
        Some(threads) => threads,
        None => thread::available_parallelism().map_or(1, usize::from),
    };
    (n >= FAST_FROM).then_some(Search { threads, portable: false })
}

fn with_progress(
    n: usize,
    boards: impl ExactSizeIterator<Item = u64>,
) -> impl Iterator<Item = u64> {
    const STEP: usize = 1 << 12;
    // On a terminal, the status line would land among the boards.
    let wanted = !io::stdout().is_terminal();
    let progress = Progress::new(format!("writing n = {n}"), boards.len());
    boards.zip(1..).map(move |(board, done): (u64, usize)| {
        if done % STEP == 0 && wanted {
            progress.advance(STEP);
        }
        board
    })
}

fn list(
    n: usize,
    boards: impl Iterator<Item = u64>,
    pretty: bool,
    out: &mut Output,
) -> io::Result<()> {
    if pretty {
        listing::pretty(n, boards, out)
    } else {
        listing::compact(n, boards, out)
    }
}
