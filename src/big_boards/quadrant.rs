//! The ways to put a queen in each of some columns of a quadrant, by the rows used.

use super::key::{self, FILLER};
use std::ops::Range;

/// Keys to a vector register.
pub const LANES: usize = 4;

pub struct Quadrant {
    /// One for each set of rows.
    places: Vec<Place>,
    keys: Vec<u64>,
}

/// Where some of the keys lie.
#[derive(Clone, Copy, Default)]
struct Place {
    start: u32,
    length: u32,
}

/// A column's squares: those that may be used, a bit each, and every one's key.
struct Column {
    at: usize,
    allowed: u32,
    keys: Vec<u64>,
}

impl Quadrant {
    /// `columns` has a bit for each column, counted from the board's left edge.
    pub fn new(n: usize, rows: Range<usize>, columns: u32) -> Quadrant {
        // See `jobs`: the middle lines' right and lower ends stay empty.
        let banned = |row, at| n % 2 == 1 && usize::min(row, at) == n / 2 && row != at;
        let column = |at: usize| Column {
            at,
            allowed: rows
                .clone()
                .rev()
                .fold(0, |bits, row| bits << 1 | u32::from(!banned(row, at))),
            keys: rows.clone().map(|row| key::queen(n, row, at)).collect(),
        };
        let columns: Vec<Column> = (0..n).filter(|at| columns >> at & 1 != 0).map(column).collect();
        let mut found = Vec::new();
        place(&columns, [0; 3], 0, &mut found);

        // A counting sort, which pads each set of rows to whole vectors.
        let mut places = vec![Place::default(); 1 << rows.len()];
        let mut end = 0;
        found.iter().for_each(|&(rows, _)| places[rows as usize].length += 1);
        for place in &mut places {
            let padded = place.length.next_multiple_of(LANES as u32);
            *place = Place { start: end, length: 0 };
            end += padded;
        }
        let mut keys = vec![FILLER; end as usize];
        for (rows, key) in found {
            let Place { start, length } = &mut places[rows as usize];
            keys[(*start + *length) as usize] = key;
            *length += 1;
        }
        Quadrant { places, keys }
    }

    /// The keys that use exactly `rows`, padded to a multiple of `step`.
    pub fn keys(&self, rows: u32, step: usize) -> &[u64] {
        let Place { start, length } = self.places[rows as usize];
        &self.keys[start as usize..][..(length as usize).next_multiple_of(step)]
    }
}

// The masks below hold a quadrant's rows, shifted by up to a board's width.
const _: () = assert!(key::MAX_COUNTED.div_ceil(2) + key::MAX_COUNTED <= u32::BITS as usize);

/// The plain search on its side. Diagonals are kept as if seen from column 0.
fn place(columns: &[Column], attacked: [u32; 3], key: u64, found: &mut Vec<(u32, u64)>) {
    let [rising, rows, falling] = attacked;
    let Some((column, rest)) = columns.split_first() else {
        return found.push((rows, key));
    };
    let up = column.at;
    let down = key::MAX_COUNTED - column.at;
    let mut free = column.allowed & !(rising >> up | rows | falling >> down);
    while free != 0 {
        let row = free.trailing_zeros();
        let queen = 1 << row;
        free ^= queen;
        let attacked = [rising | queen << up, rows | queen, falling | queen << down];
        place(rest, attacked, key | column.keys[row as usize], found);
    }
}
