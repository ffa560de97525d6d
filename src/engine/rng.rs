//! Seeded random numbers and keys, the same on every machine.

/// The SplitMix64 finaliser: a bijective hash in which every input bit affects every output bit.
#[inline]
pub const fn mix(number: u64) -> u64 {
    let number = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}

/// The wyrand generator: a counter, scrambled by one wide multiplication.
#[derive(Clone, Debug)]
pub struct Rng {
    counter: u64,
}

const STEP: u64 = 0x2d35_8dcc_aa6c_78a5;

impl Rng {
    /// The seed is hashed, so that neighbouring seeds give unrelated numbers.
    #[inline]
    pub const fn new(seed: u64) -> Rng {
        Rng { counter: mix(seed) }
    }

    #[cfg(feature = "alloc")]
    pub const fn from_counter(counter: u64) -> Rng {
        Rng { counter }
    }

    #[cfg(feature = "alloc")]
    pub const fn counter(&self) -> u64 {
        self.counter
    }

    #[inline]
    pub fn number(&mut self) -> u64 {
        self.counter = self.counter.wrapping_add(STEP);
        scramble(self.counter)
    }

    #[inline]
    pub fn fraction(&mut self) -> Fraction {
        Fraction(self.number())
    }

    /// A number below `limit`, uniform to within one part in 2^64 / `limit`.
    #[cfg(feature = "alloc")]
    #[inline]
    pub fn below(&mut self, limit: usize) -> usize {
        self.fraction().next_digit(limit)
    }
}

/// A random 64-bit binary fraction, which is enough for several small draws.
pub struct Fraction(u64);

impl Fraction {
    /// Multiplies by the base, returns the integer part, and keeps the fraction.
    #[inline]
    pub fn next_digit(&mut self, base: usize) -> usize {
        let product = u128::from(self.0) * base as u128;
        self.0 = product as u64;
        (product >> 64) as usize
    }
}

/// The generator's output at an index. It serves as a table of Zobrist keys that takes no memory.
#[inline]
#[cfg(feature = "alloc")]
pub fn number_at(index: usize) -> u64 {
    scramble((index as u64 + 1).wrapping_mul(STEP))
}

/// The Zobrist key of a player's mark in a cell.
#[inline(always)]
#[cfg(feature = "alloc")]
pub fn key_of(cell: usize, player: crate::Player) -> u64 {
    number_at(2 * cell + player as usize)
}

#[inline]
fn scramble(counter: u64) -> u64 {
    let product = u128::from(counter) * u128::from(counter ^ 0x8bb8_4b93_962e_acc9);
    (product >> 64) as u64 ^ product as u64
}
