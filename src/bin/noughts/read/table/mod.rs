//! One board a line, with titles, a header and labels around the boards.

mod array;
mod columns;
mod guess;
mod header;
mod layout;
mod names;
mod spans;

use super::error::{Fault, Place, ReadError, Result, excerpt};
use super::fields::{Separator, has_open_quote};
use super::heading::{Headings, Role};
use super::input::{Input, MOST_BYTES};
use super::options::Options;
use super::value::Record;
use super::{json, looks};
use std::io::Read;

pub use header::Header;
pub use layout::{Layout, is_too_wide};

pub enum Row {
    Board { line: usize, record: Record },
    Bad(ReadError),
    Skipped { line: usize, what: String },
}

/// Gives each row to `emit` as soon as it is known.
pub fn each_row<E>(
    input: &mut Input<impl Read>,
    options: &Options,
    mut emit: impl FnMut(Row) -> Result<(), E>,
) -> Result<(), E> {
    let mut table = Table {
        options: options.clone(),
        headings: Headings::default(),
        layout: None,
        spells_empty: false,
        not_json_until: 0,
    };
    while let Some(len) = input.one_more_line(0) {
        let len = table.read(input, len, &mut emit)?;
        input.pass(len);
    }
    Ok(())
}

struct Table {
    /// Once a board has been read, its size stands here.
    options: Options,
    headings: Headings,
    /// Settled by the first board.
    layout: Option<Layout>,
    spells_empty: bool,
    /// The lines above this one have been tried as the parts of a JSON value.
    not_json_until: usize,
}

/// A row that reads, and the layout that it would settle if it were the first.
struct Attempt {
    record: Record,
    layout: Option<Layout>,
}

impl Table {
    /// Reads the input's first line, which is `len` long, with any others that belong to it. Gives
    /// their length.
    fn read<E>(
        &mut self,
        input: &mut Input<impl Read>,
        len: usize,
        emit: &mut impl FnMut(Row) -> Result<(), E>,
    ) -> Result<usize, E> {
        let (line, number) = (input.text(0..len), input.line_number());
        if looks::like_blank_row(line) && !has_open_quote(line) {
            return self
                .read_blank(line, number)
                .map_or(Ok(()), emit)
                .map(|()| len);
        }
        let mut read = match self.attempt(line) {
            Ok(attempt) => Ok(attempt),
            Err(fault) => Err(located(fault, line, Place::line(number))),
        };
        if let Err(error) = &mut read {
            if let Some(len) = self.json_value(input, len, error) {
                if len > 0 {
                    array::read(input.text(0..len), number, &self.options, emit)?;
                }
                return Ok(len);
            }
            if let Some((len, attempt)) = self.quoted_record(input, len, error) {
                return emit(self.accept(attempt, number)).map(|()| len);
            }
        }
        let reading = read.as_ref().ok().map(|attempt| &attempt.record.board);
        let is_above_boards = self.layout.is_none();
        let role = (self.headings).role((input, len), reading, is_above_boards, &self.options);
        let skipped = |what| Row::Skipped { line: number, what };
        emit(match role {
            Role::Row => read.map_or_else(Row::Bad, |attempt| self.accept(attempt, number)),
            Role::Markup => return Ok(len),
            Role::Rule => skipped("a rule".into()),
            Role::Words => skipped(format!(
                "a title or header, '{}'",
                excerpt(input.text(0..len), 40)
            )),
        })?;
        Ok(len)
    }

    fn attempt(&self, text: &str) -> Result<Attempt> {
        let (header, options) = (&self.headings.header, &self.options);
        if json::is_object(text) {
            let record = json::record(text, options)?;
            return Ok(Attempt {
                record,
                layout: None,
            });
        }
        let (layout, board) = match &self.layout {
            Some(layout) => (None, layout.read(text, options)?),
            None => Layout::settle(text, header, options)
                .map(|(layout, board)| (Some(layout), board))?,
        };
        let own = layout.as_ref().or(self.layout.as_ref());
        let kept = own.and_then(|layout| layout.kept(text));
        Ok(Attempt {
            record: Record { board, kept },
            layout,
        })
    }

    fn accept(&mut self, Attempt { record, layout }: Attempt, line: usize) -> Row {
        if layout.is_some() {
            (self.layout, self.options.size) = (layout, Some(record.board.size()));
        }
        self.spells_empty |= record
            .board
            .drawing()
            .is_some_and(|drawing| drawing.spells_empty);
        match self.layout.as_ref().and_then(Layout::fault_in_keep) {
            Some(fault) if record.kept.is_none() => Row::Bad(ReadError::on_line(line, fault)),
            _ => Row::Board { line, record },
        }
    }

    /// The length of the JSON that starts at a bad line, if it has several lines or several boards.
    /// Otherwise the error may be given a truer cause. Past the limit it is 0, and the input ends.
    fn json_value(
        &mut self,
        input: &mut Input<impl Read>,
        line_len: usize,
        error: &mut ReadError,
    ) -> Option<usize> {
        let (line, number) = (input.text(0..line_len), input.line_number());
        let is_surely_json = json::lists_objects(line) || matches!(line.trim(), "[" | "{");
        let len = if spans::opens_json(line) && number >= self.not_json_until {
            spans::json(input, line_len)
        } else if line.trim_start().starts_with('[') {
            line_len
        } else {
            return None;
        };
        if len > MOST_BYTES && len > line_len {
            input.give_up("one JSON array");
            return Some(0);
        }
        let text = input.text(0..len);
        match json::parse::<serde::de::IgnoredAny>(text) {
            Ok(_) => (len > line_len || array::holds_boards(text, &self.options)).then_some(len),
            Err(fault) => {
                self.not_json_until = self.not_json_until.max(number + text.matches('\n').count());
                if is_surely_json {
                    *error = fault.locate(text, Place::line(number));
                }
                None
            }
        }
    }

    /// A record with a quoted field that starts at a bad line and ends below it, and its length.
    fn quoted_record(
        &self,
        input: &mut Input<impl Read>,
        line_len: usize,
        error: &mut ReadError,
    ) -> Option<(usize, Attempt)> {
        if !has_open_quote(input.text(0..line_len)) {
            return None;
        }
        let len = spans::quoted(input, line_len)?;
        let text = input.text(0..len);
        let attempt = self.attempt(text).map_err(|fault| {
            let joined = located(fault, text, Place::line(input.line_number()));
            error.add(format_args!("; read on to the next quote, {joined}"));
        });
        let attempt = attempt.ok()?;
        // Two stray quotes in labels make one field of all the rows between them.
        let layout = attempt.layout.as_ref().or(self.layout.as_ref())?;
        let reads = |line: &str| layout.read(line, &self.options).is_ok();
        let mut rows = text
            .lines()
            .filter(|line| reads(line) || reads(&line.replace('"', "")));
        (!layout.has_labels() || rows.nth(1).is_none()).then_some((len, attempt))
    }

    /// A row such as `,,,,,,,,` may be the empty board, or a spreadsheet's padding. It is the board
    /// only if it has one field a cell, and no earlier row wrote an empty cell as `.` or the like.
    fn read_blank(&self, text: &str, line: usize) -> Option<Row> {
        let attempt = self
            .attempt(text)
            .ok()
            .filter(|Attempt { record, layout }| {
                let layout = layout.as_ref().or(self.layout.as_ref());
                !self.spells_empty
                    && !layout.is_some_and(Layout::has_labels)
                    && record
                        .board
                        .drawing()
                        .is_some_and(|drawing| drawing.cells.len() > 4)
            });
        match attempt {
            Some(Attempt { record, .. }) => Some(Row::Board { line, record }),
            None => Separator::first_in(text).map(|_| Row::Skipped {
                line,
                what: "a row of blank fields".into(),
            }),
        }
    }
}

/// Here `--lines` has been given, so a message must not ask for it.
fn located(fault: Fault, text: &str, start: Place) -> ReadError {
    fault.without_advice().locate(text, start)
}
