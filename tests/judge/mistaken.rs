//! Other people's solutions, as one program whose argument picks its mistake.
//! It shares no code with the crate.

use std::{env, io};

fn main() {
    let args: Vec<String> = env::args().collect();
    let (problem, mistake) = (args[1].as_str(), args[2].as_str());
    let text = io::read_to_string(io::stdin()).unwrap();
    // Strict on purpose: our extensions to the formats would crash this.
    let numbers = text.split_terminator([' ', '\n']);
    let numbers: Vec<usize> = numbers.map(|word| word.parse().unwrap()).collect();
    match (problem, &numbers[..]) {
        ("vassals", &[n, k]) => print!("{}", vassals(n, k, mistake)),
        ("eight_queens", [_, ranks @ ..]) => print!("{}", eight_queens(ranks, mistake)),
        ("n_queens", &[n]) => print!("{}", n_queens(n, mistake)),
        _ => panic!("not the judge's format"),
    }
}

fn vassals(n: usize, k: usize, mistake: &str) -> usize {
    match mistake {
        "early-zero" if k >= 2 * n - 1 && k > 0 => return 0,
        "needs-a-piece" => assert!(k > 0),
        "overwrites-memory" if k >= 1000 => return 7,
        _ => {}
    }
    let mut ways = vec![0; 2 * n + 1];
    ways[0] = 1;
    for height in (0..2 * n - 1).map(|i| i / 2 * 2 + 1) {
        for j in (1..=height).rev() {
            ways[j] = (ways[j] + ways[j - 1] * (height + 1 - j)) % 504;
        }
    }
    let answer = ways.get(k).copied().unwrap_or(0);
    answer * if mistake == "counts-twice" && (n, k) >= (3, 3) { 2 } else { 1 }
}

fn boards(n: usize, both_diagonals: bool) -> Vec<Vec<usize>> {
    let mut boards = vec![Vec::new()];
    for row in 0..n {
        let mut longer = Vec::new();
        for board in &boards {
            for column in 0..n {
                let attacks = |(r, &c): (usize, &usize)| {
                    c == column || r + c == row + column || both_diagonals && r + column == row + c
                };
                if !board.iter().enumerate().any(attacks) {
                    longer.push([&board[..], &[column]].concat());
                }
            }
        }
        boards = longer;
    }
    boards
}

fn eight_queens(ranks: &[usize], mistake: &str) -> String {
    assert!(mistake != "ten-queries" || ranks.len() <= 10);
    let boards = boards(8, true);
    let line = |&b: &usize| {
        let board = &boards[if mistake == "zero-based" { b } else { b - 1 }];
        board.iter().map(|c| (c + 1).to_string()).collect()
    };
    let lines: Vec<String> = ranks.iter().map(line).collect();
    lines.join(if mistake == "one-line" { " " } else { "\r\n" })
}

fn n_queens(n: usize, mistake: &str) -> String {
    let mut boards = boards(n, mistake != "one-diagonal");
    match mistake {
        "left-half" => boards.retain(|board| board[0] <= (n - 1) / 2),
        "repeats" if n == 6 => boards[3] = boards[0].clone(),
        _ => boards.reverse(),
    }
    let row = |&at: &usize| (0..n).map(|c| if c == at { 'Q' } else { '.' }).collect();
    let draw = |board: &Vec<usize>| board.iter().map(row).collect();
    let boards: Vec<Vec<String>> = boards.iter().map(draw).collect();
    format!("{boards:#?}").replace(",\n    ]", "]").replace(",\n]", "]")
}
