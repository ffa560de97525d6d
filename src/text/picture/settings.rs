//! What the caller knows of a picture beforehand.

use super::symbols::Symbols;
use crate::text::size::Size;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub symbols: Symbols,
    pub size: Option<Size>,
    /// An oblong or tiny board is taken to be meant, and not to be a damaged square.
    pub takes_any_shape: bool,
}
