//! Strips what surrounds a board: titles, captions, code fences, and quotes of either kind.

use super::fields::{Separator, content, inside_quotes};
use super::labels;
use super::symbols::{Symbol, Symbols};
use crate::text::error::{Fault, Result};
use crate::text::lines::{first_line, last_line, lines, offset};
use crate::text::statements::Statements;
use alloc::vec::Vec;

const FENCE: &str = "```";

/// The lines of the board alone. If all are prose, the last stays for the error to quote.
pub fn without_surround<'t>(mut text: &'t str, symbols: &Symbols) -> &'t str {
    let is_blank = |line| outside_quote(line).trim().is_empty();
    let mut rest = text;
    while let (line, Some(below)) = first_line(rest) {
        rest = below;
        if !is_blank(line) {
            if !is_around(line, symbols) || below.trim_start().is_empty() {
                break;
            }
            text = below;
        }
    }
    rest = text;
    while let (Some(above), line) = last_line(rest) {
        rest = above;
        if !is_blank(line) {
            if !is_around(line, symbols) || above.trim_end().is_empty() {
                break;
            }
            text = above;
        }
    }
    // A whole board may be quoted, as in JSON, a spreadsheet's cell or Markdown's code.
    let as_code = || text.trim().strip_prefix('`')?.strip_suffix('`');
    let text = as_code()
        .filter(|inside| !inside.contains('`'))
        .unwrap_or(text);
    inside_quotes(text.trim())
        .filter(|inside| !inside.contains(['"', '\'', '”', '’']))
        .unwrap_or(text)
}

/// What the lines around a board state, if anything. `board` is a slice of the text.
pub fn statements(text: &str, board: &str, symbols: &Symbols) -> Result<Option<Statements>> {
    let (above, rest) = text.split_at(offset(board, text));
    let mut stated = Statements::default();
    for line in lines(above).chain(lines(&rest[board.len()..])) {
        if line.len() > 2 {
            stated
                .add_caption(line, symbols)
                .map_err(Fault::of_rules(line))?;
        }
    }
    Ok(Some(stated).filter(|stated| *stated != Statements::default()))
}

/// A line without the `> ` of a Markdown quote.
pub fn outside_quote(mut line: &str) -> &str {
    while let Some(quoted) = line.trim_start_matches(' ').strip_prefix('>') {
        line = quoted.strip_prefix(' ').unwrap_or(quoted);
    }
    line
}

fn is_around(line: &str, symbols: &Symbols) -> bool {
    let line = outside_quote(line).trim();
    if let Some(language) = line.strip_prefix(FENCE) {
        return language.is_empty() || symbols.are_words(language) || language == "c";
    }
    // `board = np.array(` and `dtype=int8)` are words, but they open and close a list.
    let is_balanced =
        line.matches(['[', '(', '{']).count() == line.matches([']', ')', '}']).count();
    // `k = 4` has no word, and the `O` of `first: O` may pass for a cell.
    let is_statement = line
        .split_once([':', '='])
        .is_some_and(|(name, value)| Statements::default().add(name, value, symbols) == Ok(true));
    (symbols.are_words(line) || is_statement)
        && is_balanced
        && !line.starts_with('[')
        && labels::of_columns(line).is_none()
}

/// Only this many pieces of a line, and marks of a piece, are read, to bound the cost.
const MAX_SEEN: usize = 64;

impl Symbols {
    /// Whether a line is words, such as a title or a caption, and no part of a board in any marks.
    pub(in crate::text) fn are_words(&self, line: &str) -> bool {
        let is_between = |c: char| Separator::of(c).is_some() || "\"'()[]{}:=".contains(c);
        let pieces = line.split(is_between).filter(|piece| !piece.is_empty());
        let pieces = Vec::from_iter(pieces.take(MAX_SEEN));
        // A sentence may name both players. A row repeats its marks, even ones that are words.
        let marks = pieces.iter().filter(|piece| self.is_cell(piece)).count();
        let repeats = pieces.len() >= 3 && kinds(pieces.iter().copied()) < pieces.len().min(4);
        pieces.iter().any(|piece| self.is_word(piece))
            && !pieces.iter().any(|piece| self.is_like_board(piece))
            && !matches!(pieces[..], [lone] if is_row_of_other_marks(lone))
            && marks <= 2
            && !repeats
            && !self.has_fields_of_row(line)
    }

    /// Whether a piece has two distinct letters that are not marks.
    fn is_word(&self, piece: &str) -> bool {
        let foreign = self
            .packed(piece)
            .take(MAX_SEEN)
            .filter(|mark| mark.1.is_none());
        let letters = foreign.filter(|mark| mark.0.starts_with(char::is_alphabetic));
        !self.is_cell(piece) && kinds(letters.map(|mark| mark.0)) >= 2
    }

    /// Whether it is mostly marks, or has a board's length and hardly more kinds of symbol than a
    /// board. A date is neither, nor is a dash, a year, or a name such as `pos_10`.
    fn is_like_board(&self, piece: &str) -> bool {
        let marks = || {
            self.packed(piece)
                .take(MAX_SEEN)
                .filter(|mark| mark.0 != "/")
        };
        let (all, own) = (marks().count(), marks().filter_map(|mark| mark.1).count());
        let is_mostly_marks = own >= 3 && 3 * own > 2 * all;
        let ends_in_digit = piece.ends_with(|c: char| c.is_ascii_digit());
        if all < 9 {
            return is_mostly_marks && !ends_in_digit && self.has_player(piece);
        }
        let is_date = ends_in_digit && piece.contains(['-', '/', '.']) && !self.has_player(piece);
        (is_mostly_marks || kinds(marks().map(|mark| mark.0)) <= 4) && !is_date
    }

    fn has_player(&self, piece: &str) -> bool {
        let mut marks = self.packed(piece).take(MAX_SEEN);
        marks.any(|mark| matches!(mark.1, Some(Symbol::X | Symbol::O)))
    }

    /// Whether separators set some marks apart, or the line starts with a row of blank cells.
    fn has_fields_of_row(&self, line: &str) -> bool {
        Separator::first_in(line).is_some_and(|separator| {
            let fields = || separator.split(line).take(MAX_SEEN).map(content);
            let is_marks = |field| {
                let is_all_marks = self.packed(field).all(|mark| mark.1.is_some());
                !field.is_empty() && (self.is_cell(field) || is_all_marks && self.has_player(field))
            };
            fields().any(is_marks) || fields().take_while(|field| field.is_empty()).count() > 2
        })
    }
}

/// Whether a line is like `..YRR..` or `RYRY`, which no short word resembles.
fn is_row_of_other_marks(line: &str) -> bool {
    let marks = || line.split_inclusive(|_| true).take(MAX_SEEN);
    match kinds(marks()) {
        2 => marks().count() > 2,
        kinds => kinds == 3 && line.contains(['.', '-', '_']),
    }
}

fn kinds<'t>(texts: impl Iterator<Item = &'t str>) -> usize {
    let mut kinds = Vec::new();
    for text in texts {
        if !kinds.contains(&text) {
            kinds.push(text);
        }
    }
    kinds.len()
}
