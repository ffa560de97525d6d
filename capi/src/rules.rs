//! Rules as the text that every language takes.

use crate::buffers::Buffer;
use crate::codes::{self, NOUGHTS_ERROR_RULES, answer};
use crate::texts::{self, Reading, Refusal};
use noughts::Rules;
use std::ffi::c_char;

/// A game's rules, as noughts_game_new takes them.
#[repr(C)]
pub struct NoughtsRules {
    /// 1 to 4096.
    pub width: u32,
    /// 1 to 4096.
    pub height: u32,
    /// How many in a row win.
    pub k: u32,
    /// Any of NOUGHTS_EXACT_LENGTH, NOUGHTS_GRAVITY, NOUGHTS_RENJU and NOUGHTS_O_FIRST.
    pub flags: u32,
}

impl From<Rules> for NoughtsRules {
    fn from(rules: Rules) -> NoughtsRules {
        NoughtsRules {
            width: rules.width() as u32,
            height: rules.height() as u32,
            k: rules.k() as u32,
            flags: codes::flags(rules),
        }
    }
}

/// Reads "tic-tac-toe", "connect-four", "gomoku", "renju" or a size and k such as "9x9,k=5", and then any of
/// ",exact", ",gravity" and ",first=O". It writes the rules and returns 0, or NOUGHTS_ERROR_RULES.
///
/// # Safety
///
/// `text` holds `len` bytes, `rules` has room for a NoughtsRules, and `message` for `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_rules_parse(
    text: *const c_char,
    len: usize,
    rules: *mut NoughtsRules,
    message: *mut c_char,
    capacity: usize,
) -> i32 {
    answer(|| {
        let reading = Reading::new(text, len, message, capacity)?;
        let slot = reading.output(rules, 1)?;
        let read = |text: &str| {
            text.parse::<Rules>()
                .map_err(|error| Refusal::new(NOUGHTS_ERROR_RULES, error))
        };
        // SAFETY: the caller vouches for all three buffers, and they do not overlap.
        let (found, slots) = unsafe { (reading.by(read)?, slot.output()) };
        slots[0].write(found.into());
        Ok(0)
    })
}

/// Writes rules as the text that noughts_rules_parse reads, and returns its length.
///
/// # Safety
///
/// `text` has room for `capacity` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn noughts_rules_text(
    width: u32,
    height: u32,
    k: u32,
    flags: u32,
    text: *mut c_char,
    capacity: usize,
) -> i32 {
    answer(|| {
        let slots = Buffer::new(text.cast(), capacity)?;
        let rules = codes::rules(width, height, k, flags)?;
        // SAFETY: the caller vouches for the buffer.
        Ok(texts::write(unsafe { slots.output() }, rules))
    })
}
