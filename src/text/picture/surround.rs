//! Strips what surrounds a board: titles, captions, code fences, and quotes of either kind.

use super::fields::inside_quotes;
use super::labels;
use super::symbols::Symbols;
use crate::text::error::{Fault, Result};
use crate::text::lines::{first_line, last_line, lines, offset};
use crate::text::statements::Statements;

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
