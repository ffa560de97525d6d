//! Many boards at once.
//!
//! A call in `calls` asks `kernel` for the `Backend` of the CPU's best level. A vector backend is
//! `by_rows`, compiled for that level's implementation of `Vector`.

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
#[allow(unused, reason = "some targets have no vector kernel")]
mod backend;
#[allow(dead_code, reason = "some targets have no vector kernel")]
mod by_rows;
mod calls;
mod error;
mod grids;
mod kernel;
mod marks;
mod scalar;
#[allow(dead_code, reason = "some targets have no vector kernel")]
mod vector;

pub use calls::{encode_batch, has_won_batch, standing_batch};
pub use error::{BatchError, LengthError};
pub use kernel::Kernel;
pub use marks::Marks;
