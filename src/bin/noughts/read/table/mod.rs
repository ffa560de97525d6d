//! One board a line, with titles, a header and labels around the boards.

mod columns;
mod guess;
mod header;
mod layout;

use super::error::{ReadError, Result, excerpt};
use super::fields::{Separator, inside_bars};
use super::options::Options;
use super::picture::{is_all_strokes, only_draws};
use super::sheet::Drawing;
use super::titles::{self, FENCE};
use super::value;
use header::Header;
use layout::Layout;

pub enum Row {
    Blank,
    /// What was passed over, for a note.
    Skipped(String),
    Board(Result<Drawing, ReadError>),
}

pub struct Table {
    /// Once a board has been read, its size stands here.
    options: Options,
    header: Header,
    /// Settled by the first board.
    layout: Option<Layout>,
    spells_empty: bool,
    /// The line before was a Markdown header, so dashes now are its divider and no empty board.
    expects_divider: bool,
}

impl Table {
    pub fn new(options: Options) -> Table {
        Table {
            options,
            header: Header::None,
            layout: None,
            spells_empty: false,
            expects_divider: false,
        }
    }

    pub fn read(&mut self, number: usize, line: &str) -> Row {
        if line
            .chars()
            .all(|c| c.is_whitespace() || "\",;|│┃║".contains(c))
        {
            return self.read_blank(line);
        }
        if std::mem::take(&mut self.expects_divider) && is_all_strokes(line) {
            return Row::Skipped("a rule".into());
        }
        let marks = &self.options.marks;
        let read = if value::is_object(line) {
            value::from_object(line, &self.options)
        } else if marks.whole("%").is_none() && self.header.take_arff(line, self.layout.is_none()) {
            return Row::Blank;
        } else if let Some(layout) = &self.layout {
            layout.read(line, &self.options)
        } else {
            Layout::settle(line, &self.header, &self.options).map(|(layout, drawing)| {
                (self.layout, self.options.size) = (Some(layout), Some(drawing.size));
                drawing
            })
        };
        match read {
            Ok(drawing) => {
                self.spells_empty |= drawing.spells_empty;
                Row::Board(Ok(drawing))
            }
            Err(fault) => self
                .pass_over(line)
                .unwrap_or_else(|| Row::Board(Err(fault.locate(line, number)))),
        }
    }

    /// What a line is, if it is neither a board nor a bad one.
    fn pass_over(&mut self, line: &str) -> Option<Row> {
        let marks = &self.options.marks;
        if let Some(language) = line.trim_end().strip_prefix(FENCE) {
            let is_word = language.chars().all(char::is_alphanumeric)
                && !titles::looks_like_board(language, marks);
            is_word.then_some(Row::Blank)
        } else if only_draws(line, marks) && (line.contains(['|', '+', '=']) || !line.is_ascii()) {
            Some(Row::Skipped("a rule".into()))
        } else if self.layout.is_none()
            && !value::is_object(line)
            && !self.header.is_above_row(line, &self.options)
            && titles::is_header(line, &self.options)
        {
            self.header.take_line(line, &self.options);
            self.expects_divider = inside_bars(line).is_some();
            Some(Row::Skipped(format!(
                "a title or header, '{}'",
                excerpt(line, 40)
            )))
        } else {
            None
        }
    }

    /// A row such as `,,,,,,,,` may be the empty board, or a spreadsheet's padding. It is the board
    /// only if it has one field a cell, and no earlier row wrote an empty cell as `.` or the like.
    fn read_blank(&self, line: &str) -> Row {
        let read = |layout: &Layout| {
            layout
                .read(line, &self.options)
                .ok()
                .filter(|_| !layout.has_labels())
        };
        let drawing = match &self.layout {
            Some(layout) => read(layout),
            None => Layout::settle(line, &self.header, &self.options)
                .ok()
                .and_then(|(layout, _)| read(&layout)),
        };
        match drawing {
            Some(drawing) if !self.spells_empty && drawing.cells.len() > 4 => {
                Row::Board(Ok(drawing))
            }
            _ if Separator::first_in(line).is_some() => {
                Row::Skipped("a row of blank fields".into())
            }
            _ => Row::Blank,
        }
    }
}
