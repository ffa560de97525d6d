//! Bits to bools, eight at a time by table.
//!
//! A board's last eight may run over into the next board, which is written later. So no write needs a
//! length of its own. With nine cells:
//!
//! ```text
//! board 0   01234567 8.......
//! board 1             01234567 8.......
//! ```

use super::boards::Planes;
use std::array::from_fn;
use std::sync::LazyLock;

static BOOLS: LazyLock<[[bool; 8]; 256]> =
    LazyLock::new(|| from_fn(|byte| from_fn(|bit| byte >> bit & 1 == 1)));
/// By four cells of one player in the low bits, and the same cells of the other in the high bits.
static PLANES: LazyLock<[[Planes; 4]; 256]> = LazyLock::new(|| {
    from_fn(|byte| from_fn(|cell| [cell, cell + 4].map(|bit| byte >> bit & 1 == 1)))
});

/// Whether each of the first `len` cells of each board is empty.
pub fn empty_cells(boards: &[[u64; 2]], len: usize) -> Vec<bool> {
    spread(boards, len, &BOOLS, |[own, other], cell| {
        (!(own | other) >> cell) as u8
    })
}

pub fn planes(boards: &[[u64; 2]], len: usize) -> Vec<Planes> {
    spread(boards, len, &PLANES, |[own, other], cell| {
        (own >> cell & 15 | other >> cell << 4) as u8
    })
}

#[inline(always)]
fn spread<T: Copy + Default, const N: usize>(
    boards: &[[u64; 2]],
    len: usize,
    table: &[[T; N]; 256],
    key: impl Fn([u64; 2], usize) -> u8,
) -> Vec<T> {
    let mut items = vec![T::default(); boards.len() * len + N];
    // The loop over cells is unrolled for the usual games, whose lengths are then constants.
    match len {
        7 => fill(&mut items, boards, 7, table, key),
        9 => fill(&mut items, boards, 9, table, key),
        42 => fill(&mut items, boards, 42, table, key),
        _ => fill(&mut items, boards, len, table, key),
    }
    items.truncate(boards.len() * len);
    items
}

#[inline(always)]
fn fill<T: Copy, const N: usize>(
    items: &mut [T],
    boards: &[[u64; 2]],
    len: usize,
    table: &[[T; N]; 256],
    key: impl Fn([u64; 2], usize) -> u8,
) {
    for (index, &board) in boards.iter().enumerate() {
        let own = &mut items[index * len..][..len.next_multiple_of(N)];
        for (piece, items) in own.as_chunks_mut().0.iter_mut().enumerate() {
            *items = table[usize::from(key(board, piece * N))];
        }
    }
}
