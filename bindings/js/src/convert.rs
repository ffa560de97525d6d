//! Rules and games, from the numbers that JavaScript passes.

use noughts::{Game, Grid, Player, Rules};
use wasm_bindgen::JsError;

pub type Result<T> = std::result::Result<T, JsError>;

/// `flags` has 1 for exact length, 2 for gravity, 4 if O moves first and 8 for renju.
pub fn rules(width: usize, height: usize, k: usize, flags: u8) -> Result<Rules> {
    Ok(Rules::new(width, height, k)?
        .with_renju_if(flags & 8 != 0)?
        .with_exact_length_if(flags & 1 != 0)
        .with_gravity_if(flags & 2 != 0)
        .with_first(if flags & 4 != 0 { Player::O } else { Player::X }))
}

/// No cells stand for an empty board.
pub fn game(rules: Rules, cells: &[u8]) -> Result<Game> {
    if cells.is_empty() {
        return Ok(Game::new(rules));
    }
    Game::from_grid(Grid::from_bytes(rules, cells)?)
        .map_err(|reason| JsError::new(&format!("no game reaches this board: {reason}")))
}
