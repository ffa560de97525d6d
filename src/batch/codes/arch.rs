//! Any architecture that has no folder of its own.

use super::backend::Backend;
use crate::engine::simd::{Level, Portable};

#[inline]
pub fn backend(_level: &Level, _len: usize) -> &dyn Backend {
    &Portable
}
