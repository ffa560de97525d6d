//! The only kernel of an architecture that has no SIMD code of its own.

use super::backend::CodeKernel;
use crate::engine::simd::{Backend, Portable};

#[inline]
pub fn code_kernel(_backend: &Backend, _len: usize) -> &dyn CodeKernel {
    &Portable
}
