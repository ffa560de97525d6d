//! Entry points for this package's own command and examples, which Cargo builds as separate
//! crates. They are not public API, and may change in any release.

#[cfg(feature = "cli")]
pub use crate::text::detection::*;

#[cfg(feature = "search")]
pub use crate::search::gomoku::training;
