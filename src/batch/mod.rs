//! Many boards at once: 3×3 `codes`, or `boards` under any rules. `Kernel` picks the SIMD backend.

#[cfg(feature = "grid")]
mod boards;
mod codes;
mod error;
mod kernel;
mod marks;

#[cfg(feature = "grid")]
pub use boards::PlayError;
pub use error::{BatchError, LengthError};
pub use kernel::{Kernel, encode_batch, has_won_batch, standing_batch};
pub use marks::Marks;
