//! The backends of x86-64.

mod avx2;
mod avx2_encode;
mod avx512;
mod avx512_encode;

use super::backend::{Backend, vector_backend};
use crate::engine::simd::{Avx2, Avx512, Level, Portable};

vector_backend!(Avx512);
vector_backend!(Avx2);

/// The level's backend, or a narrower one if the batch would not fill its block.
#[inline]
pub fn backend(level: &Level, len: usize) -> &dyn Backend {
    match level {
        Level::Avx512(simd) if len >= avx512_encode::BLOCK => simd,
        Level::Avx512(simd) if len >= avx2_encode::BLOCK => simd.avx2(),
        Level::Avx2(simd) if len >= avx2_encode::BLOCK => simd,
        _ => &Portable,
    }
}
