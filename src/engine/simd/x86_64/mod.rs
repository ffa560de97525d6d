//! The backends of x86-64, which are detected at run time.
#![allow(unsafe_code)]

mod avx2;
mod avx512;
mod sse2;

pub use avx2::Avx2;
pub use avx512::Avx512;
pub use sse2::pack_16;

use super::intrinsics::Plain;
use super::{Job, Portable, run_on};
use core::arch::x86_64::{__m128i, __m256i, __m512i};
use once_cell::race::OnceRef;

/// A SIMD backend that this CPU supports.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Backend {
    Avx512(Avx512),
    Avx2(Avx2),
    Portable,
}

impl Backend {
    /// The fastest backend. The first call detects it, and later calls reuse the result.
    #[inline]
    pub fn best() -> Backend {
        static BEST: OnceRef<'static, Backend> = OnceRef::new();
        *BEST.get_or_init(|| {
            let detected = avx512::detect().or_else(avx2::detect);
            detected.unwrap_or(&Backend::Portable)
        })
    }

    /// Every backend that this CPU supports, fastest first.
    #[inline]
    pub fn available() -> impl Iterator<Item = Backend> + Clone {
        let backends = [avx512::detect(), avx2::detect(), Some(&Backend::Portable)];
        backends.into_iter().flatten().copied()
    }

    #[inline]
    pub(super) fn avx2(self) -> Option<Avx2> {
        match self {
            Backend::Avx512(simd) => Some(*simd.avx2()),
            Backend::Avx2(simd) => Some(simd),
            Backend::Portable => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Backend::Avx512(_) => "avx512bw",
            Backend::Avx2(_) => "avx2",
            Backend::Portable => "scalar",
        }
    }

    #[inline]
    pub fn run<J: Job>(self, job: J) -> J::Output {
        match self {
            Backend::Avx512(simd) => run_on(simd, job),
            Backend::Avx2(simd) => run_on(simd, job),
            Backend::Portable => run_on(Portable, job),
        }
    }
}

// SAFETY: these are integer vectors, with no padding and no invalid value.
unsafe impl Plain for __m128i {}
// SAFETY: as for `__m128i`.
unsafe impl Plain for __m256i {}
// SAFETY: as for `__m128i`.
unsafe impl Plain for __m512i {}
