//! The tolerant reader: text as people write it, to cells. `docs/command.md` gives its rules.
//!
//! A layout (`brackets`, `separated` or `spaced`) cuts the text into lists of items, and a `Sheet`
//! turns those into cells of one shape.

mod brackets;
mod error;
mod fields;
mod labels;
mod marks;
mod rows;
mod separated;
mod sheet;
mod size;
mod spaced;
#[cfg(test)]
mod tests;
mod titles;

pub use error::{ReadError, excerpt};
pub use marks::Marks;
pub use rows::{Row, Rows};
pub use size::Size;

use error::{Fault, Result};
use fields::{Separator, Splitter};
use noughts::{Board, Cell, InvalidCode};
use sheet::Sheet;

pub const NO_BOARD: &str = "no board in the input";

const FENCE: &str = "```";

pub struct Options {
    pub marks: Marks,
    pub size: Option<Size>,
    /// With k given, an oblong or tiny board is taken to be meant.
    pub has_k: bool,
    pub codes: bool,
}

pub struct Drawing {
    pub size: Size,
    pub cells: Vec<Cell>,
    /// Whether some empty cell has a symbol, and is not just blank.
    spells_empty: bool,
}

impl Drawing {
    fn of(board: Board) -> Drawing {
        let spells_empty = !board.empty_cells().is_empty();
        Drawing {
            size: Size::square(3),
            cells: board.cells().into(),
            spells_empty,
        }
    }
}

pub struct Reader {
    options: Options,
    splitter: Splitter,
}

impl Reader {
    pub fn new(options: Options) -> Reader {
        Reader {
            options,
            splitter: Splitter::default(),
        }
    }

    /// Reads text that holds one board. Its lines end in line feeds alone.
    pub fn board(&mut self, text: &str) -> Result<'static, Drawing, ReadError> {
        let body = titles::skip(unfenced(text), &self.options.marks);
        self.untitled(body).map_err(|fault| fault.locate(text, 1))
    }

    fn untitled<'t>(&mut self, text: &'t str) -> Result<'t, Drawing> {
        let text = unquoted(text).trim_matches('\n');
        if self.options.codes {
            return code(text.trim());
        }
        // Most input is in the library's own form, which it reads many times faster.
        if self.options.marks.are_usual()
            && self.options.size.is_none_or(|size| size == Size::square(3))
            && let Ok(board) = text.parse()
        {
            return Ok(Drawing::of(board));
        }
        let mut sheet = Sheet::new(&self.options);
        if text.trim_start().starts_with('[') {
            brackets::read(text, &mut sheet)?;
        } else if let Some(separator) = Separator::first_in(text) {
            separated::read(text, separator, &mut self.splitter, &mut sheet)?;
        } else {
            spaced::read(text, &mut sheet)?;
        }
        sheet.finish(text)
    }
}

/// A board pasted from a chat may come in a Markdown code fence.
fn unfenced(text: &str) -> &str {
    let inside = text
        .trim()
        .strip_prefix(FENCE)
        .and_then(|rest| rest.strip_suffix(FENCE));
    inside
        .and_then(|inside| inside.split_once('\n'))
        .map_or(text, |(_language, board)| board)
}

/// A whole board may stand in quotes, as a JSON string or one spreadsheet cell does.
fn unquoted(text: &str) -> &str {
    let inside = text
        .trim()
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inside
        .filter(|inside| !inside.contains('"'))
        .unwrap_or(text)
}

fn code(text: &str) -> Result<'_, Drawing> {
    if text.is_empty() {
        return Err(Fault::new(text, NO_BOARD));
    }
    let board = text.parse().map_or(Err(InvalidCode), Board::from_code);
    board
        .map(Drawing::of)
        .map_err(|error| Fault::quoting(text, format_args!("is an {error}")))
}

/// The rows of a text: its lines, or the pieces of a lone line between slashes.
#[derive(Clone, Copy)]
struct Lines<'t> {
    text: &'t str,
    between: &'static str,
}

impl<'t> Lines<'t> {
    fn of(text: &'t str) -> Lines<'t> {
        Lines {
            text,
            between: if text.contains('\n') { "\n" } else { "/" },
        }
    }

    /// Leaves out the lines of nothing but spaces above and below the board.
    fn trimmed(text: &'t str) -> Lines<'t> {
        let is_blank = |c| marks::is_space(c) || c == '\n';
        let first = text.len() - text.trim_start_matches(is_blank).len();
        let start = text[..first]
            .rfind('\n')
            .map_or(0, |line_feed| line_feed + 1);
        let last = text.trim_end_matches(is_blank).len().max(first);
        let end = text[last..]
            .find('\n')
            .map_or(text.len(), |more| last + more);
        Lines::of(&text[start..end])
    }

    fn iter(self) -> impl Iterator<Item = &'t str> + Clone {
        self.text.split(self.between)
    }

    fn is_lone(self) -> bool {
        !self.text.contains(self.between)
    }
}
