//! The AVX-512 backend, limited to what Skylake has.

use super::{Avx2, Backend, avx2};
use crate::engine::simd::{Simd, binary_methods, cast, token_methods};
use core::arch::x86_64::*;

/// Proves that the CPU has AVX-512 F, BW, DQ and VL, and all that [`Avx2`] proves.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Avx512(Avx2);

cpufeatures::new!(features, "avx512f", "avx512bw", "avx512dq", "avx512vl");

pub fn detect() -> Option<&'static Backend> {
    avx2::detect()?;
    features::get().then_some(&Backend::Avx512(Avx512(Avx2(()))))
}

impl Avx512 {
    #[inline(always)]
    pub fn avx2(&self) -> &Avx2 {
        &self.0
    }
}

impl Simd for Avx512 {
    type Register = __m512i;
    type Narrow = Avx2;

    #[inline(always)]
    fn narrow(self) -> Avx2 {
        self.0
    }

    #[inline(always)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl,popcnt,lzcnt,bmi1,bmi2")]
        fn entry<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `detect` saw each of these features before it made the token.
        unsafe { entry(work) }
    }

    binary_methods! {
        Avx512, __m512i;
        and = _mm512_and_si512, or = _mm512_or_si512, xor = _mm512_xor_si512,
        add = _mm512_add_epi64, sub = _mm512_sub_epi64, multiply_low = _mm512_mul_epu32,
        shift_left_each = _mm512_sllv_epi64
    }

    token_methods! {
        Avx512;

        /// X is any byte but 0 and 2, and O any but 0 and 1, so an invalid byte is both.
        fn pack(self, cells: &[u8; 64], _needed: usize) -> [u64; 2] {
            let any_bit_but = |bit: i8| _mm512_test_epi8_mask(cast(*cells), _mm512_set1_epi8(!bit));
            [any_bit_but(2), any_bit_but(1)]
        }

        fn load(self, bytes: &[u8; 64]) -> __m512i {
            cast(*bytes)
        }

        fn store(self, lanes: __m512i, bytes: &mut [u8; 64]) {
            *bytes = cast(lanes);
        }

        fn splat(self, value: u64) -> __m512i {
            _mm512_set1_epi64(value as i64)
        }

        fn shift_left(self, lanes: __m512i, bits: u32) -> __m512i {
            _mm512_sllv_epi64(lanes, _mm512_set1_epi64(i64::from(bits % 64)))
        }

        fn shift_right(self, lanes: __m512i, bits: u32) -> __m512i {
            _mm512_srlv_epi64(lanes, _mm512_set1_epi64(i64::from(bits % 64)))
        }

        /// This works as on AVX2, because Skylake has no `vpopcntq`.
        fn count_ones(self, lanes: __m512i) -> __m512i {
            let table = _mm512_broadcast_i32x4(cast(avx2::ONES));
            let ones = |bytes| _mm512_shuffle_epi8(table, _mm512_and_si512(bytes, _mm512_set1_epi8(15)));
            let by_byte = _mm512_add_epi8(ones(lanes), ones(_mm512_srli_epi16::<4>(lanes)));
            _mm512_sad_epu8(by_byte, _mm512_setzero_si512())
        }

        fn where_zero(self, lanes: __m512i) -> __m512i {
            _mm512_maskz_set1_epi64(_mm512_testn_epi64_mask(lanes, lanes), -1)
        }

        fn nonzero_lanes(self, lanes: __m512i) -> u8 {
            _mm512_test_epi64_mask(lanes, lanes)
        }
    }
}
