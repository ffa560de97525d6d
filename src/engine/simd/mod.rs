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
    path = "aarch64.rs"
)]
mod arch;
#[allow(dead_code, reason = "some targets have no vectors")]
mod intrinsics;
mod lanes;
mod portable;

pub use arch::*;
pub use intrinsics::prefetch;
#[allow(unused_imports, reason = "some targets have no vectors")]
pub(crate) use intrinsics::{cast, token_methods};
pub use lanes::{Bitboard, Lanes};
pub use portable::{Portable, pack_8};

/// A level's token, and the few instructions from which [`Lanes`] is built.
pub trait Simd: Copy {
    /// A 64-bit word in each of `LANES` lanes.
    type Register: Copy;
    /// At most 8.
    const LANES: usize = size_of::<Self::Register>() / 8;

    /// Whether nearly every CPU of the target has a better backend. Jobs are not specialised for
    /// such a backend, since those copies would cost every build and serve few machines.
    const IS_FALLBACK: bool = false;

    /// The same level, with vectors of at most four lanes.
    type Narrow: Simd;

    fn narrow(self) -> Self::Narrow;

    /// Runs the work, compiled for this level.
    #[inline(never)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    /// Turns 64 cells into a word for X and a word for O. A byte above 2 sets its bit in both.
    /// A narrow level may save time by leaving out the cells after the first `needed`.
    fn pack(self, cells: &[u8; 64], needed: usize) -> [u64; 2];

    /// Reads little-endian words from the start of the bytes.
    fn load(self, bytes: &[u8; 64]) -> Self::Register;
    /// Writes only as many bytes as `load` reads.
    fn store(self, lanes: Self::Register, bytes: &mut [u8; 64]);
    fn splat(self, value: u64) -> Self::Register;
    fn and(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn or(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn xor(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn add(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn sub(self, a: Self::Register, b: Self::Register) -> Self::Register;
    /// The whole products of the lanes' low 32 bits.
    fn multiply_low(self, a: Self::Register, b: Self::Register) -> Self::Register;
    /// Shifts each lane up by its own number of bits, which is below 64.
    fn shift_left_each(self, lanes: Self::Register, bits: Self::Register) -> Self::Register;
    fn shift_left(self, lanes: Self::Register, bits: u32) -> Self::Register;
    fn shift_right(self, lanes: Self::Register, bits: u32) -> Self::Register;
    fn count_ones(self, lanes: Self::Register) -> Self::Register;
    /// All ones in each lane that is 0, and 0 in the others.
    fn where_zero(self, lanes: Self::Register) -> Self::Register;
    /// Bit `i` is set unless lane `i` is 0.
    fn nonzero_lanes(self, lanes: Self::Register) -> u8;
}

/// Work that is written once, for [`Backend::run`] to compile for every level.
pub trait Job {
    type Output;

    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

/// A closure uses no vectors of its own, but is still compiled with the backend's instructions.
impl<T, F: FnOnce() -> T> Job for F {
    type Output = T;

    #[inline(always)]
    fn run<S: Simd>(self, _: S) -> T {
        self()
    }
}

#[inline(always)]
fn run_on<J: Job>(simd: impl Simd, job: J) -> J::Output {
    simd.enable(
        #[inline(always)]
        move || job.run(simd),
    )
}

/// Runs a job that takes well under a microsecond, on the best level short of AVX-512. Such work gains
/// little from that, while on some CPUs a single 512-bit instruction lowers the clock for long after,
/// and so would slow the caller's own code.
#[inline]
pub fn run_brief<J: Job>(job: J) -> J::Output {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    return match Backend::best().avx2() {
        Some(simd) => run_on(simd, job),
        None => run_on(Portable, job),
    };
    #[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
    Backend::best().run(job)
}
