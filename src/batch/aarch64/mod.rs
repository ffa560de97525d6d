//! 64-bit Arm. This folder is compiled only for targets that always have NEON.
#![allow(unsafe_code)]

mod neon;

use super::backend::Backend;
use super::scalar::SCALAR;

pub static BACKENDS: &[&Backend] = &[&NEON, &SCALAR];

static NEON: Backend = Backend {
    name: "neon",
    is_supported: || true,
    block: neon::BLOCK,
    narrower: &SCALAR,
    winners: neon::winners,
};

#[inline]
pub fn best() -> &'static Backend {
    &NEON
}
