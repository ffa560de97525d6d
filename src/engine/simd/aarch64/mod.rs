//! 64-bit Arm. This folder is compiled only for targets that always have NEON.
#![allow(unsafe_code)]

mod neon;

pub use neon::Neon;

use super::plain::Plain;
use super::{Job, Portable, run_on};
use core::arch::aarch64::{uint8x16_t, uint16x8_t, uint64x2_t};

/// A level that this CPU has.
#[derive(Clone, Copy)]
pub enum Level {
    Neon(Neon),
    Portable,
}

impl Level {
    #[inline]
    pub fn best() -> Level {
        Level::Neon(Neon)
    }

    /// Fastest first.
    #[inline]
    pub fn available() -> impl Iterator<Item = Level> + Clone {
        [Level::Neon(Neon), Level::Portable].into_iter()
    }

    pub fn name(self) -> &'static str {
        match self {
            Level::Neon(_) => "neon",
            Level::Portable => "scalar",
        }
    }

    #[inline]
    pub fn run<J: Job>(self, job: J) -> J::Output {
        match self {
            Level::Neon(simd) => run_on(simd, job),
            Level::Portable => run_on(Portable, job),
        }
    }
}

// SAFETY: these are integer vectors, with no padding and no invalid value.
unsafe impl Plain for uint8x16_t {}
// SAFETY: as for `uint8x16_t`.
unsafe impl Plain for uint16x8_t {}
// SAFETY: as for `uint8x16_t`.
unsafe impl Plain for uint64x2_t {}
