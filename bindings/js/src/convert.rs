//! Rules and games from the numbers that JavaScript passes, and errors for it to catch.

use noughts::{Game, Grid, Illegal, MoveError, PartialRules, Player, Rules};
use std::fmt::Display;
use wasm_bindgen::prelude::*;

pub type Result<T> = std::result::Result<T, JsValue>;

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

/// The bits of `flags`.
pub const EXACT: u8 = 1;
pub const GRAVITY: u8 = 2;
pub const O_FIRST: u8 = 4;
pub const RENJU: u8 = 8;

/// The high four bits of `flags` say which of the low four are left open.
pub fn partial(
    width: Option<usize>,
    height: Option<usize>,
    k: Option<usize>,
    flags: u8,
) -> PartialRules {
    let flag = |bit: u8| (flags >> 4 & bit == 0).then_some(flags & bit != 0);
    PartialRules {
        game: None,
        width,
        height,
        k,
        exact_length: flag(EXACT),
        gravity: flag(GRAVITY),
        renju: flag(RENJU),
        first: flag(O_FIRST).map(|is_o| if is_o { Player::O } else { Player::X }),
    }
}

pub fn rules(width: usize, height: usize, k: usize, flags: u8) -> Result<Rules> {
    partial(Some(width), Some(height), Some(k), flags)
        .build()
        .map_err(refusal)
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
    game.with_moves(moves)
        .map_err(|error| refused_at(error.index(), error.reason()))
}

pub fn refused_at(index: usize, reason: MoveError) -> JsValue {
    refused(
        &format_args!("the move at index {index}: {reason}"),
        reason,
        Some(index),
    )
}
