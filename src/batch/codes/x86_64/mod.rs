//! The kernels of x86-64.

mod avx2;
mod avx2_encode;
mod avx512;
mod avx512_encode;

use super::backend::{CodeKernel, vector_kernel};
use crate::engine::simd::{Avx2, Avx512, Backend, Portable};

vector_kernel!(Avx512);
vector_kernel!(Avx2);

/// The backend's kernel, or a narrower one if the batch would not fill a block.
#[inline]
pub fn code_kernel(backend: &Backend, len: usize) -> &dyn CodeKernel {
    match backend {
        Backend::Avx512(simd) if len >= avx512_encode::BLOCK => simd,
        Backend::Avx512(simd) if len >= avx2_encode::BLOCK => simd.avx2(),
        Backend::Avx2(simd) if len >= avx2_encode::BLOCK => simd,
        _ => &Portable,
    }
}
