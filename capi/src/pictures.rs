//! A board as text.

use crate::buffers::{Buffer, fill};
use crate::codes::{self, NOUGHTS_ERROR_TEXT, answer};
use crate::game::NoughtsGame;
use crate::grid::{NoughtsGrid, view_apart_from};
use crate::handles::{borrow_mut, with_output};
use crate::texts::{self, Reading, Refusal};
use noughts::Game;
use noughts::text::PictureReader;
use std::ffi::c_char;

/// A board's sides.
#[repr(C)]
pub struct NoughtsSize {
    /// 1 to 4096.
    pub width: u32,
    /// 1 to 4096.
    pub height: u32,
}

/// Reads a picture of a board, legal or not, such as "XO./.X./..." or one drawn with bars. Returns how
/// many cells it has, and writes the first `room` of them. If `size` holds zeros, the board must be
/// square, and the text sets them.
///
/// # Safety
///
/// `text` holds `len` bytes, `size` points to a NoughtsSize, `cells` has room for `room` bytes, and
/// `message` for `capacity`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_read_picture(
    text: *const c_char,
    len: usize,
    size: *mut NoughtsSize,
    cells: *mut u8,
    room: usize,
    message: *mut c_char,
    capacity: usize,
) -> i32 {
    answer(|| {
        let reading = Reading::new(text, len, message, capacity)?;
        let slots = reading
            .output(cells, room)?
            .apart_from(&reading.output(size, 1)?)?;
        // SAFETY: the caller vouches for the size and the buffer, and nothing overlaps them.
        let (size, slots) = unsafe { (borrow_mut(size)?, slots.output()) };
        let reader = match (size.width, size.height) {
            (0, 0) => PictureReader::new(),
            (width, height) => {
                let rules = codes::rules(width, height, 1, 0)?;
                PictureReader::new().with_size(rules.width(), rules.height())
            }
        };
        let read = |text: &str| {
            reader
                .read(text)
                .map_err(|error| Refusal::new(NOUGHTS_ERROR_TEXT, error))
        };
        // SAFETY: the caller vouches for the text and the message.
        let picture = unsafe { reading.by(read) }?;
        (size.width, size.height) = (picture.width() as u32, picture.height() as u32);
        Ok(fill(slots, picture.cells().iter().map(|&cell| cell.into())))
    })
}

/// Writes a board as text, such as "XO./.X./...", and returns its length.
///
/// # Safety
///
/// `grid` points to a NoughtsGrid, and `text` has room for `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_grid_text(
    grid: *const NoughtsGrid,
    text: *mut c_char,
    capacity: usize,
) -> i32 {
    answer(|| {
        let slots = Buffer::new(text.cast(), capacity)?;
        // SAFETY: the caller vouches for the grid and the buffer, and they do not overlap.
        let (grid, slots) = unsafe { (view_apart_from(grid, &slots)?, slots.output()) };
        Ok(texts::write(slots, grid))
    })
}

/// As noughts_game_from_grid, but the board is a picture of this size.
///
/// # Safety
///
/// `text` holds `len` bytes, `game` has room for a pointer, and `message` for `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_parse(
    width: u32,
    height: u32,
    k: u32,
    flags: u32,
    text: *const c_char,
    len: usize,
    game: *mut *mut NoughtsGame,
    message: *mut c_char,
    capacity: usize,
) -> i32 {
    answer(|| {
        let rules = codes::rules(width, height, k, flags)?;
        let read = |text: &str| {
            Game::parse(rules, text)
                .map(NoughtsGame)
                .map_err(Refusal::of_game)
        };
        // SAFETY: the caller vouches for all three buffers.
        unsafe { Reading::new(text, len, message, capacity)?.into_handle(game, read) }
    })
}

/// As noughts_grid_text, for a game's board.
///
/// # Safety
///
/// `game` is a live handle, and `text` has room for `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_game_text(
    game: *const NoughtsGame,
    text: *mut c_char,
    capacity: usize,
) -> i32 {
    answer(|| {
        // SAFETY: the caller vouches for the handle and the buffer.
        let (NoughtsGame(game), slots) = unsafe { with_output(game, text.cast(), capacity) }?;
        Ok(texts::write(slots, game))
    })
}
