//! The games that have rules or a position type of their own, and the names that select rules.

pub mod connect_four;
pub mod renju;
pub mod rules;
#[cfg(feature = "ultimate")]
pub mod ultimate;
