//! Where the board is in each row of a table.

use super::header::{self, Header, Place};
use super::{columns, guess};
use crate::read::error::{Fault, Result};
use crate::read::fields::{Separator, check_quotes, content, inside_bars, unquoted};
use crate::read::options::{Form, Options};
use crate::read::sheet::{Drawing, MAX_SIDE, Sheet, too_large};
use crate::read::size::Size;
use crate::read::{picture, value};
use noughts::Cell;

/// The largest board, and as many labels again as it has columns.
const MOST_FIELDS: usize = MAX_SIDE * (MAX_SIDE + 1);

pub struct Layout {
    /// `None` if the whole line is the board.
    separator: Option<Separator>,
    is_framed: bool,
    fields: usize,
    /// The fields that hold the board, in order: one, or one a row, or one a cell.
    columns: Vec<usize>,
    /// Fields after the cells that might be more cells, since nothing says how many there are.
    doubtful: Vec<usize>,
    form: Form,
}

impl Layout {
    /// Works the layout out from a row, and gives that row's board too.
    pub fn settle(line: &str, header: &Header, options: &Options) -> Result<(Layout, Drawing)> {
        let with = |separator| {
            let layout = Layout::find(line, separator, header, options)?;
            let drawing = layout.read(line, options)?;
            Ok((layout, drawing))
        };
        if picture::holds_list(line) {
            return with(None);
        }
        // A label may hold a tab or a semicolon, so the header is the better guide.
        let found = header.separator_of(line).or(Separator::first_in(line));
        let words = Separator::Spaces.split(line).count();
        if found.is_some() || words < 2 {
            return with(found);
        }
        // A space may be a cell, so it parts fields only if something says so or nothing else works.
        if options.columns.is_some() {
            return with(Some(Separator::Spaces));
        }
        let names = header.names(Separator::Spaces, false);
        if names.len() == words && header::says_anything(&names, options) {
            return with(Some(Separator::Spaces)).or_else(|fault| with(None).map_err(|_| fault));
        }
        with(None).or_else(|fault| {
            // Among nothing but X and O, a wide gap is more likely to be empty cells.
            let may_hide_cells = line.contains("  ") && line.contains(['x', 'o', 'X', 'O']);
            let is_sure = |(_, drawing): &(_, Drawing)| {
                drawing.cells.len() > 4 && (drawing.spells_empty || !may_hide_cells)
            };
            with(Some(Separator::Spaces))
                .ok()
                .filter(is_sure)
                .ok_or(fault)
        })
    }

    fn find(
        line: &str,
        separator: Option<Separator>,
        header: &Header,
        options: &Options,
    ) -> Result<Layout> {
        // Bars at both ends are a frame, unless they border a board's first and last cells.
        let width = Separator::Bar.split(line).count();
        let is_framed = inside_bars(line).is_some()
            && (width < 9 || Size { width, height: 1 }.fitted(options.size).is_none());
        let mut layout = Layout {
            separator,
            is_framed,
            fields: 0,
            columns: Vec::new(),
            doubtful: Vec::new(),
            form: options.form,
        };
        let fields = layout.split(line)?;
        let names = header.names(separator.unwrap_or(Separator::Bar), is_framed);
        let place = match &options.columns {
            Some(list) => columns::resolve(list, &names, fields.len()).map(Place::Exactly),
            None => header::place_of_board(&names, &fields, options),
        };
        layout.fields = fields.len();
        match place.map_err(|problem| Fault::new(line, problem))? {
            Place::Exactly(columns) => layout.columns = columns,
            Place::Whole(column, form) => (layout.columns, layout.form) = (vec![column], form),
            Place::FirstAmong(mut columns) => {
                let candidates = Vec::from_iter(columns.iter().map(|&column| fields[column]));
                let count = guess::leading_fields(&candidates, options);
                guess::check_start(&candidates, count, options)?;
                let labels = columns.split_off(count.min(columns.len()));
                if count >= 9 && options.size.is_none() {
                    layout.doubtful = labels;
                }
                layout.columns = columns;
            }
        }
        // A list of moves is as long as its game.
        if matches!(layout.form, Form::Moves { .. })
            && layout.columns.len() == layout.fields
            && names.len() != layout.fields
        {
            (layout.separator, layout.fields, layout.columns) = (None, 1, vec![0]);
        }
        Ok(layout)
    }

    pub fn has_labels(&self) -> bool {
        self.columns.len() < self.fields
    }

    fn split<'t>(&self, line: &'t str) -> Result<Vec<&'t str>> {
        let Some(separator) = self.separator else {
            return Ok(vec![line]);
        };
        check_quotes(line)?;
        let line = inside_bars(line).filter(|_| self.is_framed).unwrap_or(line);
        let mut fields = Vec::with_capacity(self.fields);
        fields.extend(separator.split(line).take(MOST_FIELDS + 1));
        fields
            .get(MOST_FIELDS)
            .map(|field| too_large(field))
            .map_or(Ok(fields), Err)
    }

    pub fn read(&self, line: &str, options: &Options) -> Result<Drawing> {
        if self.separator.is_none() {
            return value::read(line, self.form, options);
        }
        let fields = self.split(line)?;
        if fields.len() != self.fields {
            return Err(Fault::new(
                line,
                format_args!(
                    "the first board's row has {} fields, but this has {}",
                    self.fields,
                    fields.len()
                ),
            ));
        }
        let cells = self.columns.iter().map(|&column| fields[column]);
        match (&self.columns[..], self.form) {
            (&[column], _) => value::read(&unquoted(fields[column]), self.form, options),
            (_, Form::Marks) => {
                let drawing = match plain_cells(cells.clone(), options) {
                    Some(drawing) => drawing,
                    None => {
                        let mut sheet = Sheet::new(options);
                        sheet.add_list(line, true, cells.clone().map(content))?;
                        sheet.finish(line)?
                    }
                };
                guess::check_labels(
                    cells,
                    self.doubtful.iter().map(|&column| fields[column]),
                    &options.marks,
                )?;
                Ok(drawing)
            }
            _ => value::read(&Vec::from_iter(cells).join(" "), self.form, options),
        }
    }
}

/// Most rows are all letters or all digits, one to a field, and need none of a sheet's care.
fn plain_cells<'t>(
    fields: impl ExactSizeIterator<Item = &'t str> + Clone,
    options: &Options,
) -> Option<Drawing> {
    let size = options
        .size
        .filter(|size| size.cells() == fields.len() && options.marks.are_usual())?;
    let is_digit = matches!(fields.clone().next(), Some("0" | "1" | "2"));
    let [xs, os, empties] = if is_digit {
        [b"11", b"22", b"00"]
    } else {
        [b"Xx", b"Oo", b".b"]
    };
    let mut cells = Vec::with_capacity(size.cells());
    for field in fields {
        // Arithmetic, since a branch on the mark would be unpredictable.
        let &[byte] = field.as_bytes() else {
            return None;
        };
        let is = |&[a, b]: &[u8; 2]| u8::from(byte == a) | u8::from(byte == b);
        let digit = 3 - 3 * is(empties) - 2 * is(xs) - is(os);
        cells.push(Cell::try_from(digit).ok()?);
    }
    Some(Drawing {
        size,
        spells_empty: cells.contains(&Cell::Empty),
        cells,
    })
}
