//! The rows below the header. Unless the header or `--format` settles it, each row shows its own format.

use super::input::Input;
use super::lines::{FENCE, is_blank, is_fence};
use super::row::Sink;
use super::settings::{Form, Format};
use super::table::{Dialect, Header, Table, is_rule};
use super::values::Values;
use super::{json, records};
use noughts::text::Notation;
use std::io;

pub fn read(
    input: &mut Input<'_>,
    header: Option<Header>,
    values: &mut Values,
    sink: Sink<'_>,
) -> io::Result<()> {
    let (format, mut table) = (values.settings.format, Table::new(header, &values.settings));
    let (mut text, mut is_first) = (String::new(), true);
    while let Some(line) = {
        text.clear();
        input.append_line(&mut text)
    } {
        if text.is_empty() || text.trim_start() == FENCE || table.is_comment(&text) {
            continue;
        }
        let may_be_document = std::mem::take(&mut is_first);
        match (format, table.dialect_of(&text)) {
            (Some(Format::Pictures), _) if is_fence(&text) => {}
            (Some(Format::Pictures), _) => {
                records::complete_picture(&mut text, input);
                if !text.trim().is_empty() || values.is_picture(&text) {
                    sink(values.whole_row(&text, line))?;
                }
            }
            (Some(Format::Json), _) => {
                json::read_document(text.clone(), line, input, values, sink)?
            }
            (Some(Format::Jsonl), _) => json::read_line(&text, line, values, sink)?,
            (Some(Format::Lines), _) => read_plain(&text, line, values, sink)?,
            _ if is_rule(&text) => {}
            (_, Some(dialect)) => table.read_row(&mut text, line, dialect, input, values, sink)?,
            (None, _) if records::starts_one(&text) => {
                let mut line = line;
                for record in records::complete(&mut text, input) {
                    sink(values.whole_row(record, line))?;
                    line += record.matches('\n').count();
                }
            }
            _ => match (
                json::format_of(&text, values).filter(|_| format.is_none()),
                own_dialect(&text, values),
            ) {
                (Some(Format::Json), _) if may_be_document => {
                    json::read_document(text.clone(), line, input, values, sink)?
                }
                (Some(_), _) => json::read_line(&text, line, values, sink)?,
                (None, Some(dialect)) => {
                    table.read_row(&mut text, line, dialect, input, values, sink)?
                }
                (None, None) => {
                    table.note_shape(1, line, sink)?;
                    read_plain(&text, line, values, sink)?;
                }
            },
        }
    }
    Ok(())
}

/// A line that is one board or game, with nothing beside it.
fn read_plain(text: &str, line: usize, values: &mut Values, sink: Sink<'_>) -> io::Result<()> {
    match is_blank(text) && !values.is_picture(text) {
        true => Ok(()),
        false => sink(values.whole_row(text, line)),
    }
}

/// `None` if the row is one board from end to end, and has no fields.
fn own_dialect(row: &str, values: &Values) -> Option<Dialect> {
    let settings = &values.settings;
    let dialect = Dialect::of(row, settings.format).unwrap_or(Dialect::SPACES);
    if settings.format.is_some() || settings.picks_fields() || row.starts_with('"') {
        return Some(dialect);
    }
    let unpadded = if dialect == Dialect::SPACES {
        row.trim_matches(' ')
    } else {
        row
    };
    let (first_field, _) = unpadded.split_once(|c| dialect.parts_fields_at(c))?;
    let is_plain = |(notation, _)| matches!(notation, Notation::Cells | Notation::Columns);
    let has_fields = match settings.form {
        _ if first_field.contains(['[', '(', '{'])
            || (row.contains('=') && row.contains("= [")) =>
        {
            false
        }
        Form::Moves => {
            let starts_with_game = || first_field.len() > 1 && values.count_moves(first_field) > 1;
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
