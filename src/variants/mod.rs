//! The games that have rules or a position type of their own, and the names that select rules.

#[cfg(feature = "grid")]
pub mod connect_four;
#[cfg(feature = "grid")]
pub mod renju;
#[cfg(feature = "grid")]
pub mod rules;
mod tic_tac_toe;
#[cfg(feature = "ultimate")]
pub mod ultimate;
