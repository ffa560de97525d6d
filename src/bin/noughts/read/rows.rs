//! One board a line, with titles, headers and labels around the boards.

use super::error::{Fault, ReadError, Result};
use super::fields::Separator;
use super::sheet::{Item, Sheet};
use super::{Drawing, FENCE, Reader, Size, excerpt, labels, separated, titles};

pub enum Row {
    Blank,
    /// What was passed over, for a note.
    Skipped(String),
    Board(Result<'static, Drawing, ReadError>),
}

pub struct Rows {
    /// Once a board has been read, its size stands in this reader's options.
    reader: Reader,
    size_was_given: bool,
    /// How many fields every row has, once a board has been read.
    fields: Option<usize>,
    spells_empty: bool,
}

/// A board, and the fields of its row: how many in all, and how many are labels.
struct Parsed {
    drawing: Drawing,
    fields: usize,
    labels: usize,
}

impl Rows {
    pub fn new(reader: Reader) -> Rows {
        Rows {
            size_was_given: reader.options.size.is_some(),
            reader,
            fields: None,
            spells_empty: false,
        }
    }

    pub fn read(&mut self, number: usize, line: &str) -> Row {
        let separator = Separator::first_in(line);
        if line.chars().all(|c| {
            c.is_whitespace() || c == '"' || separator.is_some_and(|separator| separator.is(c))
        }) {
            return self.read_blank(line, separator);
        }
        if separator == Some(Separator::Bar)
            && separated::only_draws(line, &self.reader.options.marks)
        {
            return Row::Skipped("a rule".into());
        }
        match self.parse(line, separator) {
            Ok(Parsed {
                drawing, fields, ..
            }) => {
                self.fields = Some(fields);
                self.reader.options.size = Some(drawing.size);
                self.spells_empty |= drawing.spells_empty;
                Row::Board(Ok(drawing))
            }
            Err(_) if line.starts_with(FENCE) => Row::Blank,
            Err(_) if self.fields.is_none() && self.is_header(line) => {
                Row::Skipped(format!("a title or header, '{}'", excerpt(line, 40)))
            }
            Err(fault) => Row::Board(Err(fault.locate(line, number))),
        }
    }

    /// A row of blanks is the empty board only in a file that writes its empty boards so.
    fn read_blank(&mut self, line: &str, separator: Option<Separator>) -> Row {
        match self.parse(line, separator) {
            Ok(Parsed {
                drawing, labels: 0, ..
            }) if !self.spells_empty && drawing.cells.len() > 4 => Row::Board(Ok(drawing)),
            _ if separator.is_some() => Row::Skipped("a row of blank fields".into()),
            _ => Row::Blank,
        }
    }

    fn is_header(&self, line: &str) -> bool {
        let options = &self.reader.options;
        let starts_as_number = line
            .trim_start_matches([' ', '"', '-', '+'])
            .starts_with(|c: char| c.is_ascii_digit());
        !(options.codes && starts_as_number) && titles::is_header(line, &options.marks)
    }

    fn parse<'t>(&mut self, line: &'t str, separator: Option<Separator>) -> Result<'t, Parsed> {
        if let Some(separator) = separator.filter(|_| !line.trim_start().starts_with('[')) {
            return self.parse_fields(line, separator);
        }
        let drawing = self.reader.untitled(line)?;
        self.check_field_count(line, 1)?;
        Ok(Parsed {
            drawing,
            fields: 1,
            labels: 0,
        })
    }

    fn check_field_count<'t>(&self, line: &'t str, found: usize) -> Result<'t, ()> {
        match self.fields {
            Some(wanted) if wanted != found => Err(Fault::new(
                line,
                format_args!("the first board's row has {wanted} fields, but this has {found}"),
            )),
            _ => Ok(()),
        }
    }

    fn parse_fields<'t>(&mut self, line: &'t str, separator: Separator) -> Result<'t, Parsed> {
        let Reader { options, splitter } = &mut self.reader;
        let unframed = separated::inside_bars(line).filter(|_| {
            // Unless the outer fields are a board's first and last cells, they are a frame.
            let width = Separator::Bar.split(line).count();
            width < 9 || Size { width, height: 1 }.fitted(options.size).is_none()
        });
        let line = unframed.unwrap_or(line);
        let fields = splitter.fields(line, separator)?.count();
        self.check_field_count(line, fields)?;

        let Reader { options, splitter } = &mut self.reader;
        let mut items = splitter.fields(line, separator)?.peekable();
        let first = items.next().unwrap_or_else(|| line.into());
        let width = |item: &Item<'_>| options.marks.packed(&item.text).count();
        let rows = options.size.unwrap_or_else(|| Size::square(width(&first)));
        let holds_cells = options.marks.whole(&first.text).is_some();
        let holds_rows = fields >= rows.height
            && width(&first) == rows.width
            && items.peek().map(width) == Some(rows.width);
        let board_fields = match options.size {
            _ if options.codes || !(holds_cells || holds_rows) => {
                drop(items);
                return Ok(Parsed {
                    drawing: self.reader.untitled(first.raw)?,
                    fields,
                    labels: fields - 1,
                });
            }
            _ if !holds_cells => rows.height,
            Some(size) => size.cells(),
            None if fields < 9 => fields,
            None => fields.isqrt().pow(2),
        };

        let mut sheet = Sheet::new(options);
        sheet.add_list(
            line,
            true,
            [first].into_iter().chain(items).take(board_fields).map(Ok),
        )?;
        let drawing = sheet.finish(line)?;
        if holds_cells && fields > board_fields && !self.size_was_given {
            let is_first = self.fields.is_none();
            labels::check(
                splitter.fields(line, separator)?,
                board_fields,
                is_first,
                &options.marks,
            )?;
        }
        Ok(Parsed {
            drawing,
            fields,
            labels: fields - board_fields,
        })
    }
}
