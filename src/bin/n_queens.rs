//! LeetCode 51: list every way to put n queens on an n by n board with no two
//! in one row, column or diagonal. With `--count`, LeetCode 52: count them.
//!
//! The idea: fill the rows in turn, with the attacked squares in bit masks. See
//! `backtracking`. Past the judge's sizes, solve the top and bottom halves of the
//! board apart and pair them up. See `big_boards`.
//!
//! For the file to paste into LeetCode, run `cargo submission leetcode`. That is
//! made from `bin/submission/entries/leetcode.rs`, not from this file.

use nonattacking::big_boards::{self, listing, packed, Search};
use nonattacking::cli::memory::ExitWhenFull;
use nonattacking::cli::progress::Progress;
use nonattacking::cli::{Output, Program};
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

#[global_allocator]
static MEMORY: ExitWhenFull =
    ExitWhenFull("n_queens: not enough memory for a board of this size\n");

/// Below this size, starting threads would cost about as much as it saves.
const THREADS_FROM: usize = 14;

fn main() {
    let mut count = false;
    let mut pretty = false;
    let mut threads = None;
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
    let (largest, if_over) = match count {
        true => (big_boards::MAX_COUNTED, ""),
        false => (packed::MAX_PACKED, " (--count goes up to 20)"),
    };

    PROGRAM.run(file, |input, out| loop {
        input.skip_labels()?;
        let n = input.any_number("n", 0..=largest as u64, if_over)? as usize;
        let search = Search { threads: threads_for(n, threads), portable: false };
        let progress = Progress::new(format!("searching n = {n}"));
        let report = Box::new(move |done, total| progress.show(done, total));
        if count {
            writeln!(out, "{}", search.count(n, report))?;
        } else {
            list(n, search.boards(n, report), pretty, out)?;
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

fn threads_for(n: usize, wanted: Option<usize>) -> usize {
    match wanted {
        _ if n < THREADS_FROM => 1,
        Some(threads) => threads,
        None => thread::available_parallelism().map_or(1, usize::from),
    }
}

fn list(
    n: usize,
    boards: impl ExactSizeIterator<Item = u64>,
    pretty: bool,
    out: &mut Output,
) -> io::Result<()> {
    let progress = Progress::new(format!("writing n = {n}"));
    let total = boards.len();
    let boards = boards.enumerate().map(|(done, board)| {
        // On a terminal, the status line would land among the boards.
        if done % 4096 == 4095 && !io::stdout().is_terminal() {
            progress.show(done, total);
        }
        board
    });
    if pretty {
        listing::pretty(n, boards, out)
    } else {
        listing::compact(n, boards, out)
    }
}
