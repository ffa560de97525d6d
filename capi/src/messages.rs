//! The message for each error code. An error of the library's has the library's own message.

use crate::codes::*;
use noughts::{InvalidCode, ParseGameError};
use std::array;
use std::ffi::c_char;
use std::fmt::Display;
use std::io::Write;
use std::sync::LazyLock;

/// The errors that exist only in the C ABI.
const OWN_ERRORS: [(&str, i32); 11] = [
    (
        "a pointer is null or misaligned, or two buffers overlap",
        NOUGHTS_ERROR_POINTER,
    ),
    (
        "a length does not fit the board, or is too large",
        NOUGHTS_ERROR_LENGTH,
    ),
    (
        "invalid cell value: expected 0, 1 or 2",
        NOUGHTS_ERROR_INVALID_CELL,
    ),
    ("a side, k or a flag is out of range", NOUGHTS_ERROR_RULES),
    ("the call was refused", NOUGHTS_ERROR_OTHER),
    (
        "the marks are not three different bytes",
        NOUGHTS_ERROR_MARKS,
    ),
    (
        "there is no move to take back",
        NOUGHTS_ERROR_NOTHING_TO_UNDO,
    ),
    (
        "invalid difficulty: expected 0, 1 or 2",
        NOUGHTS_ERROR_DIFFICULTY,
    ),
    ("invalid player: expected 1 or 2", NOUGHTS_ERROR_PLAYER),
    ("the text cannot be read", NOUGHTS_ERROR_TEXT),
    (
        "the style is unknown, or cannot hold this game",
        NOUGHTS_ERROR_STYLE,
    ),
];

/// Zero-terminated messages, indexed by the negated code. They use no heap, so that a host can
/// still get the message for running out of memory.
static MESSAGES: LazyLock<[[u8; 80]; 32]> = LazyLock::new(|| {
    let no_memory = [(ParseGameError::OutOfMemory, NOUGHTS_ERROR_OUT_OF_MEMORY)];
    array::from_fn(|index| {
        let (code, mut text) = (-(index as i32), [0; 80]);
        let message = find(&OWN_ERRORS, code)
            .or(find(&ILLEGAL, code))
            .or(find(&MOVE_ERRORS, code))
            .or(find(&SOLVE_ERRORS, code))
            .or(find(&[(InvalidCode, NOUGHTS_ERROR_INVALID_CODE)], code))
            .or(find(&no_memory, code));
        let _ = write!(&mut text[..79], "{}", message.unwrap_or(&"no error"));
        text
    })
});

fn find(table: &[(impl Display, i32)], code: i32) -> Option<&dyn Display> {
    Some(&table.iter().find(|(_, listed)| *listed == code)?.0)
}

/// What an error code means, in English. It takes any number, and never returns null. The text is
/// static: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn noughts_error_message(error: i32) -> *const c_char {
    let message = MESSAGES.get(error.min(0).unsigned_abs() as usize);
    message.map_or(c"unknown error".as_ptr(), |text| text.as_ptr().cast())
}
