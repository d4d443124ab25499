//! The three inner loops, and their portable form.
//!
//! None branches on a key. A filter writes every candidate, and steps past it
//! only if it is to be kept.

use super::index::Index;

/// Some queens of one half: all their diagonals, and their share of its key.
#[derive(Clone, Copy, Default)]
pub struct Part {
    pub diagonals: u64,
    pub key: u64,
}

/// Four parts, laid out for vector registers.
#[repr(align(32))]
pub struct Quad {
    pub diagonals: [u64; 4],
    pub keys: [u64; 4],
}

/// A filler that uses every diagonal.
pub const BLOCKED: u64 = !0;

impl Quad {
    /// Up to four parts, and filler.
    pub fn new(parts: &[Part]) -> Quad {
        Quad {
            diagonals: [0, 1, 2, 3].map(|i| parts.get(i).map_or(BLOCKED, |part| part.diagonals)),
            keys: [0, 1, 2, 3].map(|i| parts.get(i).map_or(BLOCKED, |part| part.key)),
        }
    }
}

/// For each way to share a half's columns, the placements of its two bands.
pub type Bands<'a> = [(&'a [Part], &'a [Quad])];

/// Results are written in `room`, which grows as needed and can be reused.
pub trait Kernel: Sync {
    fn name(&self) -> &'static str;
    /// The keys of all pairs of a part and a quad's lane with no common diagonal.
    fn combine<'a>(&self, bands: &Bands, room: &'a mut Vec<u64>) -> &'a mut [u64];
    /// The keys that leave `diagonal` free, in any order.
    fn without<'a>(&self, diagonal: u64, keys: &[u64], room: &'a mut Vec<u64>) -> &'a [u64];
    /// [`Index::count`].
    fn count(&self, index: &mut Index, tops: &[u64], bottoms: &[u64]) -> u64;
}

/// Makes `room` hold at least `length` keys.
pub fn grow(room: &mut Vec<u64>, length: usize) -> &mut [u64] {
    room.resize(length.max(room.len()), 0);
    room
}

/// The number of pairs that `combine` tries.
pub fn candidates(bands: &Bands) -> usize {
    bands.iter().map(|(parts, quads)| parts.len() * quads.len() * 4).sum()
}

pub struct Portable;

impl Kernel for Portable {
    fn name(&self) -> &'static str {
        "portable"
    }

    fn combine<'a>(&self, bands: &Bands, room: &'a mut Vec<u64>) -> &'a mut [u64] {
        let (out, mut kept) = (grow(room, candidates(bands)), 0);
        for &(parts, quads) in bands {
            for quad in quads {
                for part in parts {
                    for lane in 0..4 {
                        out[kept] = part.key | quad.keys[lane];
                        kept += usize::from(part.diagonals & quad.diagonals[lane] == 0);
                    }
                }
            }
        }
        &mut out[..kept]
    }

    fn without<'a>(&self, diagonal: u64, keys: &[u64], room: &'a mut Vec<u64>) -> &'a [u64] {
        let (out, mut kept) = (grow(room, keys.len()), 0);
        for &key in keys {
            out[kept] = key;
            kept += usize::from(key & diagonal == 0);
        }
        &out[..kept]
    }

    fn count(&self, index: &mut Index, tops: &[u64], bottoms: &[u64]) -> u64 {
        index.count(tops, bottoms)
    }
}
