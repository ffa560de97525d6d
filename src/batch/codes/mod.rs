//! Batches of 3×3 codes. Each SIMD backend implements `Vector`, and `vector` is compiled for it.
#![allow(unused, reason = "some targets have no vector kernel")]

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
pub mod arch;
pub mod backend;
pub mod scalar;
mod vector;
