//! The syntax of the Smart Game Format.
//!
//! A game is a tree, and its main line takes the first branch of every fork. So the main line is
//! everything before the first `)`:
//!
//! ```text
//! (;SZ[15];B[hh] (;W[ig];B[gi]) (;W[ih]))
//!  ^^^^^^^^^^^^^  ^^^^^^^^^^^^
//! ```

use crate::text::error::{Fault, Remedy, Result};
use crate::text::lines::offset;
use alloc::string::String;

const UNDECODED: &str = "this text was not decoded from its own charset, so the end of this value is unclear; save it as UTF-8";

pub fn starts_game(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix('(');
    inside.is_some_and(|inside| inside.trim_start().starts_with(';'))
}

/// Visits each property and value on the main line, and checks that the tree is complete.
pub fn each_value<'t>(
    text: &'t str,
    take: &mut dyn FnMut(&str, &'t str) -> Result<()>,
) -> Result<()> {
    if !starts_game(text) {
        return Err(Fault::said(text, "an SGF record starts with '(;'"));
    }
    let (mut rest, mut name) = (text.trim_start(), String::new());
    let (mut depth, mut is_main_line) = (0_usize, true);
    let mut is_double_byte = false;
    loop {
        let len = match rest.as_bytes().first() {
            None => return Err(Fault::said(rest, "the record is cut short")),
            Some(b'[') if !name.is_empty() => {
                let value = value(rest, is_double_byte)?;
                is_double_byte |= name == "CA" && !is_single_byte_or_unicode(value);
                if is_main_line {
                    take(&name, value)?;
                }
                value.len() + 2
            }
            Some(byte) if byte.is_ascii_alphabetic() => {
                // Up to FF[3], small letters in a name are ignored: `AddBlack` is `AB`.
                let written = &rest[..rest.bytes().take_while(u8::is_ascii_alphabetic).count()];
                name.clear();
                name.extend(written.chars().filter(char::is_ascii_uppercase));
                if name.is_empty() || !past_space(&rest[written.len()..]).starts_with('[') {
                    return Err(not_sgf(text, rest));
                }
                written.len()
            }
            Some(&sign @ (b';' | b'(' | b')')) => {
                depth = depth + usize::from(sign == b'(') - usize::from(sign == b')');
                is_main_line &= sign != b')';
                name.clear();
                1
            }
            Some(_) => return Err(not_sgf(text, rest)),
        };
        rest = past_space(&rest[len..]);
        match (depth, rest) {
            (0, "") => return Ok(()),
            (0, _) if starts_game(rest) => {
                return Err(Fault::unclear(rest, "follows the game", Remedy::OneAtATime));
            }
            (0, _) => return Err(Fault::quoting(rest.trim_end(), "follows the game")),
            _ => {}
        }
    }
}

/// Most tokens have no space between them, which one byte shows.
#[inline]
fn past_space(text: &str) -> &str {
    match text.as_bytes().first() {
        Some(byte) if byte.is_ascii_graphic() => text,
        _ => text.trim_start(),
    }
}

fn is_single_byte_or_unicode(charset: &str) -> bool {
    let start = charset.trim().get(..3).unwrap_or_default();
    ["utf", "iso", "lat", "us-"]
        .iter()
        .any(|known| known.eq_ignore_ascii_case(start))
}

#[cold]
fn not_sgf(text: &str, rest: &str) -> Fault {
    match text[..offset(rest, text)].contains("\u{fffd}]") {
        true => Fault::said(rest, UNDECODED),
        false
            if rest
                .trim_end()
                .bytes()
                .all(|byte| byte.is_ascii_alphabetic()) =>
        {
            Fault::said(rest, "the record is cut short")
        }
        false => Fault::expected("a property such as B[hh]", rest.trim_end()),
    }
}

/// What stands in the brackets that the text starts with. A backslash escapes what follows it.
///
/// In Shift JIS, Big5 and GBK, a character's second byte may be that of a backslash. Left
/// undecoded, it would escape the closing bracket, and the value would swallow the next move.
fn value(text: &str, is_double_byte: bool) -> Result<&str> {
    let mut chars = text.char_indices();
    let mut last = '[';
    while let Some((at, c)) = chars.next() {
        match c {
            ']' => return Ok(&text[1..at]),
            '\\' => {
                // Bytes that are taken for UTF-8 or Latin-1 seldom give a character past this one.
                let is_undecoded = last == char::REPLACEMENT_CHARACTER
                    || is_double_byte && ('\u{80}'..='\u{7ff}').contains(&last);
                let escaped = chars.next().map(|(_, escaped)| escaped);
                if is_undecoded && matches!(escaped, Some(']' | '\\')) {
                    return Err(Fault::said(&text[at..], UNDECODED));
                }
            }
            _ => {}
        }
        last = c;
    }
    Err(Fault::said(text, "a closing bracket is missing"))
}
