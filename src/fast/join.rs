//! Cuts the tops into blocks, and spares each block the bottoms that cannot fit it.
//!
//! Tops that all use one diagonal need only the bottoms that leave it free. Each
//! split on a busy diagonal saves about a quarter of the pairs.

use super::index::BLOCK;
use super::kernel::Kernel;

/// The key bits from the centre outwards, which puts the busiest first.
pub fn diagonals(n: usize) -> impl Iterator<Item = u64> + Clone {
    (0..n - 1).flat_map(move |away| [1 << (n - 1 + away), 1 << (n - 2 - away)])
}

/// Visits every top once, with all the bottoms that may fit it.
pub fn blocks(
    kernel: &dyn Kernel,
    mut diagonals: impl Iterator<Item = u64> + Clone,
    mut tops: &mut [u64],
    bottoms: &[u64],
    visit: &mut impl FnMut(&[u64], &[u64]),
) {
    let mut room = Vec::new();
    while tops.len() > BLOCK {
        let Some(diagonal) = diagonals.next() else {
            break;
        };
        // Move its users to the back.
        let mut others = 0;
        for at in 0..tops.len() {
            let free = tops[at] & diagonal == 0;
            tops.swap(at, others);
            others += usize::from(free);
        }
        // Leave some users among the others, so that the split adds no block.
        let users_fill_blocks = others + (tops.len() - others) % BLOCK;
        let others_fill_blocks = others.next_multiple_of(BLOCK);
        let (others, users) = tops.split_at_mut(users_fill_blocks.min(others_fill_blocks));
        if !users.is_empty() {
            let fewer = kernel.without(diagonal, bottoms, &mut room);
            blocks(kernel, diagonals.clone(), users, fewer, visit);
        }
        tops = others;
    }
    tops.chunks(BLOCK).for_each(|block| visit(block, bottoms));
}
