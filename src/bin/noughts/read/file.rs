//! Reads a whole file, as a board in each row or as one board.

use super::input::{FENCE, Input, is_object};
use super::row::{Hint, Problem, Row, Sink};
use super::settings::{Form, Settings};
use super::values::Values;
use super::{body, head, records};
use noughts::text::Statements;
use std::io::{self, Read};

/// Passes each row to the sink as soon as it is read.
pub fn each_row(bytes: impl Read, settings: &Settings, sink: Sink<'_>) -> io::Result<()> {
    let (input, values) = (&mut Input::new(bytes), &mut Values::new(settings));
    let head = head::read(input, values);
    let mut stated = Statements::default();
    for title in &head.titles {
        match stated.add_caption(&title.text, &settings.symbols) {
            Ok(()) => sink(Row::skipped_title(title.number, &title.text))?,
            Err(error) => return sink(Row::Last(Problem::new(error).below(title.number))),
        }
    }
    values.settings.stated = (stated != Statements::default()).then_some(stated);
    let mut has_rows = false;
    body::read(input, head.header, values, &mut |row| {
        has_rows |= !matches!(row, Row::Note(..));
        sink(match row {
            Row::Bad(problem) => Row::Bad(problem.with_header(&head.text)),
            row => row,
        })
    })?;
    let failure = input.failure.take().or((!has_rows).then(Problem::no_board));
    failure.map_or(Ok(()), |problem| sink(Row::Last(problem)))
}

/// Passes exactly one board or error to the sink.
pub fn one_board(whole: &str, settings: &Settings, sink: Sink<'_>) -> io::Result<()> {
    let (mut input, values) = (Input::new(whole.as_bytes()), &mut Values::new(settings));
    let header = head::read(&mut input, values).header;
    let first_row = input.next_line().map_or(1, |row| row.number);
    let rows = whole.splitn(first_row, '\n').last().unwrap_or("");
    let rows = rows.trim_end().trim_end_matches(FENCE).trim_end();
    let is_table = match header {
        Some(header) if header.dialect.is_arff => true,
        // Column labels look like a header too, but they stand above several rows.
        Some(header) if header.is_above(rows.lines().next().unwrap_or("")) => {
            !rows.contains('\n') || header.names.whole.is_some()
        }
        _ => is_object(rows.trim_start().trim_start_matches('[')),
    };
    if is_table || settings.format.is_some() || settings.columns.is_some() {
        return only_row(whole, settings, sink);
    }
    // The library detects titles, since labels look like one and one may hold moves.
    match settings.form == Form::Code || records::starts_one(rows) {
        true => sink(values.whole_row(rows, first_row)),
        false => sink(values.whole_row(whole, 1)),
    }
}

/// No answer may be given until it is known to be the only one, so the text is read twice.
fn only_row(text: &str, settings: &Settings, sink: Sink<'_>) -> io::Result<()> {
    let (mut has_row, mut refusal) = (false, None);
    // The error only stops the reading.
    let _ = each_row(text.as_bytes(), settings, &mut |row| {
        refusal = match row {
            Row::Note(..) => None,
            Row::Board { .. } if !std::mem::replace(&mut has_row, true) => None,
            Row::Board { line, .. } => Some(
                Problem::new("this is a second row")
                    .hinting(Hint::Lines)
                    .below(line),
            ),
            Row::Bad(problem) | Row::Last(problem) => Some(problem),
        };
        refusal
            .as_ref()
            .map_or(Ok(()), |_| Err(io::ErrorKind::Other.into()))
    });
    if let Some(problem) = refusal {
        return sink(Row::Bad(problem));
    }
    each_row(text.as_bytes(), settings, &mut |row| match row {
        Row::Note(..) => Ok(()),
        row => sink(row),
    })
}
