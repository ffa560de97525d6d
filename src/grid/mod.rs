//! Boards of any size.

#[cfg(feature = "alloc")]
mod bit_lines;
mod direction;
#[cfg(feature = "alloc")]
mod game;
mod legality;
mod rules;
mod runs;
mod scan;
mod split;
mod view;

#[cfg(feature = "alloc")]
pub use game::Game;
pub use rules::Rules;
pub use view::Grid;
