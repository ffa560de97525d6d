//! The backends of 64-bit Arm. This file is compiled only for targets that always have NEON.
#![allow(unsafe_code)]

use super::intrinsics::Plain;
use super::{Job, Portable, run_on};
use crate::engine::simd::{Simd, binary_methods, cast, token_methods};
use core::arch::aarch64::{uint8x16_t, uint16x8_t, uint64x2_t, *};

/// A SIMD backend that this CPU supports.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Backend {
    Neon(Neon),
    Portable,
}

impl Backend {
    #[inline]
    pub fn best() -> Backend {
        Backend::Neon(Neon)
    }

    /// Fastest first.
    #[inline]
    pub fn available() -> impl Iterator<Item = Backend> + Clone {
        [Backend::Neon(Neon), Backend::Portable].into_iter()
    }

    pub fn name(self) -> &'static str {
        match self {
            Backend::Neon(_) => "neon",
            Backend::Portable => "scalar",
        }
    }

    #[inline]
    pub fn run<J: Job>(self, job: J) -> J::Output {
        match self {
            Backend::Neon(simd) => run_on(simd, job),
            Backend::Portable => run_on(Portable, job),
        }
    }
}

// SAFETY: these are integer vectors, with no padding and no invalid value.
unsafe impl Plain for uint8x16_t {}
// SAFETY: as for `uint8x16_t`.
unsafe impl Plain for uint16x8_t {}
// SAFETY: as for `uint8x16_t`.
unsafe impl Plain for uint64x2_t {}

/// Anyone may make this token, since the whole program is compiled for NEON.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Neon;

impl Simd for Neon {
    type Register = uint64x2_t;
    type Narrow = Self;

    #[inline(always)]
    fn narrow(self) -> Self {
        self
    }

    binary_methods! {
        Neon, uint64x2_t;
        and = vandq_u64, or = vorrq_u64, xor = veorq_u64,
        add = vaddq_u64, sub = vsubq_u64
    }

    token_methods! {
        Neon;

        /// NEON has no `movemask`. So each marked cell becomes its bit's value, 1 to 128, and three
        /// pairwise additions reduce every eight cells to one byte.
        fn pack(self, cells: &[u8; 64], _needed: usize) -> [u64; 2] {
            let values = cast([[1_u8, 2, 4, 8, 16, 32, 64, 128]; 2]);
            let [a, b, c, d] = cast(*cells);
            // X is any byte but 0 and 2, and O any but 0 and 1, so an invalid byte is both.
            let any_bit_but = |bit: u8| {
                let bits = |bytes| vandq_u8(vtstq_u8(bytes, vdupq_n_u8(!bit)), values);
                vpaddq_u8(vpaddq_u8(bits(a), bits(b)), vpaddq_u8(bits(c), bits(d)))
            };
            cast(vpaddq_u8(any_bit_but(2), any_bit_but(1)))
        }

        fn load(self, bytes: &[u8; 64]) -> uint64x2_t {
            cast(bytes.as_chunks::<16>().0[0])
        }

        fn store(self, lanes: uint64x2_t, bytes: &mut [u8; 64]) {
            bytes.as_chunks_mut::<16>().0[0] = cast(lanes);
        }

        fn splat(self, value: u64) -> uint64x2_t {
            vdupq_n_u64(value)
        }

        fn multiply_low(self, a: uint64x2_t, b: uint64x2_t) -> uint64x2_t {
            vmull_u32(vmovn_u64(a), vmovn_u64(b))
        }

        fn shift_left_each(self, lanes: uint64x2_t, bits: uint64x2_t) -> uint64x2_t {
            vshlq_u64(lanes, vreinterpretq_s64_u64(bits))
        }

        fn shift_left(self, lanes: uint64x2_t, bits: u32) -> uint64x2_t {
            vshlq_u64(lanes, vdupq_n_s64(bits.into()))
        }

        fn shift_right(self, lanes: uint64x2_t, bits: u32) -> uint64x2_t {
            vshlq_u64(lanes, vdupq_n_s64(-i64::from(bits)))
        }

        fn count_ones(self, lanes: uint64x2_t) -> uint64x2_t {
            vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u64(lanes)))))
        }

        fn where_zero(self, lanes: uint64x2_t) -> uint64x2_t {
            vceqzq_u64(lanes)
        }

        fn nonzero_lanes(self, lanes: uint64x2_t) -> u8 {
            vaddvq_u64(vandq_u64(vtstq_u64(lanes, lanes), cast([1_u64, 2]))) as u8
        }
    }
}
