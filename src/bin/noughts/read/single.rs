//! Text that holds one board, with whatever stands around it.

use super::error::{Fault, Place, ReadError};
use super::heading::{self, FENCE};
use super::input::Input;
use super::json;
use super::options::Options;
use super::table::{self, Row};
use super::value::{self, Record};

/// The text's lines end in line feeds alone.
pub fn one_board(text: &str, options: &Options) -> Result<Record, ReadError> {
    let inside = unfenced(text);
    let read = if json::is_object(inside) {
        json::record(inside, options)
    } else if let Some(board) = heading::below_titles(inside, options) {
        value::read(board, options.form, options)
            .and_then(|board| Record::bare(board, inside, options))
    } else {
        return only_row(text, options);
    };
    read.map_err(|fault| fault.locate(text, Place::line(1)))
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

fn only_row(text: &str, options: &Options) -> Result<Record, ReadError> {
    let mut first = None;
    table::each_row(&mut Input::new(text.as_bytes()), options, |row| {
        match row {
            Row::Skipped { .. } => {}
            Row::Board { line, .. } | Row::Bad(ReadError { line, .. }) if first.is_some() => {
                let fault = Fault::many_boards("", "this is a second row");
                return Err(ReadError::on_line(line, fault));
            }
            Row::Board { record, .. } => first = Some(record),
            Row::Bad(error) => return Err(error),
        }
        Ok(())
    })?;
    first.ok_or_else(ReadError::no_board)
}
