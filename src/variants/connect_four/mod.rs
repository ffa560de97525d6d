//! Connect four in 16 bytes, and its opening book.

#[cfg(feature = "openings")]
mod index;
#[cfg(feature = "openings")]
mod openings;
mod position;

#[cfg(feature = "search")]
pub(crate) use openings::{look_up, look_up_moves};
pub use position::ConnectFour;
