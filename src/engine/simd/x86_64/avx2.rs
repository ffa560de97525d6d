//! The AVX2 backend, with the bit-manipulation instructions of the same CPUs.

use super::Backend;
use crate::engine::simd::{Simd, binary_methods, cast, token_methods};
use core::arch::x86_64::*;

/// Proves that the CPU has AVX2, POPCNT, LZCNT, BMI1 and BMI2.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Avx2(pub(super) ());

cpufeatures::new!(features, "avx2", "popcnt", "lzcnt", "bmi1", "bmi2");

pub fn detect() -> Option<&'static Backend> {
    features::get().then_some(&Backend::Avx2(Avx2(())))
}

/// The population count of each nibble.
pub const ONES: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

impl Simd for Avx2 {
    type Register = __m256i;
    type Narrow = Self;

    #[inline(always)]
    fn narrow(self) -> Self {
        self
    }

    #[inline(always)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,popcnt,lzcnt,bmi1,bmi2")]
        fn entry<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `detect` saw each of these features before it made the token.
        unsafe { entry(work) }
    }

    binary_methods! {
        Avx2, __m256i;
        and = _mm256_and_si256, or = _mm256_or_si256, xor = _mm256_xor_si256,
        add = _mm256_add_epi64, sub = _mm256_sub_epi64, multiply_low = _mm256_mul_epu32,
        shift_left_each = _mm256_sllv_epi64
    }

    token_methods! {
        Avx2;

        /// `movemask` gathers the top bit of each byte, so a shift first puts the wanted bit there.
        fn pack(self, cells: &[u8; 64], _needed: usize) -> [u64; 2] {
            let [low, high] = cast(*cells);
            let digits = |bytes| _mm256_min_epu8(bytes, _mm256_set1_epi8(3));
            let (low, high) = (digits(low), digits(high));
            let top_bits = |bytes| u64::from(_mm256_movemask_epi8(bytes) as u32);
            [
                top_bits(_mm256_slli_epi16::<7>(low)) | top_bits(_mm256_slli_epi16::<7>(high)) << 32,
                top_bits(_mm256_slli_epi16::<6>(low)) | top_bits(_mm256_slli_epi16::<6>(high)) << 32,
            ]
        }

        fn load(self, bytes: &[u8; 64]) -> __m256i {
            cast(bytes.as_chunks::<32>().0[0])
        }

        fn store(self, lanes: __m256i, bytes: &mut [u8; 64]) {
            bytes.as_chunks_mut::<32>().0[0] = cast(lanes);
        }

        fn splat(self, value: u64) -> __m256i {
            _mm256_set1_epi64x(value as i64)
        }

        fn shift_left(self, lanes: __m256i, bits: u32) -> __m256i {
            _mm256_sllv_epi64(lanes, _mm256_set1_epi64x(i64::from(bits % 64)))
        }

        fn shift_right(self, lanes: __m256i, bits: u32) -> __m256i {
            _mm256_srlv_epi64(lanes, _mm256_set1_epi64x(i64::from(bits % 64)))
        }

        /// Looks up each nibble's count with `pshufb`, and then sums the bytes of each lane.
        fn count_ones(self, lanes: __m256i) -> __m256i {
            let table = _mm256_broadcastsi128_si256(cast(ONES));
            let ones = |bytes| _mm256_shuffle_epi8(table, _mm256_and_si256(bytes, _mm256_set1_epi8(15)));
            let by_byte = _mm256_add_epi8(ones(lanes), ones(_mm256_srli_epi16::<4>(lanes)));
            _mm256_sad_epu8(by_byte, _mm256_setzero_si256())
        }

        fn where_zero(self, lanes: __m256i) -> __m256i {
            _mm256_cmpeq_epi64(lanes, _mm256_setzero_si256())
        }

        fn nonzero_lanes(self, lanes: __m256i) -> u8 {
            let zeros = _mm256_cmpeq_epi64(lanes, _mm256_setzero_si256());
            _mm256_movemask_pd(_mm256_castsi256_pd(zeros)) as u8 ^ 0b1111
        }
    }
}
