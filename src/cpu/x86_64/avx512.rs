//! AVX-512, as it has been since Skylake.

use super::{Avx2, Level, avx2};
use crate::cpu::Simd;

/// Proves that the CPU has AVX-512 F, BW, DQ and VL, and all that [`Avx2`] proves.
#[derive(Clone, Copy)]
pub struct Avx512(Avx2);

cpufeatures::new!(features, "avx512f", "avx512bw", "avx512dq", "avx512vl");

pub fn detect() -> Option<&'static Level> {
    avx2::detect()?;
    features::get().then_some(&Level::Avx512(Avx512(Avx2(()))))
}

impl Avx512 {
    #[inline(always)]
    pub fn avx2(&self) -> &Avx2 {
        &self.0
    }
}

impl Simd for Avx512 {
    #[inline(always)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl,popcnt,lzcnt,bmi1,bmi2")]
        fn entry<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `detect` saw each of these features before it made the token.
        unsafe { entry(work) }
    }
}
