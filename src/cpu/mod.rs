//! Which vector instructions this CPU has, and running code with them.
//!
//! A *level* is a set of instructions, such as AVX2. Each has a *token*: a value of no size that
//! only this module can make, and only once it has seen that the CPU has the level. So code that
//! holds a token may use those instructions, and needs no `unsafe` of its own.
//!
//! Rust compiles a function for a level only if it is inlined into that level's entry,
//! [`Simd::enable`]. That is why code which takes a token is marked `#[inline(always)]`.

#[cfg_attr(
    all(target_arch = "x86_64", target_feature = "sse2"),
    path = "x86_64/mod.rs"
)]
#[cfg_attr(
    all(
        target_arch = "aarch64",
        target_feature = "neon",
        target_endian = "little"
    ),
    path = "aarch64/mod.rs"
)]
mod arch;
#[allow(dead_code, reason = "some targets have no vectors")]
mod plain;
#[allow(unused, reason = "some targets have no vectors")]
mod token_methods;

pub use arch::*;
#[allow(unused_imports, reason = "some targets have no vectors")]
pub(crate) use token_methods::token_methods;

/// A level's token.
pub trait Simd: Copy {
    /// Runs the work, compiled for this level.
    fn enable<T>(self, work: impl FnOnce() -> T) -> T;
}

/// Work that is written once, for [`Level::run`] to compile for every level.
pub trait Job {
    type Output;

    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

/// The token for what every CPU of the target has.
#[derive(Clone, Copy)]
pub struct Portable;

impl Simd for Portable {
    #[inline(always)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

#[inline(always)]
fn run_on<J: Job>(simd: impl Simd, job: J) -> J::Output {
    simd.enable(
        #[inline(always)]
        move || job.run(simd),
    )
}
