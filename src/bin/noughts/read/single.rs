//! Text that holds one board, with whatever stands around it.

use super::error::{Fault, NO_BOARD, ReadError, Result};
use super::fields::{Separator, content};
use super::options::Options;
use super::sheet::Drawing;
use super::table::{Row, Table};
use super::titles::{self, FENCE};
use super::value;

/// The text's lines end in line feeds alone.
pub fn one_board(text: &str, options: &Options) -> Result<Drawing, ReadError> {
    let inside = unfenced(text);
    let read = if value::is_object(inside) {
        value::from_object(inside, options)
    } else if options.columns.is_some() || is_header_and_row(inside, options) {
        return only_row(text, options);
    } else {
        value::read(titles::skip(inside, &options.marks), options.form, options)
    };
    read.map_err(|fault| fault.locate(text, 1))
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

/// Whether the last line is a table's only row, so that the header must not be dropped as a title.
fn is_header_and_row(text: &str, options: &Options) -> bool {
    let Some((above, row)) = text.trim_end_matches('\n').rsplit_once('\n') else {
        return false;
    };
    let mut above = above.lines().filter(|line| !line.is_empty());
    let header = above.clone().next_back().unwrap_or_default();
    let is_alike = |separator: Separator| {
        // A spreadsheet pads a title with blank fields, but a header has names there.
        let names = || separator.split(header).map(content);
        names().count() == separator.split(row).count()
            && names().skip(1).any(|name| !name.is_empty())
    };
    Separator::first_in(row).is_some_and(is_alike)
        && above.all(|line| titles::is_header(line, options))
}

fn only_row(text: &str, options: &Options) -> Result<Drawing, ReadError> {
    let mut table = Table::new(options.clone());
    let mut boards =
        (1..)
            .zip(text.lines())
            .filter_map(|(number, line)| match table.read(number, line) {
                Row::Board(board) => Some((number, board)),
                _ => None,
            });
    match (boards.next(), boards.next()) {
        (None, _) => Err(Fault::new(text, NO_BOARD).locate(text, 1)),
        (Some((_, Ok(_))), Some((line, _))) => Err(ReadError::on_line(
            line,
            "this is a second row; for one board a line, give --lines",
        )),
        (Some((_, board)), _) => board,
    }
}
