//! Luogu P1240 诸侯安置: count the ways to put k pieces on a diamond of side n
//! with no two in one row or column, modulo 504.

use nonattacking::rooks::on_diamond;
use std::io;

fn main() {
    let mut numbers = io::stdin().lines().flat_map(|line| numbers_in(&line.unwrap()));
    let n = numbers.next().expect("the input starts with n");
    let k = numbers.next().expect("k follows n");
    println!("{}", on_diamond(n as u16, k));
}

// Anything but a digit separates numbers, so CRLF and stray marks do no harm.
fn numbers_in(line: &str) -> Vec<u64> {
    line.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}
