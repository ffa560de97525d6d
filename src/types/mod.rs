//! The plain data types that every layer shares. Nothing here imports from another layer.

mod cell;
mod error;
mod game_state;
mod line;
#[cfg(feature = "grid")]
mod rules;
mod status;

pub(crate) use cell::write_rows;
pub use cell::{Cell, Player};
#[cfg(feature = "alloc")]
pub(crate) use error::Excerpt;
pub(crate) use error::impl_error;
pub use error::{Illegal, InvalidCode, InvalidValue, MoveError, PositionError};
pub use game_state::GameState;
pub use line::Line;
#[cfg(any(feature = "grid", feature = "serde"))]
pub(crate) use line::MAX_SIDE;
#[cfg(feature = "grid")]
pub(crate) use rules::RenjuTable;
#[cfg(feature = "grid")]
pub use rules::{Rule, Rules, RulesError};
#[cfg(any(feature = "book", feature = "openings"))]
pub use status::Forecast;
pub use status::{Standing, Status, Winner};
