//! A vector of bitboards that behaves like one, so that each bitboard algorithm is written once.

use super::Simd;
use core::ops::{BitAnd, BitOr, BitXor, Not};

/// A `u64`, or a vector with one in each lane.
pub trait Bitboard:
    Copy
    + BitAnd<Output = Self>
    + BitAnd<u64, Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    /// A value of this type, with `value` in every lane.
    fn splat(self, value: u64) -> Self;
    /// Wrapping addition.
    fn plus(self, other: Self) -> Self;
    /// Wrapping subtraction.
    fn minus(self, other: Self) -> Self;
    /// `<<`. A count of 64 or more gives an arbitrary result.
    fn shl(self, bits: u32) -> Self;
    /// `>>`. A count of 64 or more gives an arbitrary result.
    fn shr(self, bits: u32) -> Self;
    fn popcount(self) -> Self;
    /// All ones if this is 0, and otherwise 0.
    fn zero_mask(self) -> Self;

    /// `value` if any bit is set, and otherwise 0.
    #[inline(always)]
    fn flag_if_any(self, value: u8) -> Self {
        !self.zero_mask() & u64::from(value)
    }

    #[inline(always)]
    fn minus_one(self) -> Self {
        self.minus(self.splat(1))
    }
}

impl Bitboard for u64 {
    #[inline(always)]
    fn splat(self, value: u64) -> u64 {
        value
    }

    #[inline(always)]
    fn plus(self, other: u64) -> u64 {
        self.wrapping_add(other)
    }

    #[inline(always)]
    fn minus(self, other: u64) -> u64 {
        self.wrapping_sub(other)
    }

    #[inline(always)]
    fn shl(self, bits: u32) -> u64 {
        self.wrapping_shl(bits)
    }

    #[inline(always)]
    fn shr(self, bits: u32) -> u64 {
        self.wrapping_shr(bits)
    }

    #[inline(always)]
    fn popcount(self) -> u64 {
        self.count_ones().into()
    }

    #[inline(always)]
    fn zero_mask(self) -> u64 {
        u64::from(self == 0).wrapping_neg()
    }
}

/// A SIMD register of `u64`s, with the token that allows its use.
#[derive(Clone, Copy)]
pub struct Lanes<S: Simd>(S, S::Register);

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub fn new(simd: S, value: u64) -> Self {
        Lanes(simd, simd.splat(value))
    }

    /// Loads little-endian lanes from any offset, where 64 bytes must be available.
    #[inline(always)]
    pub fn load(simd: S, bytes: &[u8], start: usize) -> Self {
        Lanes(simd, simd.load(&bytes[start..start + 64].as_chunks().0[0]))
    }

    /// Writes what `load` reads.
    #[inline(always)]
    pub fn store(self, bytes: &mut [u8], start: usize) {
        self.0
            .store(self.1, &mut bytes[start..start + 64].as_chunks_mut().0[0]);
    }

    /// Takes as many of the values as there are lanes.
    #[inline(always)]
    pub fn from_array(simd: S, lanes: [u64; 8]) -> Self {
        let mut bytes = [[0; 8]; 8];
        for lane in 0..S::LANES {
            bytes[lane] = lanes[lane].to_le_bytes();
        }
        Lanes::load(simd, bytes.as_flattened(), 0)
    }

    /// The lanes, padded with zeros.
    #[inline(always)]
    pub fn to_array(self) -> [u64; 8] {
        let (mut bytes, mut lanes) = ([[0; 8]; 8], [0; 8]);
        self.store(bytes.as_flattened_mut(), 0);
        for lane in 0..S::LANES {
            lanes[lane] = u64::from_le_bytes(bytes[lane]);
        }
        lanes
    }

    /// The 64-bit product of each lane's low 32 bits and `factor`.
    #[inline(always)]
    pub fn times(self, factor: u32) -> Self {
        Lanes(
            self.0,
            self.0.multiply_low(self.1, self.0.splat(factor.into())),
        )
    }

    /// Shifts each lane left by its own count, which is below 64.
    #[inline(always)]
    pub fn shl_each(self, bits: Self) -> Self {
        Lanes(self.0, self.0.shift_left_each(self.1, bits.1))
    }

    /// Bit `i` is set unless lane `i` is 0.
    #[inline(always)]
    pub fn nonzero(self) -> u8 {
        self.0.nonzero_lanes(self.1)
    }
}

impl<S: Simd> Bitboard for Lanes<S> {
    #[inline(always)]
    fn splat(self, value: u64) -> Self {
        Lanes::new(self.0, value)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Lanes(self.0, self.0.add(self.1, other.1))
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Lanes(self.0, self.0.sub(self.1, other.1))
    }

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Lanes(self.0, self.0.shift_left(self.1, bits))
    }

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Lanes(self.0, self.0.shift_right(self.1, bits))
    }

    #[inline(always)]
    fn popcount(self) -> Self {
        Lanes(self.0, self.0.count_ones(self.1))
    }

    #[inline(always)]
    fn zero_mask(self) -> Self {
        Lanes(self.0, self.0.where_zero(self.1))
    }
}

macro_rules! operator {
    ($trait:ident::$method:ident, $instruction:ident) => {
        impl<S: Simd> $trait for Lanes<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Lanes(self.0, self.0.$instruction(self.1, other.1))
            }
        }
    };
}

operator!(BitAnd::bitand, and);
operator!(BitOr::bitor, or);
operator!(BitXor::bitxor, xor);

impl<S: Simd> BitAnd<u64> for Lanes<S> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, mask: u64) -> Self {
        self & self.splat(mask)
    }
}

impl<S: Simd> Not for Lanes<S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ self.splat(u64::MAX)
    }
}
