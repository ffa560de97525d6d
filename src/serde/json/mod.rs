//! A game as the JSON that every language stores. Unlike the serde form, it may have keys of the caller's own.

mod error;
mod game;
mod rules;

pub use error::JsonError;
