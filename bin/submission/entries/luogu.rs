//! Luogu P1240 诸侯安置: count the ways to put k pieces on a diamond of side n
//! with no two in one row or column, modulo 504.

use nonattacking::rooks::on_diamond;
use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).expect("the input is text");
    // Anything but a digit separates numbers, so CRLF and stray marks do no harm.
    let mut words = input.split(|c: char| !c.is_ascii_digit()).filter(|word| !word.is_empty());
    let n = words.next().and_then(|word| word.parse().ok()).expect("the input starts with n");
    let k = words.next().and_then(|word| word.parse().ok()).expect("k follows n");
    println!("{}", on_diamond(n, k));
}
