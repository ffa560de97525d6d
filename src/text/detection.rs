//! The questions that the command asks about a line, to find where a file's boards and games are.

use super::error::Cause;
use super::lines::without_bom;
use super::record::shape;
use super::{Notation, RecordReader, Remedy, Symbols, TextError};

/// Whether a line is prose, such as a title or a caption, and not part of a board.
pub fn is_prose(line: &str, symbols: &Symbols) -> bool {
    symbols.are_words(line)
}

/// Whether a trimmed field is one cell. A blank field is.
pub fn is_one_cell(field: &str, symbols: &Symbols) -> bool {
    symbols.is_cell(field)
}

/// Whether the caller gave a blank as the symbol for an empty cell.
pub fn empty_is_blank(symbols: &Symbols) -> bool {
    symbols.empty_is_blank()
}

/// SGF or `.psq`, if the text starts as a record in that notation does.
pub fn announced_notation(text: &str) -> Option<Notation> {
    shape::announced(without_bom(text))
}

/// A record's notation and number of moves, without playing them. `None` for other text.
pub fn survey(text: &str, reader: &RecordReader) -> Option<(Notation, usize)> {
    reader.survey(text)
}

/// The first few characters of the text that was not a valid mark, if that caused the error.
pub fn invalid_mark(error: &TextError) -> Option<&str> {
    match &error.cause {
        Cause::InvalidMark { found, .. } | Cause::Unclear(found, _, Remedy::Symbols) => {
            Some(found.as_str())
        }
        _ => None,
    }
}
