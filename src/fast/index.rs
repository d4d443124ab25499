//! Tests one bottom against a block of 256 tops at once.
//!
//! Transposing the tops' keys gives, for each diagonal, the set of tops that use
//! it. For every five diagonals, a table then gives the tops that avoid any given
//! mix of them. A bottom's partners are the intersection of one entry from each
//! table: six look-ups at n = 16. Everything here inlines, so that each kernel
//! compiles it for its own vector registers.

use super::kernel::BLOCKED;
use std::array;

const WORDS: usize = 4;
pub const BLOCK: usize = 64 * WORDS;
/// Diagonals to a table. With five, all the tables stay in the fastest cache.
const BITS: usize = 5;

/// A set of tops. Bit b of word w stands for top number b * WORDS + w.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Set([u64; WORDS]);

pub struct Index {
    tables: Vec<[Set; 1 << BITS]>,
}

impl Index {
    pub fn new(n: usize) -> Index {
        let tables = (2 * (n - 1)).div_ceil(BITS).max(6);
        Index { tables: vec![[Set([0; WORDS]); 1 << BITS]; tables] }
    }

    /// Counts the pairs whose keys share no diagonal.
    #[inline(always)]
    pub fn count(&mut self, tops: &[u64], bottoms: &[u64]) -> u64 {
        self.build(tops);
        // A constant number of tables lets the look-ups unroll.
        match self.tables.len() {
            6 => self.count_with::<6>(bottoms),
            7 => self.count_with::<7>(bottoms),
            _ => self.count_with::<8>(bottoms),
        }
    }

    /// Visits those pairs, for n up to 16.
    pub fn for_each(&mut self, tops: &[u64], bottoms: &[u64], mut visit: impl FnMut(u64, u64)) {
        self.build(tops);
        for &bottom in bottoms {
            for (word, mut bits) in (0..).zip(self.partners::<6>(bottom)) {
                while bits != 0 {
                    visit(tops[bits.trailing_zeros() as usize * WORDS + word], bottom);
                    bits &= bits - 1;
                }
            }
        }
    }

    #[inline(always)]
    fn count_with<const TABLES: usize>(&self, bottoms: &[u64]) -> u64 {
        let mut totals = [0; WORDS];
        for &bottom in bottoms {
            let set = self.partners::<TABLES>(bottom);
            totals = array::from_fn(|w| totals[w] + u64::from(set[w].count_ones()));
        }
        totals.iter().sum()
    }

    #[inline(always)]
    fn partners<const TABLES: usize>(&self, bottom: u64) -> [u64; WORDS] {
        let mut set = [!0; WORDS];
        for (at, table) in self.tables[..TABLES].iter().enumerate() {
            let clear = &table[(bottom >> (BITS * at)) as usize % (1 << BITS)];
            set = array::from_fn(|w| set[w] & clear.0[w]);
        }
        set
    }

    #[inline(always)]
    fn build(&mut self, tops: &[u64]) {
        // Every bottom uses some crossing diagonal, so none matches the filler.
        let mut keys = [BLOCKED; BLOCK];
        keys[..tops.len()].copy_from_slice(tops);
        let mut users = array::from_fn(|row| Set(array::from_fn(|w| keys[row * WORDS + w])));
        transpose(&mut users);
        for (table, users) in self.tables.iter_mut().zip(users.chunks(BITS)) {
            table[0] = Set([!0; WORDS]);
            for (bit, users) in users.iter().enumerate() {
                for low in 0..1 << bit {
                    table[1 << bit | low] = Set(array::from_fn(|w| table[low].0[w] & !users.0[w]));
                }
            }
        }
    }
}

/// Transposes four 64 by 64 bit matrices, one in each word of the rows, by
/// swapping the off-diagonal quarters of ever smaller squares.
#[inline(always)]
fn transpose(rows: &mut [Set; 64]) {
    for size in [32, 16, 8, 4, 2, 1] {
        let low_bits = u64::MAX / ((1 << size) + 1); // `size` ones, `size` zeros, ...
        for square in rows.chunks_exact_mut(2 * size) {
            let (upper, lower) = square.split_at_mut(size);
            for (Set(upper), Set(lower)) in upper.iter_mut().zip(lower) {
                let swap: [u64; WORDS] =
                    array::from_fn(|w| (upper[w] >> size ^ lower[w]) & low_bits);
                *upper = array::from_fn(|w| upper[w] ^ swap[w] << size);
                *lower = array::from_fn(|w| lower[w] ^ swap[w]);
            }
        }
    }
}
