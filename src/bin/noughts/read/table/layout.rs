//! Where the board is in each row of a table.

use super::header::Header;
use super::names::{Names, Place};
use super::{columns, guess};
use crate::read::error::{Fault, Result};
use crate::read::fields::{Separator, check_closed, check_quotes, content, inside_bars, unquoted};
use crate::read::kept::Kept;
use crate::read::options::{Form, Options};
use crate::read::sheet::Sheet;
use crate::read::size::Size;
use crate::read::value::{self, Reading};
use crate::read::{moves, picture, plain};

/// Room for a 512×512 board and its labels. A wider row can only be one whole board.
pub const MOST_FIELDS: usize = 300_000;

pub fn is_too_wide(line: &str) -> bool {
    let separator = || Separator::first_in(line).unwrap_or(Separator::Spaces);
    line.len() >= MOST_FIELDS && separator().split(line).nth(MOST_FIELDS).is_some()
}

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
    /// The fields that `--keep` lists, and their names.
    kept: Option<Result<Vec<(usize, String)>, String>>,
}

impl Layout {
    /// Works the layout out from a row, and gives that row's board too.
    pub fn settle(line: &str, header: &Header, options: &Options) -> Result<(Layout, Reading)> {
        let with = |separator| {
            let layout = Layout::find(line, separator, header, options)?;
            let board = layout.read(line, options)?;
            Ok((layout, board))
        };
        if header.awaits_data() {
            return Err(Fault::new(line, "in ARFF, rows come after @data"));
        }
        if is_too_wide(line) {
            return with(None).map_err(|fault: Fault| {
                fault.within(format_args!(
                    "this row is over the limit of {MOST_FIELDS} fields, and is not one whole board"
                ))
            });
        }
        let is_pairs = matches!(options.form, Form::Moves { rules, counted_from }
            if moves::is_pairs(line, rules, counted_from));
        let has_names = options.columns.is_some() || header.separator_of(line).is_some();
        if picture::holds_list(line) || (is_pairs && !has_names) {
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
        let names = header.names(Separator::Spaces, false, options);
        if names.list.len() == words && names.say_anything() {
            return with(Some(Separator::Spaces)).or_else(|fault| with(None).map_err(|_| fault));
        }
        with(None).or_else(|fault| {
            // Among nothing but X and O, a wide gap is more likely to be empty cells.
            let may_hide_cells = line.contains("  ") && line.contains(['x', 'o', 'X', 'O']);
            let is_sure = |(_, board): &(_, Reading)| {
                let spells_empty = board.drawing().is_none_or(|drawing| drawing.spells_empty);
                board.size().cells() > 4 && (spells_empty || !may_hide_cells)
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
            kept: None,
            columns: Vec::new(),
            doubtful: Vec::new(),
            form: options.form,
        };
        let fields = layout.split(line, MOST_FIELDS)?;
        let names = header.names(separator.unwrap_or(Separator::Bar), is_framed, options);
        let place = match &options.columns {
            Some(list) => {
                columns::resolve("--columns", list, names, fields.len()).map(Place::Exactly)
            }
            None => names.place_of_board(&fields, options),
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
            && names.list.len() != layout.fields
        {
            (layout.separator, layout.fields, layout.columns) = (None, 1, vec![0]);
        }
        layout.kept = (options.keep.as_ref()).map(|list| kept_fields(list, names, layout.fields));
        Ok(layout)
    }

    /// A mistake in `--keep` is told once the row has been read, so that no row passes for a title.
    pub fn fault_in_keep(&self) -> Option<&String> {
        self.kept.as_ref()?.as_ref().err()
    }

    /// What `--keep` copies from a row that has been read.
    pub fn kept(&self, line: &str) -> Option<String> {
        let columns = self.kept.as_ref()?.as_ref().ok()?;
        let (fields, mut kept) = (self.split(line, self.fields).ok()?, Kept::default());
        for (column, name) in columns {
            kept.add_text(name, &unquoted(fields[*column].trim()));
        }
        Some(kept.finish())
    }

    pub fn has_labels(&self) -> bool {
        self.columns.len() < self.fields
    }

    fn split<'t>(&self, line: &'t str, most: usize) -> Result<Vec<&'t str>> {
        let Some(separator) = self.separator else {
            return Ok(vec![line]);
        };
        let line = inside_bars(line).filter(|_| self.is_framed).unwrap_or(line);
        let (mut fields, mut count) = (Vec::with_capacity(self.fields), 0);
        separator.for_each_field(line, |field| {
            count += 1;
            if count <= most {
                fields.push(field);
            }
        });
        fields.last().map_or(Ok(()), |last| check_closed(last))?;
        match count {
            count if self.fields == 0 || count == self.fields => Ok(fields),
            count => Err(Fault::new(
                line,
                format_args!(
                    "the first board's row has {} fields, but this has {count}",
                    self.fields
                ),
            )),
        }
    }

    pub fn read(&self, line: &str, options: &Options) -> Result<Reading> {
        if self.separator.is_none() {
            // A list of moves ignores quotes, but here an open one may go on to the next line.
            if matches!(self.form, Form::Moves { .. }) {
                check_quotes(line)?;
            }
            return value::read(line, self.form, options);
        }
        let fields = self.split(line, self.fields)?;
        let cells = self.columns.iter().map(|&column| fields[column]);
        match (&self.columns[..], self.form) {
            (&[column], _) => {
                let read = |field| value::read(&unquoted(field), self.form, options);
                // A space after the separator may be an empty cell, so it is first read as one.
                read(fields[column]).or_else(|fault| {
                    let unpadded = fields[column].strip_prefix(' ').filter(|_| column > 0);
                    unpadded.and_then(|field| read(field).ok()).ok_or(fault)
                })
            }
            (_, Form::Marks) => {
                let drawing = match plain::fields(cells.clone(), options) {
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
                Ok(Reading::Drawn(drawing))
            }
            _ => value::read(&Vec::from_iter(cells).join("\n"), self.form, options),
        }
    }
}

/// A field with no name of its own is known by its position.
fn kept_fields(list: &str, names: &Names, fields: usize) -> Result<Vec<(usize, String)>, String> {
    let named = |column: usize| {
        let name = names.list.get(column).filter(|name| {
            names.list.len() == fields && !name.is_empty() && names.column(name) == Some(column)
        });
        (column, name.cloned().unwrap_or((column + 1).to_string()))
    };
    let columns = columns::resolve("--keep", list, names, fields)?;
    Ok(columns.into_iter().map(named).collect())
}
