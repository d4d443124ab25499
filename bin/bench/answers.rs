//! The right outputs, from the same independent sources as the tests use.

use crate::shared::problems::answers::queens::{is_solution, ranked_lines, QUEENS};
use crate::shared::problems::answers::{answer, counts};
use crate::shared::problems::Problem;
use std::io::{self, BufRead};

pub enum Answer {
    Text(String),
    /// Every board of this size, which is too much to hold.
    Boards(usize),
}

impl Answer {
    pub fn count(n: u16) -> Answer {
        Answer::Text(counts(&[n]))
    }

    /// An input that the judge could give, and its answer.
    pub fn case(problem: Problem, numbers: &[u16]) -> (String, Answer) {
        (problem.text(numbers), Answer::Text(answer(problem, numbers)))
    }

    /// The bytes in a list of all the boards.
    pub fn listing_size(n: usize) -> u64 {
        QUEENS[n] * (2 + n * (n + 3)) as u64 + 2
    }

    /// An input of `count` ranks in no simple order, and its answer.
    pub fn queries(count: u64) -> (String, Answer) {
        let lines = ranked_lines();
        let mut input = format!("{count}\n");
        let mut output = String::new();
        let mut random = 1_u64;
        for _ in 0..count {
            random = random * 48_271 % 0x7FFF_FFFF; // Park and Miller's generator
            input += &format!("{}\n", random % 92 + 1);
            output += &lines[random as usize % 92];
        }
        (input, Answer::Text(output))
    }

    pub fn matches(&self, mut output: impl BufRead) -> io::Result<bool> {
        let rest = match self {
            Answer::Text(text) => text,
            Answer::Boards(n) if all_boards(*n, &mut output)? => "]\n",
            Answer::Boards(_) => return Ok(false),
        };
        let mut actual = Vec::with_capacity(rest.len());
        output.read_to_end(&mut actual)?;
        Ok(actual == rest.as_bytes())
    }
}

/// Reads the published number of boards, each legal and after the one before.
fn all_boards(n: usize, output: &mut impl BufRead) -> io::Result<bool> {
    let row = |at: usize| format!("\"{}Q{}\"", ".".repeat(at), ".".repeat(n - 1 - at));
    let rows: Vec<String> = (0..n).map(row).collect();
    let mut text = vec![0; 2 + n * (n + 3)];
    let mut columns = vec![0; n];
    let mut previous = vec![0; n];
    for index in 0..QUEENS[n] {
        output.read_exact(&mut text)?;
        let mut right = text.starts_with(if index == 0 { b"[[" } else { b",[" });
        for (at, row) in text[2..].chunks(n + 3).enumerate() {
            let column = row[1..=n].iter().position(|&b| b == b'Q').unwrap_or(0);
            right &= row.starts_with(rows[column].as_bytes());
            right &= row[n + 2] == if at + 1 == n { b']' } else { b',' };
            columns[at] = column as u8;
        }
        if !(right && columns > previous && is_solution(&columns)) {
            return Ok(false);
        }
        previous.copy_from_slice(&columns);
    }
    Ok(true)
}
