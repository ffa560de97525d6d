//! Iterates over the set bits of a `u64`.

use crate::Moves;

/// A `u64` with its lowest `count` bits set, up to all 64.
#[inline(always)]
pub const fn low_bits(count: usize) -> u64 {
    !u64::MAX.unbounded_shl(count as u32)
}

/// The indexes of the set bits, in ascending order.
#[derive(Clone, Debug)]
pub struct Bits(pub u64);

impl Iterator for Bits {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let bits = self.0;
        self.0 = bits & bits.checked_sub(1)?;
        Some(bits.trailing_zeros() as usize)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.clone().count();
        (len, Some(len))
    }

    #[inline]
    fn count(self) -> usize {
        // A set of columns, or of 3×3 cells, is small enough for a lookup table.
        if self.0 < 512 {
            Moves::from_mask(self.0 as u16).len()
        } else {
            self.0.count_ones() as usize
        }
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<usize> {
        // A loop of n steps ends unpredictably, so a lookup table answers where it can.
        if self.0 < 512 {
            let found = Moves::from_mask(self.0 as u16).nth(n);
            self.0 &= found.map_or(0, |bit| u64::MAX << bit << 1);
            return found;
        }
        (0..n.min(64)).for_each(|_| self.0 &= self.0.wrapping_sub(1));
        self.next()
    }
}
