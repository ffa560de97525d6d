//! Connect four in 16 bytes, and the table of its openings.

mod convert;
#[cfg(feature = "openings")]
mod openings;
#[cfg(feature = "openings")]
mod place;
mod playout;
mod position;

pub use convert::ConnectFourError;
#[cfg(feature = "search")]
pub(crate) use openings::look_up;
pub use position::ConnectFour;
