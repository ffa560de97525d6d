//! The Smart Game Format: `(;GM[4]SZ[15];B[hh];W[ig])`. A point is its column and then its row, each
//! a letter, from the top left.
//!
//! A game is a tree, and its main line takes the first branch of every fork. So the main line is
//! everything before the first `)`:
//!
//! ```text
//! (;SZ[15];B[hh] (;W[ig];B[gi]) (;W[ih]))
//!  ^^^^^^^^^^^^^  ^^^^^^^^^^^^
//! ```

use super::moves::{Move, Take, Target, number};
use crate::text::error::{Fault, Remedy, Result};
use crate::text::size::Size;
use crate::{Cell, Game, Player, Rules};
use alloc::{format, string::String, vec, vec::Vec};

pub const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// The format's number for gomoku and renju.
const FIVE_IN_A_ROW: &str = "4";

pub fn starts_game(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix('(');
    inside.is_some_and(|inside| inside.trim_start().starts_with(';'))
}

/// `None` if the record does not say.
pub fn size(text: &str) -> Result<Option<Size>> {
    let mut size = None;
    each_value(text, &mut |name, value| {
        if name == "SZ" {
            let (width, height) = value.split_once(':').unwrap_or((value, value));
            let sides = number(width.trim()).zip(number(height.trim()));
            let (width, height) = sides.ok_or_else(|| Fault::quoting(value, "is no size"))?;
            size = Some(Size::new(width, height));
        }
        Ok(())
    })?;
    Ok(size)
}

/// The board that the record sets up before its first move. `None` if it sets up nothing.
pub fn start(text: &str, rules: Rules) -> Result<Option<Vec<Cell>>> {
    let (mut cells, mut has_moved) = (None, false);
    each_value(text, &mut |name, value| {
        has_moved |= matches!(name, "B" | "W");
        let mark = match name {
            "AB" => Cell::X,
            "AW" => Cell::O,
            "AE" => return Err(Fault::quoting(value, "takes a stone off the board")),
            _ => return Ok(()),
        };
        if has_moved {
            return Err(Fault::quoting(value, "is set up after the first move"));
        }
        let cells = cells.get_or_insert_with(|| vec![Cell::Empty; rules.cell_count()]);
        // `aa:cc` is a rectangle, by two of its corners.
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let ((top, left), (bottom, right)) = (point(from)?, point(to)?);
        for (row, column) in (top..=bottom).flat_map(|row| (left..=right).map(move |c| (row, c))) {
            match rules.cell(row, column) {
                Some(cell) if cells[cell] == Cell::Empty => cells[cell] = mark,
                _ => {
                    return Err(Fault::quoting(
                        value,
                        "is off the board, or is set up twice",
                    ));
                }
            }
        }
        Ok(())
    })?;
    Ok(cells)
}

pub fn read<'t>(text: &'t str, rules: Rules, take: Take<'_, 't>) -> Result<()> {
    each_value(text, &mut |name, value| {
        let player = match name {
            "B" => Player::X,
            "W" => Player::O,
            "GM" if value.trim() != FIVE_IN_A_ROW => {
                return Err(Fault::quoting(value, "is another game than GM[4], gomoku"));
            }
            _ => return Ok(()),
        };
        let (row, column) = point(value)?;
        take(Move {
            written: value,
            player: Some(player),
            target: Target::at(rules, Some(row), Some(column)),
        })
    })
}

/// The row and the column.
fn point(value: &str) -> Result<(usize, usize)> {
    let index = |letter| LETTERS.iter().position(|own| own == letter);
    let point = match value.trim().as_bytes() {
        [] => return Err(Fault::said(value, "a player passes, which no rule allows")),
        [column, row] => index(row).zip(index(column)),
        _ => None,
    };
    point.ok_or_else(|| Fault::quoting(value, "is no point"))
}

/// Gives each value on the main line with its property's name, and checks that the tree is whole.
fn each_value<'t>(text: &'t str, take: &mut dyn FnMut(&str, &'t str) -> Result<()>) -> Result<()> {
    if !starts_game(text) {
        return Err(Fault::said(text, "an SGF record starts with '(;'"));
    }
    let (mut rest, mut name) = (text.trim_start(), "");
    let (mut depth, mut is_main_line) = (0_usize, true);
    loop {
        let len = match rest.as_bytes().first() {
            None => return Err(Fault::said(rest, "the record is cut short")),
            Some(b'[') if !name.is_empty() => {
                let value = value(rest)?;
                if is_main_line {
                    take(name, value)?;
                }
                value.len() + 2
            }
            Some(b'A'..=b'Z') => {
                name = &rest[..rest.bytes().take_while(u8::is_ascii_alphabetic).count()];
                name.len()
            }
            Some(&sign @ (b';' | b'(' | b')')) => {
                depth = depth + usize::from(sign == b'(') - usize::from(sign == b')');
                (name, is_main_line) = ("", is_main_line && sign != b')');
                1
            }
            Some(_) => return Err(Fault::quoting(rest, "is not SGF")),
        };
        rest = rest[len..].trim_start();
        match (depth, rest) {
            (0, "") => return Ok(()),
            (0, _) => return Err(Fault::unclear(rest, "follows the game", Remedy::OneAtATime)),
            _ => {}
        }
    }
}

/// What stands in the brackets that the text starts with. A backslash protects what follows it.
fn value(text: &str) -> Result<&str> {
    let mut is_protected = false;
    let end = text.bytes().position(|byte| {
        let was_protected = is_protected;
        is_protected = byte == b'\\' && !was_protected;
        byte == b']' && !was_protected
    });
    let end = end.ok_or_else(|| Fault::said(text, "a closing bracket is missing"))?;
    Ok(&text[1..end])
}

/// `None` past the last letter.
pub fn name(rules: Rules, cell: usize) -> Option<String> {
    let letter = |index| LETTERS.get(index).copied().map(char::from);
    let point = [letter(cell % rules.width())?, letter(cell / rules.width())?];
    Some(String::from_iter(point))
}

/// `None` if some mark lies past the last letter.
pub fn write(game: &Game) -> Option<String> {
    let (rules, cells) = (game.rules(), game.grid().cells());
    let mut text = match Size::of(rules) {
        Size { width, height } if width == height => format!("(;FF[4]GM[4]SZ[{width}]"),
        Size { width, height } => format!("(;FF[4]GM[4]SZ[{width}:{height}]"),
    };
    let start = game.starting_cells().unwrap_or_default();
    for (mut property, mark) in [("AB", Cell::X), ("AW", Cell::O)] {
        for cell in (0..start.len()).filter(|&cell| start[cell] == mark) {
            text += &format!("{}[{}]", core::mem::take(&mut property), name(rules, cell)?);
        }
    }
    for cell in game.history() {
        let property = if cells[cell] == Cell::X { 'B' } else { 'W' };
        text += &format!(";{property}[{}]", name(rules, cell)?);
    }
    Some(text + ")")
}
