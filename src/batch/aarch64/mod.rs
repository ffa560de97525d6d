//! 64-bit Arm. This folder is compiled only for targets that always have NEON.
#![allow(unsafe_code)]

mod encode;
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
    standings: neon::standings,
    encode: encode::encode,
};

#[inline]
pub fn best() -> &'static Backend {
    &NEON
}
