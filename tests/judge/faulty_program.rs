//! Other people's solutions, as one program whose argument picks its mistake.
//! It shares no code with the crate.

use std::time::Instant;
use std::{env, hint, io};

fn main() {
    let args: Vec<String> = env::args().collect();
    let problem = args[1].as_str();
    let mistake = args[2].as_str();
    match mistake {
        "spins" => {
            let start = Instant::now();
            while start.elapsed().as_secs() < 15 {}
        }
        "runs-away" => drop(hint::black_box(vec![1_u8; 3 << 30])),
        "hoards" => drop(hint::black_box(vec![1_u8; 300 << 20])),
        _ => {}
    }
    let text = io::read_to_string(io::stdin()).unwrap();
    // Our extensions to the formats would crash this, and with no other mistake so does CRLF.
    let text = if mistake == "none" { text } else { text.replace('\r', "") };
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
        "no-empty-way" if k == 0 => return 0,
        // No sample shows these two.
        "middling-n" if (51..100).contains(&n) => return 7,
        "middling-k" if n == 10 && k > 2 * n + 1 => return 7,
        _ => {}
    }
    let mut ways = [0; 1000];
    ways[0] = 1;
    let columns = 2 * n - usize::from(mistake != "twin-column");
    for column in 0..columns {
        let height = match mistake {
            "unsorted" => 2 * column.min(columns - 1 - column) + 1,
            _ => column | 1,
        };
        for step in 0..height {
            let j = if mistake == "upwards" { 1 + step } else { height - step };
            ways[j] = (ways[j] + ways[j - 1] * (height + 1 - j)) % 504;
        }
    }
    let answer = if k <= 2 * n || mistake == "small-table" { ways[k] } else { 0 };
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
    let mut boards = boards(8, true);
    let falls_by_one = ranks.len() > 2 && ranks.windows(2).all(|pair| pair[0] == pair[1] + 1);
    match mistake {
        "transposed" => {
            let rows = |board: &Vec<usize>| {
                (0..8).flat_map(|c| board.iter().position(|&at| at == c)).collect()
            };
            boards = boards.iter().map(rows).collect();
        }
        "carried-counter" if ranks.windows(2).any(|pair| pair[0] >= pair[1]) => boards.reverse(),
        // No sample shows these three.
        "longest-list" if ranks.len() > 500 => boards.reverse(),
        "falling" if falls_by_one => boards.reverse(),
        "one-pair" if ranks == [5, 3] => boards.reverse(),
        _ => {}
    }
    let line = |&b: &usize| {
        let board = &boards[if mistake == "zero-based" { b } else { b - 1 }];
        board.iter().map(|c| (c + 1).to_string()).collect()
    };
    let lines: Vec<String> = ranks.iter().map(line).collect();
    match mistake {
        "one-line" => lines.join(" "),
        "trailing-space" => lines.join(" \n") + " \n",
        _ => lines.join("\n"),
    }
}

fn n_queens(n: usize, mistake: &str) -> String {
    let mut boards = boards(n, mistake != "one-diagonal");
    match mistake {
        "left-half" => boards.retain(|board| board[0] <= (n - 1) / 2),
        "repeats" if n == 6 => boards[3] = boards[0].clone(),
        "empty-board" if boards.is_empty() => boards.push(Vec::new()),
        "doubles-the-middle" if n == 1 => boards.push(vec![0]),
        "no-copy" => boards.iter_mut().for_each(|board| board.fill(n)),
        "eight" if n == 8 => boards.truncate(91),
        _ => boards.reverse(),
    }
    if mistake.starts_with("count") {
        return (boards.len() + usize::from(mistake == "count-seven" && n == 7)).to_string();
    }
    let row = |&at: &usize| (0..n).map(|c| if c == at { 'Q' } else { '.' }).collect();
    let draw = |board: &Vec<usize>| board.iter().map(row).collect();
    let boards: Vec<Vec<String>> = boards.iter().map(draw).collect();
    format!("{boards:#?}").replace(",\n    ]", "]").replace(",\n]", "]")
}
