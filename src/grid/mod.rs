//! Boards of any size.

#[cfg(feature = "alloc")]
mod bit_lines;
mod direction;
#[cfg(feature = "alloc")]
mod game;
mod legality;
mod lines;
mod rules;
mod scan;
mod split;
mod view;
mod walk;

#[cfg(feature = "alloc")]
pub use game::Game;
pub use rules::Rules;
pub use view::Grid;
