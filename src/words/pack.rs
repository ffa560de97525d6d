//! Cells to words.

use crate::Cell;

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
        let (words @ Words([x, o]), has_high_bits) = pack(cells);
        // A 3 sets both players' bits, and anything greater has a higher bit.
        (x & o == 0 && !has_high_bits).then_some(words)
    }

    #[inline]
    pub fn occupied(self) -> u64 {
        self.0[0] | self.0[1]
    }
}

/// Each cell's two low bits, and whether any cell has a higher one.
#[inline(always)]
fn pack<T: Copy + Into<u8>>(cells: &[T]) -> (Words, bool) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    if let Some(packed) = in_groups(cells, sixteen) {
        return packed;
    }
    in_groups(cells, eight).unwrap_or_else(|| {
        eight(core::array::from_fn(|cell| {
            cells.get(cell).map_or(0, |&cell| cell.into())
        }))
    })
}

/// `None` if there are too few cells for one group.
#[inline(always)]
fn in_groups<const N: usize, T: Copy + Into<u8>>(
    cells: &[T],
    pack_group: impl Fn([u8; N]) -> (Words, bool),
) -> Option<(Words, bool)> {
    // The last group may overlap the one before it, which only sets the same bits again.
    let (Words(last), mut has_high_bits) = pack_group(cells.last_chunk()?.map(T::into));
    let [mut x, mut o] = last.map(|bits| bits << (cells.len() - N));
    for (index, group) in cells.as_chunks().0.iter().take(64 / N - 1).enumerate() {
        let (Words([xs, os]), is_high) = pack_group(group.map(T::into));
        x |= xs << (N * index);
        o |= os << (N * index);
        has_high_bits |= is_high;
    }
    Some((Words([x, o]), has_high_bits))
}

#[inline(always)]
fn eight(cells: [u8; 8]) -> (Words, bool) {
    const LOW_BITS: u64 = 0x0101_0101_0101_0101;
    // The product has the low bit of byte `i` at bit `56 + i`, and no two of its terms collide.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let bytes = u64::from_le_bytes(cells);
    let gather = |bits: u64| (bits & LOW_BITS).wrapping_mul(GATHER) >> 56;
    (
        Words([gather(bytes), gather(bytes >> 1)]),
        bytes & !(3 * LOW_BITS) != 0,
    )
}

/// `movemask` gathers the top bit of each byte, so a shift first puts the wanted bit there.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[allow(unsafe_code)]
#[inline(always)]
fn sixteen(cells: [u8; 16]) -> (Words, bool) {
    use core::arch::x86_64::*;
    // SAFETY: this is compiled only with SSE2. The array is one vector, and needs no alignment.
    unsafe {
        let bytes = _mm_loadu_si128(cells.as_ptr().cast());
        let top_bits = |bytes| _mm_movemask_epi8(bytes) as u16 as u64;
        let words = Words([
            top_bits(_mm_slli_epi16::<7>(bytes)),
            top_bits(_mm_slli_epi16::<6>(bytes)),
        ]);
        // Adding 124 takes any byte of 4 or more to at least 128.
        (
            words,
            top_bits(_mm_adds_epu8(bytes, _mm_set1_epi8(124))) != 0,
        )
    }
}
