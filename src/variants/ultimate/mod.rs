//! Ultimate tic-tac-toe: nine boards in one game, each judged by `has_line`.

mod game;
mod moves;
mod playout;
mod text;

pub use game::Ultimate;
