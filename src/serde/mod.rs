//! The stored JSON, and the serde forms that a derive cannot give. See `docs/formats.md`.
//!
//! Users store these forms, so a name or an order here never changes. Each is validated as it is
//! read, so it cannot produce an invalid value.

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
