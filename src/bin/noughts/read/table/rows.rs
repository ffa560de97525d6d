//! A table's rows, one at a time.

use super::dialect::{BOX_BARS, Dialect, MOST_FIELDS, is_rule};
use super::layout::Layout;
use super::names::Names;
use crate::read::input::Input;
use crate::read::plain::FENCE;
use crate::read::row::{Problem, Row, Sink};
use crate::read::values::Values;
use csv::StringRecord;
use std::io::{self, Read};

pub fn read(
    input: &mut Input<'_>,
    dialect: Dialect,
    header: Vec<String>,
    values: &mut Values,
    sink: Sink<'_>,
) -> io::Result<()> {
    let names = Names::new(header, &values.settings);
    let mut reader = dialect.reader(Feed {
        input,
        dialect,
        text: String::new(),
        given: 0,
        lines: (0, 0),
        has_ended: false,
    });
    let (mut record, mut layout, mut is_settled) = (StringRecord::new(), Err(String::new()), false);
    while reader.read_record(&mut record)? {
        let feed = reader.get_mut();
        let ((line, last_line), fields) = (feed.lines, dialect.fields(record.iter()));
        if !is_settled {
            layout = match dialect.is_arff && fields.len() != names.list.len() {
                true => Err(names.misfit(fields.len())),
                false => Layout::of(&fields, &names, values),
            };
        }
        let kept;
        let row = match &layout {
            _ if feed.has_ended => Err(Problem::new("a quote has no partner")),
            _ if is_padding(&fields, layout.as_ref().ok(), values) => {
                Ok(Row::Skipped(line, "a row of blank fields".into()))
            }
            Ok(layout) if last_line > line && feed.swallows_rows(layout, values) => {
                Err(Problem::new("a quote seems to be stray"))
            }
            Ok(layout) => {
                kept = layout.kept(&fields);
                let kept = &kept;
                (layout.read(&fields, values)).map(|board| Row::Board { line, board, kept })
            }
            Err(message) => Err(Problem::new(message)),
        };
        let is_read = matches!(row, Ok(Row::Board { .. }));
        sink(row.unwrap_or_else(|mut problem| {
            if last_line > line {
                problem = problem.and(format_args!("this row is lines {line} to {last_line}"));
            }
            if fields.iter().any(|field| field.starts_with(" \"")) {
                problem = problem.and("a quote counts only with no space before it");
            }
            Row::Bad(problem.below(line))
        }))?;
        // The first board settles the layout, so that a bad first row costs no other.
        if is_read {
            values.settle_size();
            is_settled = true;
        }
        feed.text.clear();
        feed.given = 0;
    }
    Ok(())
}

/// A row such as `,,,,,,,,` may be the empty board, or a spreadsheet's padding. It is the board only
/// if each field is a cell, and no earlier row wrote an empty cell as `.` or the like.
#[inline]
fn is_padding(fields: &[&str], layout: Option<&Layout>, values: &Values) -> bool {
    let is_all_cells = || layout.is_some_and(|layout| layout.is_all_cells(fields.len()));
    fields.iter().all(|field| field.trim_start().is_empty())
        && (values.has_symbol_for_empty || !is_all_cells())
}

/// Gives `csv` one line at a time. So each row is answered as it arrives, and its lines are known.
struct Feed<'i, 'a> {
    input: &'i mut Input<'a>,
    dialect: Dialect,
    /// The lines of the row so far, how much of them `csv` has had, and the first and last number.
    text: String,
    given: usize,
    lines: (usize, usize),
    /// Every line has an end, so `csv` asks for more than there is only within a quote.
    has_ended: bool,
}

impl Feed<'_, '_> {
    fn take_line(&mut self) {
        let start = self.text.len();
        while let Some(number) = self.input.append_line(&mut self.text) {
            if start == 0 && self.is_no_row() {
                self.text.clear();
                continue;
            }
            if self.dialect.separator == b'|' && start == 0 && self.text.starts_with(BOX_BARS) {
                self.text = self.text.replace(BOX_BARS, "|");
            }
            if self.dialect.is_too_wide(&self.text[start..]) {
                let limit = format!("this row is over the limit of {MOST_FIELDS} fields");
                self.input.failure =
                    Some(Problem::new(limit).and("reading stops here").below(number));
                break;
            }
            self.lines = (if start == 0 { number } else { self.lines.0 }, number);
            return self.text.push('\n');
        }
        self.text.truncate(start);
        self.has_ended = true;
    }

    #[inline]
    fn is_no_row(&self) -> bool {
        let line = self.text.trim_start_matches(' ');
        line.is_empty()
            || line == FENCE
            || is_rule(line)
            || (self.dialect.is_arff && line.starts_with('%'))
    }

    /// Two stray quotes make one field of all that lies between them, and that is valid CSV. It shows
    /// in the lines: without their quotes, several of them are whole rows.
    fn swallows_rows(&self, layout: &Layout, values: &mut Values) -> bool {
        let text = self.text.replace(char::from(self.dialect.quote), "");
        let mut rows = text.lines().filter(|line| {
            let fields = self
                .dialect
                .fields(line.split(char::from(self.dialect.separator)));
            layout.read(&fields, values).is_ok()
        });
        layout.has_labels() && rows.nth(1).is_some()
    }
}

impl Read for Feed<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.given == self.text.len() {
            self.take_line();
        }
        let count = (&self.text.as_bytes()[self.given..]).read(buffer)?;
        self.given += count;
        Ok(count)
    }
}
