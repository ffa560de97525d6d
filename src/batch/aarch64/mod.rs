//! The backends of 64-bit Arm.

mod encode;
mod neon;

use super::backend::{Backend, vector_backend};
use crate::engine::simd::{Level, Neon, Portable};

vector_backend!(Neon);

/// The level's backend, or the portable one if the batch would not fill its block.
#[inline]
pub fn backend(level: &Level, len: usize) -> &dyn Backend {
    match level {
        Level::Neon(simd) if len >= encode::BLOCK => simd,
        _ => &Portable,
    }
}
