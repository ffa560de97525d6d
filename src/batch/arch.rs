//! Any architecture that has no folder of its own.

use super::backend::Backend;
use super::scalar::SCALAR;

pub static BACKENDS: &[&Backend] = &[&SCALAR];

#[inline]
pub fn best() -> &'static Backend {
    &SCALAR
}
