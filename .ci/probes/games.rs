//! Plays and judges a game whose rules the compiler cannot see.

use noughts::{Game, Rules};
use std::hint::black_box;

fn main() {
    #[cfg(feature = "call")]
    let rules = Rules::RENJU;
    #[cfg(not(feature = "call"))]
    let rules = Rules::GOMOKU;
    let mut game = Game::new(black_box(rules));
    let status = game.play(black_box(0));
    println!("{status:?} {:?} {}", game.grid().status(), game.playout(1));
}
