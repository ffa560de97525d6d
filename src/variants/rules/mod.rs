//! Rules as users give them: in parts, by name, or as text.

mod partial;
mod text;

pub use partial::PartialRules;
#[cfg(feature = "alloc")]
pub(crate) use text::{game_named, size_named};
