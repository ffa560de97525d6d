//! Reads the rows below the header, detecting each one's format unless that is given.

use super::input::{FENCE, Input, is_blank, is_fence};
use super::row::{Row, Sink};
use super::settings::{Form, Format};
use super::table::{Dialect, Header, Table, is_rule};
use super::values::Values;
use super::{json, records};
use noughts::internals::is_prose;
use noughts::text::{Notation, Statements};
use std::io;

/// What a line is the start of.
enum Start {
    Nothing,
    /// One board or game, with nothing beside it.
    Plain,
    Fields(Dialect),
    JsonLine,
    JsonDocument,
    /// These two may go on over later lines.
    Record,
    Picture,
}

pub fn read(
    input: &mut Input<'_>,
    header: Option<Header>,
    values: &mut Values,
    sink: Sink<'_>,
) -> io::Result<()> {
    let mut table = Table::new(header, &values.settings);
    let (mut text, mut is_first) = (String::new(), true);
    while let Some(line) = input.append_line(&mut text) {
        match start_of(&text, &table, values) {
            Start::Nothing => {}
            Start::Plain => {
                table.note_shape(1, line, sink)?;
                read_plain(&text, line, values, sink)?;
            }
            Start::Fields(dialect) => {
                table.read_row(&mut text, line, dialect, input, values, sink)?
            }
            // Further down, a line that is left open is more likely a row cut short.
            Start::JsonDocument if is_first => {
                json::read_document(text.clone(), line, input, values, sink)?
            }
            Start::JsonDocument | Start::JsonLine => json::read_line(&text, line, values, sink)?,
            Start::Record => {
                let mut line = line;
                for record in records::complete(&mut text, input) {
                    sink(values.whole_row(record, line))?;
                    line += record.matches('\n').count();
                }
            }
            Start::Picture => {
                records::complete_picture(&mut text, input);
                match is_lone_title(&text, values) {
                    true => sink(Row::skipped_title(line, text.trim()))?,
                    false => read_plain(&text, line, values, sink)?,
                }
            }
        }
        is_first = false;
        text.clear();
    }
    Ok(())
}

#[inline]
fn start_of(line: &str, table: &Table, values: &Values) -> Start {
    let format = values.settings.format;
    match format {
        _ if line.is_empty() || (line.ends_with('`') && line.trim_start() == FENCE) => {
            return Start::Nothing;
        }
        Some(Format::Pictures) if is_fence(line) => return Start::Nothing,
        Some(Format::Pictures) => return Start::Picture,
        Some(Format::Json) => return Start::JsonDocument,
        Some(Format::Jsonl) => return Start::JsonLine,
        Some(Format::Lines) => return Start::Plain,
        _ if is_rule(line) || table.is_comment(line) => return Start::Nothing,
        _ => {}
    }
    if let Some(dialect) = table.dialect_of(line) {
        return Start::Fields(dialect);
    }
    // Most rows start with a mark or a move, and are not records or JSON. `P` starts `.psq`.
    let is_usual_start = |byte: u8| is_in_word(byte) && !byte.eq_ignore_ascii_case(&b'p');
    if format.is_none() && !line.bytes().next().is_some_and(is_usual_start) {
        match json::format_of(line, values) {
            _ if records::starts_one(line) => return Start::Record,
            Some(Format::Json) => return Start::JsonDocument,
            Some(_) => return Start::JsonLine,
            None => {}
        }
    }
    own_dialect(line, values).map_or(Start::Plain, Start::Fields)
}

/// A line that states a rule is not skipped, since it might describe either neighbour.
fn is_lone_title(text: &str, values: &Values) -> bool {
    let (symbols, mut stated) = (&values.settings.symbols, Statements::default());
    text.trim().lines().count() == 1
        && is_prose(text.trim(), symbols)
        && stated.add_caption(text, symbols).is_ok()
        && stated == Statements::default()
}

fn read_plain(text: &str, line: usize, values: &mut Values, sink: Sink<'_>) -> io::Result<()> {
    match is_blank(text) && !values.is_picture(text) {
        true => Ok(()),
        false => sink(values.whole_row(text, line)),
    }
}

/// Whether a byte can never separate fields. A table avoids branches that would mispredict.
#[inline]
fn is_in_word(byte: u8) -> bool {
    const IS_IN_WORD: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0_u8);
        while byte.is_ascii() {
            table[byte as usize] =
                byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'/' | b'-' | b'_');
            byte += 1;
        }
        table
    };
    IS_IN_WORD[usize::from(byte)]
}

/// `None` if the row is one board from end to end, and has no fields.
fn own_dialect(row: &str, values: &Values) -> Option<Dialect> {
    let settings = &values.settings;
    if settings.format.is_some() || settings.picks_fields() || row.starts_with('"') {
        return Dialect::of(row, settings.format).or(Some(Dialect::SPACES));
    } else if row.starts_with('[') || row.bytes().all(is_in_word) {
        return None;
    }
    let dialect = Dialect::of(row, None).unwrap_or(Dialect::SPACES);
    let unpadded = if dialect == Dialect::SPACES {
        row.trim_matches(' ')
    } else {
        row
    };
    let (first_field, _) = unpadded.split_once(|c| dialect.parts_fields_at(c))?;
    let is_plain = |(notation, _)| matches!(notation, Notation::Cells | Notation::Columns);
    let has_fields = match settings.form {
        _ if first_field.contains(['[', '(', '{'])
            || (row.ends_with([']', ';', ')']) && row.contains("= [")) =>
        {
            false
        }
        Form::Moves if values.are_packed_moves(first_field) => true,
        Form::Moves => {
            let starts_with_game = || first_field.len() > 2 && values.count_moves(first_field) > 1;
            (row.starts_with('|') || starts_with_game()) && values.survey(row).is_none_or(is_plain)
        }
        // Among nothing but capitals, a wide gap is more likely to be empty cells.
        Form::Marks if dialect == Dialect::SPACES => {
            let are_capitals = row.chars().all(|c| c == ' ' || c.is_uppercase());
            !(values.is_picture(row) || are_capitals && row.contains("  "))
        }
        Form::Marks | Form::Code => true,
    };
    has_fields.then_some(dialect)
}
