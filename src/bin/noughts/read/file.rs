//! A whole file: a board in each row, or just one.

use super::head::{self, Body};
use super::input::Input;
use super::plain::{self, FENCE};
use super::row::{Problem, Row, Sink, excerpt};
use super::settings::{Form, Settings};
use super::table::{self, Names};
use super::values::Values;
use super::{json, stored};
use std::io::{self, Read};

/// Gives each row as soon as it is known.
pub fn each_row(bytes: impl Read, settings: &Settings, sink: Sink<'_>) -> io::Result<()> {
    let (input, values) = (&mut Input::new(bytes), &mut Values::new(settings));
    let (titles, body) = head::read(input, values);
    for title in titles {
        let what = format!("a title or header, '{}'", excerpt(&title.text, 40));
        sink(Row::Skipped(title.number, what))?;
    }
    let mut has_rows = false;
    let counting = &mut |row: Row<'_>| {
        has_rows |= !matches!(row, Row::Skipped(..));
        sink(row)
    };
    match body {
        Body::Whole => match input.rest() {
            rest if rest.text.is_empty() => Ok(()),
            rest => counting(plain::one(&rest.text, rest.number, values)),
        },
        Body::Lines => plain::read(input, values, counting),
        Body::Json => json::read_document(input, values, counting),
        Body::Jsonl => json::read_lines(input, values, counting),
        Body::Arff => table::read_arff(input, values, counting),
        Body::Table(dialect, names) => table::read(input, dialect, names, values, counting),
    }?;
    let failure = input.failure.take().or((!has_rows).then(Problem::no_board));
    failure.map_or(Ok(()), |problem| sink(Row::Last(problem)))
}

/// Gives exactly one board or error.
pub fn one_board(bytes: impl Read, settings: &Settings, sink: Sink<'_>) -> io::Result<()> {
    let mut input = Input::new(bytes);
    let whole = input.rest().text;
    if let Some(problem) = input.failure.take() {
        return sink(Row::Last(problem));
    }
    let (mut input, values) = (Input::new(whole.as_bytes()), &mut Values::new(settings));
    let (_, body) = head::read(&mut input, values);
    let first_row = input.next_line().map_or(1, |row| row.number);
    let rows = whole.splitn(first_row, '\n').last().unwrap_or("");
    let rows = rows.trim_end().trim_end_matches(FENCE).trim_end();
    let is_table = match body {
        // Column labels look like a header too, but they stand above several rows.
        Body::Table(_, names) if names.len() > 1 => {
            !rows.contains('\n') || Names::new(names, settings).whole.is_some()
        }
        Body::Arff => true,
        _ => stored::is_object(rows.trim_start().trim_start_matches('[')),
    };
    if is_table || settings.format.is_some() || settings.columns.is_some() {
        return only_row(&whole, settings, sink);
    }
    // A picture's titles are the library's to find, since its labels look like one.
    match settings.form {
        Form::Marks => sink(plain::one(&whole, 1, values)),
        Form::Code | Form::Moves => sink(plain::one(rows, first_row, values)),
    }
}

/// No answer may be given until it is known to be the only one, so the text is read twice.
fn only_row(text: &str, settings: &Settings, sink: Sink<'_>) -> io::Result<()> {
    let (mut has_row, mut refusal) = (false, None);
    // The error only stops the reading.
    let _ = each_row(text.as_bytes(), settings, &mut |row| {
        refusal = match row {
            Row::Skipped(..) => None,
            Row::Board { .. } if !std::mem::replace(&mut has_row, true) => None,
            Row::Board { line, .. } => Some(Problem::many("this is a second row").below(line)),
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
        Row::Skipped(..) => Ok(()),
        row => sink(row),
    })
}
