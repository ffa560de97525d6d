//! The words that every layer shares. Nothing here imports from another layer.

mod cell;
mod direction;
mod either;
mod excerpt;
#[cfg(any(feature = "book", feature = "openings"))]
mod forecast;
mod illegal;
mod line;
mod move_error;
mod outcome;
mod rules;
mod rules_error;
mod run;
mod standing;
mod text;

pub use cell::{Cell, InvalidCell, ParsePlayerError, Player};
pub(crate) use direction::Direction;
pub(crate) use either::Either;
pub(crate) use excerpt::Excerpt;
#[cfg(any(feature = "book", feature = "openings"))]
pub use forecast::Forecast;
pub use illegal::Illegal;
pub use line::Line;
pub use move_error::MoveError;
pub use outcome::{Status, Winner};
pub use rules::Rules;
pub(crate) use rules::{COMPILES_TWICE, Method, Options, RenjuTable};
pub use rules_error::{Rule, RulesError};
pub(crate) use run::Run;
pub use standing::Standing;
pub(crate) use text::write_rows;
