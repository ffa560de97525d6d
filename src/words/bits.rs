//! The set bits of a word.

/// The positions of a word's set bits, in ascending order.
#[derive(Clone, Debug)]
pub struct Bits(pub u64);

impl Iterator for Bits {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let word = self.0;
        self.0 = word & word.checked_sub(1)?;
        Some(word.trailing_zeros() as usize)
    }
}
