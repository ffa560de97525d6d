//! A game in play, with undo.
//!
//! `Game` keeps the turn and the status. Its marks are in a `Store`, which is `Small` on up to 64
//! cells and `Large` beyond. Each of those has its own lists of moves and its own playouts.

mod large;
mod play;
mod playout;
mod renju;
mod replay;
mod small;
mod store;
mod threats;

pub use play::Game;
pub use playout::Tally;
pub use replay::ReplayError;
