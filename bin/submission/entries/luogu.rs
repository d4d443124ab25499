//! Luogu P1240 诸侯安置: count the ways to put k pieces on a diamond of side n
//! with no two in one row or column, modulo 504.

use nonattacking::rooks::on_diamond;
use std::io;

fn main() {
    let mut words = io::stdin().lines().flat_map(|line| digit_runs(&line.unwrap()));
    let n = words.next().and_then(|word| word.parse().ok()).expect("the input starts with n");
    let k = words.next().and_then(|word| word.parse().ok()).expect("k follows n");
    println!("{}", on_diamond(n, k));
}

// Anything but a digit separates numbers, so CRLF and stray marks do no harm.
fn digit_runs(line: &str) -> Vec<String> {
    let words = line.split(|c: char| !c.is_ascii_digit());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}
