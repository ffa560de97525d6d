//! AVX2, with the bit instructions that came with it.

use super::Level;
use crate::cpu::Simd;

/// Proves that the CPU has AVX2, POPCNT, LZCNT, BMI1 and BMI2.
#[derive(Clone, Copy)]
pub struct Avx2(pub(super) ());

cpufeatures::new!(features, "avx2", "popcnt", "lzcnt", "bmi1", "bmi2");

pub fn detect() -> Option<&'static Level> {
    features::get().then_some(&Level::Avx2(Avx2(())))
}

impl Simd for Avx2 {
    #[inline(always)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,popcnt,lzcnt,bmi1,bmi2")]
        fn entry<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `detect` saw each of these features before it made the token.
        unsafe { entry(work) }
    }
}
