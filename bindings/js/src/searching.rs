//! The opponent and the solver. Each call is given the whole game, and keeps nothing.

use crate::convert::{self, Result, refusal};
use noughts::{Cell, Difficulty, Forecast, Game, Opponent, Solver};
use wasm_bindgen::prelude::*;

/// `rules` are the width, the height, k and the flags.
fn replayed(rules: &[usize], start: &[u8], moves: &[usize]) -> Result<Game> {
    let &[width, height, k, flags] = rules else {
        return Err(refusal("rules are four numbers"));
    };
    convert::game(convert::rules(width, height, k, flags as u8)?, start, moves)
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

/// The game's key goes into the seed, so that one seed does not make the same choice at every move.
pub fn opponent(level: usize, seed: u32, key: u64) -> Opponent {
    let difficulty = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard][level.min(2)];
    Opponent::new(difficulty, key ^ u64::from(seed))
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
    let mut opponent = opponent(level, seed, game.key());
    Ok(match deadline {
        Some(deadline) => opponent.choose_until(&game, || now() >= deadline),
        None => opponent.choose(&game),
    })
}

/// The winner as a cell's byte, or 3 if that is not known, and the moves left.
fn numbers_of(forecast: Option<Forecast>) -> [usize; 2] {
    forecast.map_or([3, 0], |forecast| {
        [
            Cell::from(forecast.winner()) as usize,
            forecast.moves_left().into(),
        ]
    })
}

/// For each move its cell, and the forecast after it.
#[wasm_bindgen]
pub fn forecasts(
    rules: &[usize],
    start: &[u8],
    moves: &[usize],
    max_nodes: f64,
) -> Result<Vec<usize>> {
    let (game, mut numbers) = (replayed(rules, start, moves)?, Vec::new());
    for (cell, after) in Solver::new()
        .forecasts(&game, max_nodes as u64)
        .map_err(refusal)?
    {
        let [winner, moves_left] = numbers_of(Some(after));
        numbers.extend([cell, winner, moves_left]);
    }
    Ok(numbers)
}

#[wasm_bindgen]
pub fn best_moves(
    rules: &[usize],
    start: &[u8],
    moves: &[usize],
    max_nodes: f64,
) -> Result<Vec<usize>> {
    let game = replayed(rules, start, moves)?;
    Solver::new()
        .best_moves(&game, max_nodes as u64)
        .map_err(refusal)
}

/// For each move: 1 if it was a mistake, 0 if not and 2 if that is not known; then the forecasts before
/// and after it.
#[wasm_bindgen]
pub fn review(
    rules: &[usize],
    start: &[u8],
    moves: &[usize],
    max_nodes: f64,
) -> Result<Vec<usize>> {
    let (game, mut numbers) = (replayed(rules, start, moves)?, Vec::new());
    for played in Solver::new()
        .review(&game, max_nodes as u64)
        .map_err(refusal)?
    {
        numbers.push(played.is_mistake().map_or(2, usize::from));
        numbers.extend(
            [played.before(), played.after()]
                .map(numbers_of)
                .as_flattened(),
        );
    }
    Ok(numbers)
}
