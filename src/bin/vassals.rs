//! Luogu P1240 诸侯安置: count the ways to put k pieces on a diamond of side n
//! with no two in one row or column, modulo 504.
//!
//! The idea: sort the columns by height. Then the number of free cells in a
//! column depends only on how many pieces came before it. See `rooks`.
//!
//! For the file to paste into Luogu, run `cargo submission luogu`. That is
//! made from `bin/submission/entries/luogu.rs`, not from this file.

use nonattacking::cli::Program;
use nonattacking::rooks;
use std::io::Write;

const PROGRAM: Program = Program {
    name: "vassals",
    help: "\
Luogu P1240: count placements of k rooks on the diamond of side n, modulo 504.

Usage: vassals [FILE | --help | --version]

Reads FILE, or standard input if FILE is - or absent.
Input:   n (1 to 10000), then k (0 to 2^64 - 1)
Output:  the count, on one line
Example: echo 2 2 | vassals    prints 4
",
};

fn main() {
    PROGRAM.answer(|input, out| {
        let n = input.number("n", 1..=10_000)?;
        let k = input.number("k", 0..=u64::MAX)?;
        if input.has_surplus() {
            PROGRAM.warn("warning: ignoring the input after n and k");
        }
        let ways = rooks::on_diamond(n as u16, k);
        writeln!(out, "{ways}")
    })
}
