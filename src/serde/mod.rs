//! The serde forms that a derive cannot give. `docs/formats.md` describes them all.
//!
//! Users store these forms, so a name or an order here never changes. Each is read through its
//! type's checks, so no bad value can come into being.

mod board;
mod forms;
#[cfg(feature = "alloc")]
mod game;
#[cfg(feature = "json")]
mod json;
#[cfg(feature = "grid")]
mod rules;
#[cfg(feature = "ultimate")]
mod ultimate;
