//! Detects a record's notation from its shape, without playing a move.

use super::annotations::Annotated;
use super::list::{depth, number, words};
use super::pairs::Grouping;
use super::style::Notation;
use super::{letters, objects, psq, sgf_tree};
use crate::Rules;
use crate::text::error::{Fault, Remedy, Result};

pub fn of_plain_numbers(rules: Rules) -> Notation {
    match rules.has_gravity() {
        true => Notation::Columns,
        false => Notation::Cells,
    }
}

/// SGF or `.psq`, which are recognised by how they start.
pub fn announced(text: &str) -> Option<Notation> {
    match sgf_tree::starts_game(text) {
        true => Some(Notation::Sgf),
        false => psq::has_header(text).then_some(Notation::Psq),
    }
}

/// The notation of a list that had annotations.
pub fn of_annotated(list: &Annotated, rules: Rules) -> Result<Notation> {
    let text = &list.moves;
    let is_plain = text
        .chars()
        .all(|c| c.is_ascii_digit() || c.is_whitespace());
    if list.numbers > 0 && is_plain {
        return match rules.has_gravity() || words(text).count() == list.numbers {
            true => Ok(of_plain_numbers(rules)),
            false => {
                let doubt = "may be a cell for each player, or a row and a column";
                Err(Fault::unclear(text.trim(), doubt, Remedy::Notation))
            }
        };
    }
    match list.is_padded && may_be_one_pair(text, rules) {
        true => Ok(Notation::Cells),
        false => notation(text, rules),
    }
}

pub fn notation(text: &str, rules: Rules) -> Result<Notation> {
    // Most records are numbers with nothing between them, or single spaces.
    let mut last = 0;
    let is_plain = |byte: u8| {
        let before = core::mem::replace(&mut last, byte);
        byte.is_ascii_digit() || (byte == b' ' && before != b' ')
    };
    if text.bytes().all(is_plain) {
        return Ok(of_plain_numbers(rules));
    }
    if let Some(notation) = announced(text) {
        return Ok(notation);
    }
    if objects::starts_list(text) {
        return Ok(Notation::Pairs);
    }
    if letters::starts_list(text) {
        return Ok(Notation::Letters);
    }
    let unclear = |doubt| Err(Fault::unclear(text.trim(), doubt, Remedy::Notation));
    let grouping = Grouping::of(text);
    let is_named = words(text).next().is_some_and(|word| word.player.is_some());
    if grouping.has_groups() || is_named || depth(text) > 1 {
        return match grouping.count(text) {
            [groups, twos, _] if twos > 0 && 2 * twos >= groups => match rules.has_gravity() {
                true => unclear("may be columns, or a row and a column for each move"),
                false => Ok(Notation::Pairs),
            },
            [groups, _, threes] if groups > 1 && threes == groups => match depth(text) {
                0 | 1 => unclear("may be single moves, or a column, a row and a time for each"),
                _ => {
                    let doubt =
                        "may be several games, or moves of three numbers, which are not supported";
                    Err(Fault::unclear(text.trim(), doubt, Remedy::OneAtATime))
                }
            },
            _ => Ok(of_plain_numbers(rules)),
        };
    }
    match may_be_one_pair(text, rules) {
        true => unclear("may be two cells, or a row and a column"),
        false => Ok(of_plain_numbers(rules)),
    }
}

/// Whether the text may be a row and a column. `7,8` may be, and so may `7,15`, which is just off
/// the board. `[7,8]` is a list of two moves.
fn may_be_one_pair(text: &str, rules: Rules) -> bool {
    let mut words = words(text);
    let [Some(row), Some(column), None] = [(); 3].map(|()| words.next()) else {
        return false;
    };
    let longer_side = rules.width().max(rules.height());
    let fits = |word| number(word).is_some_and(|number| number <= longer_side);
    column.gap.has_comma()
        && fits(row.text)
        && fits(column.text)
        && !text.contains('[')
        && !rules.has_gravity()
}
