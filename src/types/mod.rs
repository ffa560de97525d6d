//! The words that every layer shares. Nothing here imports from another layer.

mod cell;
mod either;
mod error;
mod line;
mod rules;
mod status;

pub(crate) use cell::write_rows;
pub use cell::{Cell, InvalidCell, ParsePlayerError, Player};
pub(crate) use either::Either;
pub(crate) use error::Excerpt;
pub use error::{Illegal, InvalidCode, MoveError};
pub use line::Line;
pub(crate) use rules::{COMPILES_TWICE, Method, Options, RenjuTable};
pub use rules::{Rule, Rules, RulesError};
#[cfg(any(feature = "book", feature = "openings"))]
pub use status::Forecast;
pub use status::{Standing, Status, Winner};
