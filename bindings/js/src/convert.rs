//! Rules and games from the numbers that JavaScript passes, and errors for it to catch.

use alloc::string::ToString;
use core::fmt::Display;
use noughts::{Game, Grid, Illegal, MoveError, Player, Rules};
use wasm_bindgen::prelude::*;

pub type Result<T> = core::result::Result<T, JsValue>;

#[wasm_bindgen(raw_module = "../src/errors.js")]
extern "C" {
    fn plainError(message: &str) -> JsValue;
    fn moveError(message: &str, reason: &str, index: Option<usize>) -> JsValue;
}

pub fn refusal(error: impl Display) -> JsValue {
    plainError(&error.to_string())
}

/// `index` is the move's place in a list.
pub fn refused(error: &dyn Display, reason: MoveError, index: Option<usize>) -> JsValue {
    moveError(&error.to_string(), reason.name(), index)
}

pub fn bad_move(reason: MoveError) -> JsValue {
    refused(&reason, reason, None)
}

pub fn unreached(reason: Illegal) -> JsValue {
    match reason {
        Illegal::Undecided => refusal(reason),
        _ => refusal(format_args!("no game reaches this board: {reason}")),
    }
}

/// `flags` has 1 for exact length, 2 for gravity, 4 if O moves first and 8 for renju.
pub fn rules(width: usize, height: usize, k: usize, flags: u8) -> Result<Rules> {
    Ok(Rules::new(width, height, k)
        .and_then(|rules| rules.with_renju_if(flags & 8 != 0))
        .map_err(refusal)?
        .with_exact_length_if(flags & 1 != 0)
        .with_gravity_if(flags & 2 != 0)
        .with_first(if flags & 4 != 0 { Player::O } else { Player::X }))
}

pub fn grid(rules: Rules, cells: &[u8]) -> Result<Grid<'_>> {
    Grid::from_bytes(rules, cells).map_err(refusal)
}

/// An empty `start` is an empty board.
pub fn game(rules: Rules, start: &[u8], moves: &[usize]) -> Result<Game> {
    let game = match start {
        [] => Game::new(rules),
        _ => Game::from_grid(grid(rules, start)?).map_err(unreached)?,
    };
    game.with_moves(moves).map_err(|error| {
        let (index, reason) = (error.index(), error.reason());
        refused(
            &format_args!("the move at index {index}: {reason}"),
            reason,
            Some(index),
        )
    })
}
