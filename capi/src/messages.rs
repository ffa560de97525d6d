//! Each error code in words.

use crate::codes::*;
use std::ffi::c_char;

/// What an error code means, in English. It takes any number, and never returns null. The text is
/// static: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_error_message(error: i32) -> *const c_char {
    let message = match error {
        0.. => c"no error",
        NOUGHTS_ERROR_INVALID_CODE => c"a code is 19683 or more",
        NOUGHTS_ERROR_POINTER => c"a pointer is null or misaligned, or two buffers overlap",
        NOUGHTS_ERROR_LENGTH => c"a length does not fit the board, or is too large",
        NOUGHTS_ERROR_INVALID_CELL => c"a cell holds something that is no mark",
        NOUGHTS_ERROR_RULES => {
            c"a side is not 1 to 4096, k is not 1 to the longer side, or a flag does not fit"
        }
        NOUGHTS_ERROR_OFF_BOARD => c"the move is off the board",
        NOUGHTS_ERROR_TAKEN => c"the cell is taken",
        NOUGHTS_ERROR_GAME_OVER => c"the game is over",
        NOUGHTS_ERROR_FLOATING => c"a piece has an empty cell beneath it",
        NOUGHTS_ERROR_WRONG_COUNTS => c"the numbers of marks do not fit whoever moved first",
        NOUGHTS_ERROR_BOTH_WON => c"both players have a line",
        NOUGHTS_ERROR_PLAYED_AFTER_WIN => c"play went on after the game was won",
        NOUGHTS_ERROR_OTHER => c"the call was refused",
        NOUGHTS_ERROR_MARKS => c"the marks are not three different bytes",
        NOUGHTS_ERROR_IN_AIR => c"the cell beneath is empty",
        NOUGHTS_ERROR_COLUMN_FULL => c"the column is full",
        NOUGHTS_ERROR_NO_GRAVITY => c"pieces do not fall in this game",
        NOUGHTS_ERROR_NOTHING_TO_UNDO => c"there is no move to take back",
        NOUGHTS_ERROR_DIFFICULTY => c"a difficulty is easy, medium or hard",
        NOUGHTS_ERROR_PLAYER => c"a player is X or O",
        NOUGHTS_ERROR_TOO_LARGE => c"the board is too large to solve: the limit is 64 cells",
        NOUGHTS_ERROR_EXACT_LENGTH => c"games with exact length cannot be solved",
        NOUGHTS_ERROR_OUT_OF_NODES => c"the search reached its limit of nodes",
        NOUGHTS_ERROR_UNREACHABLE => c"no order of moves gives this board",
        NOUGHTS_ERROR_UNDECIDED => c"the search for an order of moves reached its limit",
        NOUGHTS_ERROR_FORBIDDEN => c"the move is forbidden to Black",
        NOUGHTS_ERROR_WRONG_BOARD => c"the last move named another board",
        NOUGHTS_ERROR_CLOSED_BOARD => c"the board is won or full",
        NOUGHTS_ERROR_TEXT => c"the text cannot be read",
        NOUGHTS_ERROR_STYLE => c"the style is unknown, or its notation cannot hold this game",
        NOUGHTS_ERROR_OUT_OF_MEMORY => c"there is not enough memory",
        _ => c"unknown error",
    };
    message.as_ptr()
}
