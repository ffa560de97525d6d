//! NEON.

use crate::cpu::Simd;

/// Anyone may make this token, since the whole program is compiled for NEON.
#[derive(Clone, Copy)]
pub struct Neon;

impl Simd for Neon {
    #[inline(always)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}
