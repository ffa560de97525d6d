//! A table's header: a line of names, or ARFF's declarations.

use super::layout::MOST_FIELDS;
use super::names::Names;
use crate::read::alphabet::Alphabet;
use crate::read::fields::{Separator, content, inside_bars};
use crate::read::options::Options;
use std::cell::OnceCell;

#[derive(Default)]
enum Source {
    #[default]
    None,
    /// It is cut into names once a row shows what the separator is.
    Line(String),
    Arff {
        names: Vec<String>,
        has_ended: bool,
    },
}

/// What it says is worked out once, so that a short row costs little below a long header.
#[derive(Default)]
pub struct Header {
    source: Source,
    /// A line's own separator, and how many fields that makes.
    fields: Option<(Separator, usize)>,
    names_board: bool,
    /// For each separator, without a frame and with one.
    names: [[OnceCell<Names>; 2]; Separator::COUNT],
}

impl Header {
    pub fn of_line(line: &str, options: &Options) -> Header {
        let separator = Separator::first_in(line);
        let mut header = Header {
            source: Source::Line(line.into()),
            fields: separator.map(|separator| (separator, separator.split(line).count())),
            ..Header::default()
        };
        let separator = separator.unwrap_or(Separator::Spaces);
        header.names_board = header.names(separator, true, options).name_board();
        header
    }

    /// Several lines may stand above the boards: `Results`, then `id,board`, then `-,text`. A later
    /// one becomes the header unless it says less. A line with a separator says more than a title,
    /// and one that names the board says most.
    pub fn offer(&mut self, line: &str, options: &Options) {
        let offered = Header::of_line(line, options);
        let merit = |header: &Header| (header.fields.is_some(), header.names_board);
        if merit(&offered) >= merit(self) && !self.is_arff() {
            *self = offered;
        }
    }

    pub fn names_board(&self) -> bool {
        self.names_board || self.is_arff()
    }

    pub fn names_board_among_others(&self) -> bool {
        self.names_board && self.fields.is_some()
    }

    pub fn is_title(&self) -> bool {
        matches!(self.source, Source::Line(_)) && !self.names_board
    }

    fn is_arff(&self) -> bool {
        matches!(self.source, Source::Arff { .. })
    }

    pub fn awaits_data(&self) -> bool {
        matches!(self.source, Source::Arff { has_ended, .. } if !has_ended)
    }

    /// Below a header that names the board, a line that starts as data does is a row, if a bad one.
    pub fn makes_row_of(&self, line: &str) -> bool {
        let starts_as_data = line.starts_with(|c: char| c.is_ascii_digit() || ",;\t".contains(c));
        self.is_arff() || (starts_as_data && self.names_board_among_others())
    }

    /// Says whether the line is an ARFF comment or declaration.
    #[inline]
    pub fn take_arff(&mut self, line: &str, is_above_boards: bool, marks: &Alphabet) -> bool {
        let line = line.trim_ascii_start();
        line.starts_with(['%', '@'])
            && (is_above_boards || self.is_arff())
            && marks.whole("%").is_none()
            && (line.starts_with('%') || self.declare(line))
    }

    fn declare(&mut self, line: &str) -> bool {
        let (keyword, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (&keyword.to_lowercase()[..], &mut self.source) {
            ("@relation", _) => {
                *self = Header::default();
                self.source = Source::Arff {
                    names: Vec::new(),
                    has_ended: false,
                };
            }
            ("@attribute", Source::Arff { names, has_ended }) if !*has_ended => {
                names.push(attribute_name(rest).into());
            }
            ("@data", Source::Arff { has_ended, .. }) => *has_ended = true,
            (keyword, _) => return keyword == "@data",
        }
        true
    }

    /// The header's separator, if it cuts this row into as many fields.
    pub fn separator_of(&self, row: &str) -> Option<Separator> {
        let (separator, count) = self.fields?;
        (separator.split(row).count() == count).then_some(separator)
    }

    pub fn names(&self, separator: Separator, is_framed: bool, options: &Options) -> &Names {
        let list = || match &self.source {
            Source::None => Vec::new(),
            Source::Line(line) => {
                // numpy's `savetxt` writes its header as a comment.
                let line = line.strip_prefix("# ").unwrap_or(line);
                let line = inside_bars(line).filter(|_| is_framed).unwrap_or(line);
                let names = separator.split(line).take(MOST_FIELDS + 1);
                names.map(|name| content(name).into()).collect()
            }
            Source::Arff { names, .. } => names.clone(),
        };
        self.names[separator as usize][usize::from(is_framed)]
            .get_or_init(|| Names::new(list(), options))
    }
}

/// The name in `"cell 1" {x,o,b}` or `c1 numeric`.
fn attribute_name(declaration: &str) -> &str {
    let declaration = declaration.trim_start();
    let quoted = ['"', '\''].into_iter().find_map(|quote| {
        let (name, _kind) = declaration.strip_prefix(quote)?.split_once(quote)?;
        Some(name.trim())
    });
    let mut words = declaration.split(|c: char| c.is_whitespace() || c == '{');
    quoted.or(words.next()).unwrap_or_default()
}
