//! The usual bitboard for 7×6 with k = 4: a byte for each row, so that no line wraps.

use super::{from_bits, status_of};
use noughts::Standing;

/// Checks, packs, counts and scans. Unlike the crate, it does not ask whether one move made every
/// line.
#[inline]
pub fn standing(bytes: &[u8; 42]) -> Standing {
    const LOW_BITS: u64 = 0x0101_0101_0101_0101;
    let (mut x, mut o, mut any) = (0, 0, 0);
    for (row, cells) in bytes.as_chunks::<7>().0.iter().enumerate() {
        let mut eight = [0; 8];
        eight[..7].copy_from_slice(cells);
        let word = u64::from_le_bytes(eight);
        let gather = |bits: u64| (bits & LOW_BITS).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        x |= gather(word) << (8 * row);
        o |= gather(word >> 1) << (8 * row);
        any |= word;
    }
    if x & o != 0 || any & !(3 * LOW_BITS) != 0 {
        return Standing::Invalid;
    }
    if (x | o) << 8 & !(x | o) & 0xffff_ffff_ffff != 0 {
        return Standing::Floating;
    }
    let has_line = |marks: u64| {
        let fours = |stride: u32| {
            let twos = marks & marks >> stride;
            twos & twos >> (2 * stride)
        };
        u8::from(fours(1) | fours(7) | fours(8) | fours(9) != 0)
    };
    let winner = from_bits(has_line(x) | has_line(o) << 1);
    status_of([x, o].map(|marks| marks.count_ones() as usize), 42, winner).into()
}
