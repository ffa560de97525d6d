//! A game as a record of its moves, and as the JSON in which every language stores it.

use crate::codes::{
    self, NOUGHTS_ERROR_OUT_OF_MEMORY, NOUGHTS_ERROR_STYLE, NOUGHTS_ERROR_TEXT, answer,
};
use crate::game::NoughtsGame;
use crate::handles::with_output;
use crate::texts::{self, Reading, Refusal};
use noughts::Game;
use noughts::text::TextError;
use std::ffi::c_char;

fn refusal(error: TextError) -> Refusal {
    let code = match error.refused_move() {
        Some((_, reason)) => codes::of_move_error(reason),
        None if error.is_out_of_memory() => NOUGHTS_ERROR_OUT_OF_MEMORY,
        None => NOUGHTS_ERROR_TEXT,
    };
    Refusal::new(code, error)
}

/// As noughts_game_new, but it plays a record, such as "4453", "h8 i9", SGF or .psq. A refused move gives
/// its own error, and any other fault NOUGHTS_ERROR_TEXT.
///
/// # Safety
///
/// `text` holds `len` bytes, `game` has room for a pointer, and `message` for `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_from_record(
    width: u32,
    height: u32,
    k: u32,
    flags: u32,
    text: *const c_char,
    len: usize,
    style: u32,
    game: *mut *mut NoughtsGame,
    message: *mut c_char,
    capacity: usize,
) -> i32 {
    answer(|| {
        let rules = codes::rules(width, height, k, flags)?;
        let style = codes::style(style)?;
        let read = |text: &str| {
            Game::from_record(rules, text, style)
                .map(NoughtsGame)
                .map_err(refusal)
        };
        // SAFETY: the caller vouches for all three buffers.
        unsafe { Reading::new(text, len, message, capacity)?.into_handle(game, read) }
    })
}

/// Writes the game's moves as text, and returns its length. Only SGF can hold a starting board.
///
/// # Safety
///
/// `game` is a live handle, and `text` has room for `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_record(
    game: *const NoughtsGame,
    style: u32,
    text: *mut c_char,
    capacity: usize,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle and the buffer.
        let (NoughtsGame(game), slots) = unsafe { with_output(game, text.cast(), capacity) }?;
        let record = game.record(codes::style(style)?);
        Ok(texts::write(
            slots,
            record.map_err(|_| NOUGHTS_ERROR_STYLE)?,
        ))
    })
}

/// As noughts_game_new, but it reads what noughts_game_to_json wrote, here or in another language, and
/// checks every move. It may have keys of the host's own. Any fault in it gives NOUGHTS_ERROR_TEXT.
/// A few bytes can ask for a board of over 100 MB.
///
/// # Safety
///
/// `text` holds `len` bytes, `game` has room for a pointer, and `message` for `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_from_json(
    text: *const c_char,
    len: usize,
    game: *mut *mut NoughtsGame,
    message: *mut c_char,
    capacity: usize,
) -> i32 {
    answer(|| {
        let read = |text: &str| {
            Game::from_json(text)
                .map(NoughtsGame)
                .map_err(Refusal::of_game)
        };
        // SAFETY: the caller vouches for all three buffers.
        unsafe { Reading::new(text, len, message, capacity)?.into_handle(game, read) }
    })
}

/// Writes the rules, the starting board if there was one, and the moves, as JSON. Returns its length.
///
/// # Safety
///
/// `game` is a live handle, and `text` has room for `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_to_json(
    game: *const NoughtsGame,
    text: *mut c_char,
    capacity: usize,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle and the buffer.
        let (NoughtsGame(game), slots) = unsafe { with_output(game, text.cast(), capacity) }?;
        Ok(texts::write(slots, game.to_json()))
    })
}
