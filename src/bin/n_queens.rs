//! LeetCode 51: list every way to put n queens on an n by n board with no two
//! in one row, column or diagonal. With `--count`, LeetCode 52: count them.
//!
//! The idea: fill the rows in turn, with the attacked squares in bit masks.

use nonattacking::cli::Program;
use nonattacking::{listing, queens};
use std::io::Write;

const PROGRAM: Program = Program {
    name: "n_queens",
    help: r#"LeetCode 51: list every way to place n queens on an n by n board.

Usage: n_queens [--count | --pretty] [FILE]

Reads FILE, or standard input if FILE is - or absent.
Input:   one n for each case, written 4 or n = 4 (0 to 16; to 20 with --count)
Output:  a line for each case, with its boards in increasing order
Example: echo 4 | n_queens    prints
         [[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]

  --count      print only the number of boards (LeetCode 52)
  --pretty     print one row a line, and number the boards
  --help       print this text
  --version    print the version
"#,
};

fn main() {
    let (mut count, mut pretty) = (false, false);
    let file = PROGRAM.arguments(|flag, _| {
        match flag {
            "--count" => count = true,
            "--pretty" => pretty = true,
            _ => return false,
        }
        true
    });
    if count && pretty {
        PROGRAM.misuse("--count and --pretty cannot be combined");
    }
    let largest = if count { 20 } else { listing::MAX_N };

    PROGRAM.run(file, |input, out| loop {
        input.skip_label('n')?;
        let n = input.number("n", 0..=largest as u64)? as usize;
        if count {
            writeln!(out, "{}", queens::count(n))?;
        } else {
            let mut boards = Vec::new();
            queens::for_each(n, |columns| boards.push(listing::pack(columns)));
            if pretty {
                listing::pretty(n, boards.into_iter(), out)?;
            } else {
                listing::compact(n, boards.into_iter(), out)?;
            }
        }
        out.flush()?;
        if input.at_end()? {
            return Ok(());
        }
    })
}
