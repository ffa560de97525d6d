//! Many boards at once.
//!
//! For 3×3 codes, a call in `calls` asks `kernel` for the `Backend` of the CPU's best level. A vector
//! backend is `codes`, compiled for that level's implementation of `Vector`. Boards under any rules
//! go from `grids` to `words` or `rows`, which are compiled for every level. Where the order of the
//! moves matters, `reach` then makes the standings exact. `play` makes a move on each board,
//! by `play_words` where it can.

mod answer;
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
mod calls;
#[allow(dead_code, reason = "some targets have no vector kernel")]
mod codes;
mod error;
mod grids;
mod kernel;
mod marks;
mod play;
mod play_words;
mod reach;
mod rows;
mod scalar;
mod stacks;
#[allow(dead_code, reason = "some targets have no vector kernel")]
mod vector;
mod words;

pub use calls::{encode_batch, has_won_batch, standing_batch};
pub use error::{BatchError, LengthError};
pub use kernel::Kernel;
pub use marks::Marks;
pub use play::PlayError;
