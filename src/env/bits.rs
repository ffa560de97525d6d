//! Expands bitboards into arrays of bools, by lookup tables.
//!
//! Bools are written eight at a time. A board's last eight may run over into the next board, which
//! is written later. So no write needs a length of its own. With nine cells:
//!
//! ```text
//! board 0   01234567 8.......
//! board 1             01234567 8.......
//! ```

use super::error::GamesError;
use crate::Moves;
use crate::classic::tables::CELLS_IN_ORDER;
use crate::engine::fallible::try_filled;
use crate::engine::rng::Rng;
use alloc::vec::Vec;

/// For one cell: whether one player has it, and whether the other does.
pub type Planes = [bool; 2];

static BOOLS: [[bool; 8]; 256] = spread(0, 1);
/// A 3×3 board's bools with one plane filled in, indexed by the plane and then by its mask.
static CLASSIC_PLANES: [[[bool; 18]; 512]; 2] = [spread(0, 2), spread(1, 2)];

/// A table of each mask's bits as bools, starting at `first` and `stride` apart.
const fn spread<const LEN: usize, const MASKS: usize>(
    first: usize,
    stride: usize,
) -> [[bool; LEN]; MASKS] {
    let (mut table, mut entry, bits) = ([[false; LEN]; MASKS], 0, LEN / stride);
    while entry < MASKS * bits {
        let (mask, bit) = (entry / bits, entry % bits);
        table[mask][first + stride * bit] = mask >> bit & 1 == 1;
        entry += 1;
    }
    table
}

/// A uniform sample of the set bits among the lowest nine.
#[inline(always)]
pub fn sample(bits: u64, rng: &mut Rng) -> usize {
    let set = Moves::from_mask(bits as u16);
    CELLS_IN_ORDER[usize::from(set.mask())][rng.below(set.len())].into()
}

/// The cells in one plane of a board.
pub fn mask(planes: &[Planes], plane: usize) -> u64 {
    planes
        .iter()
        .rfold(0, |mask, has| mask << 1 | u64::from(has[plane]))
}

/// Whether each of the first `len` cells of each board is empty.
#[inline(always)]
pub fn empty_cells(
    occupied: impl ExactSizeIterator<Item = u64>,
    len: usize,
) -> Result<Vec<bool>, GamesError> {
    let total = occupied.len() * len;
    let mut bools = try_filled(false, total + 8)?;
    for (index, occupied) in occupied.enumerate() {
        let bools = &mut bools[index * len..][..len.next_multiple_of(8)];
        for (bools, byte) in bools
            .as_chunks_mut()
            .0
            .iter_mut()
            .zip((!occupied).to_le_bytes())
        {
            *bools = BOOLS[usize::from(byte)];
        }
    }
    bools.truncate(total);
    Ok(bools)
}

#[inline(always)]
pub fn classic_planes(masks: [u16; 2]) -> [bool; 18] {
    let [first, second] =
        [0, 1].map(|plane| &CLASSIC_PLANES[plane][usize::from(masks[plane]) % 512]);
    core::array::from_fn(|index| first[index] | second[index])
}
