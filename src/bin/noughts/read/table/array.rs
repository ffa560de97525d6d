//! A JSON array of boards or records, each of which is a row.

use super::{Row, located};
use crate::read::error::Place;
use crate::read::options::{Form, Options};
use crate::read::value::{self, Reading};
use crate::read::{json, moves};

/// A few bad items at the start cost no other.
const MOST_TRIED: usize = 16;

/// Whether the items are boards, and not the cells, rows or moves of a single one.
pub fn holds_boards(array: &str, options: &Options) -> bool {
    if let Form::Moves {
        rules,
        counted_from,
    } = options.form
        && moves::is_one_game_in_pairs(array, rules, counted_from)
    {
        return false;
    }
    let is_board = |item: &str| match value::read(item, options.form, options) {
        Ok(Reading::Drawn(drawing)) => drawing.cells.len() > 4 || options.size.is_some(),
        Ok(Reading::Played(game)) => game.history().len() > 1,
        Err(_) => false,
    };
    json::items(array)
        .take(MOST_TRIED)
        .any(|item| json::is_object(item) || is_board(item))
}

/// Reads valid JSON that starts on this line: each item if they are boards, or else all of it as one.
pub fn read<E>(
    text: &str,
    line: usize,
    options: &Options,
    emit: &mut impl FnMut(Row) -> Result<(), E>,
) -> Result<(), E> {
    let (mut place, mut passed) = (Place::line(line), 0);
    let mut read = |item: &str| {
        let start = item.as_ptr().addr() - text.as_ptr().addr();
        place = place.after(&text[std::mem::replace(&mut passed, start)..start]);
        emit(match json::record(item, options) {
            Ok(record) => Row::Board {
                line: place.line,
                record,
            },
            Err(fault) => Row::Bad(located(fault, item, place)),
        })
    };
    if holds_boards(text, options) {
        json::items(text).try_for_each(read)
    } else {
        read(text)
    }
}
