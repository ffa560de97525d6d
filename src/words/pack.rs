//! Cells to words.

use crate::Cell;

/// The low bit of each byte.
const LOW_BITS: u64 = 0x0101_0101_0101_0101;
/// Multiplying by this moves the low bit of byte `i` to bit `56 + i`, and no two products collide.
const GATHER: u64 = 0x0102_0408_1020_4080;

/// X's cells and O's.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Words(pub [u64; 2]);

impl Words {
    /// Takes up to 64 cells.
    #[inline]
    pub fn from_cells(cells: &[Cell]) -> Words {
        pack(cells).0
    }

    /// Takes up to 64 bytes. `None` if one is above 2.
    #[inline]
    pub fn from_bytes(cells: &[u8]) -> Option<Words> {
        let (words @ Words([x, o]), any_bits) = pack(cells);
        // A 3 sets both players' bits, and anything greater has a higher bit.
        (x & o | any_bits & !(3 * LOW_BITS) == 0).then_some(words)
    }

    #[inline]
    pub fn occupied(self) -> u64 {
        self.0[0] | self.0[1]
    }
}

/// Each cell's two low bits, and the OR of all the groups of eight cells.
#[inline(always)]
fn pack<T: Copy + Into<u8>>(cells: &[T]) -> (Words, u64) {
    let (mut x, mut o, mut any_bits) = (0, 0, 0);
    let mut add = |first: usize, eight: [u8; 8]| {
        let bytes = u64::from_le_bytes(eight);
        let gather = |bits: u64| (bits & LOW_BITS).wrapping_mul(GATHER) >> 56 << first;
        x |= gather(bytes);
        o |= gather(bytes >> 1);
        any_bits |= bytes;
    };
    for (group, eight) in cells.as_chunks().0.iter().enumerate() {
        add(8 * group, eight.map(T::into));
    }
    match cells.last_chunk() {
        // The last eight may overlap the group before, which only sets the same bits again.
        Some(eight) => add(cells.len() - 8, eight.map(T::into)),
        None => add(
            0,
            core::array::from_fn(|cell| cells.get(cell).map_or(0, |&cell| cell.into())),
        ),
    }
    (Words([x, o]), any_bits)
}
