//! The opponent and the solver. Each call is given the whole game, and keeps nothing.

use crate::convert::{self, Result};
use noughts::{Cell, Difficulty, Game, Opponent, Solver};
use wasm_bindgen::prelude::*;

/// `rules` are the width, the height, k and the flags.
fn replayed(rules: &[usize], start: &[u8], moves: &[usize]) -> Result<Game> {
    let &[width, height, k, flags] = rules else {
        return Err(JsError::new("rules are four numbers"));
    };
    let mut game = convert::game(convert::rules(width, height, k, flags as u8)?, start)?;
    for &cell in moves {
        game.play_or_forfeit(cell)?;
    }
    Ok(game)
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// A deadline is by `performance.now`.
#[wasm_bindgen]
pub fn choose(
    rules: &[usize],
    start: &[u8],
    moves: &[usize],
    level: usize,
    seed: u32,
    deadline: Option<f64>,
) -> Result<Option<usize>> {
    let game = replayed(rules, start, moves)?;
    let difficulty = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard][level.min(2)];
    let mut opponent = Opponent::new(difficulty, game.key() ^ u64::from(seed));
    Ok(match deadline {
        Some(deadline) => opponent.choose_until(&game, || now() >= deadline),
        None => opponent.choose(&game),
    })
}

/// For each move its cell, its winner as a cell's byte, and the moves left.
#[wasm_bindgen]
pub fn forecasts(
    rules: &[usize],
    start: &[u8],
    moves: &[usize],
    max_nodes: f64,
) -> Result<Vec<usize>> {
    let (game, mut numbers) = (replayed(rules, start, moves)?, Vec::new());
    for (cell, after) in Solver::new().forecasts(&game, max_nodes as u64)? {
        let winner = Cell::from(after.winner()) as usize;
        numbers.extend([cell, winner, after.moves_left().into()]);
    }
    Ok(numbers)
}
