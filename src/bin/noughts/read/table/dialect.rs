//! A table's dialect: how it separates and quotes its fields.

use crate::read::settings::Format;
use csv_core::{ReadRecordResult, Reader, ReaderBuilder, Terminator};
use std::borrow::Cow;

/// Room for a board of 1,024² and its labels. A wider row can only be one whole board.
pub const MAX_FIELDS: usize = 1_100_000;
/// Printed tables draw their bars with these.
pub const BOX_BARS: [char; 3] = ['│', '┃', '║'];

#[derive(Clone, Copy, PartialEq)]
pub struct Dialect {
    pub separator: u8,
    pub quote: u8,
    pub is_arff: bool,
}

impl Dialect {
    pub const SPACES: Dialect = Dialect::between(b' ');

    pub const fn between(separator: u8) -> Dialect {
        Dialect {
            separator,
            quote: b'"',
            is_arff: false,
        }
    }

    /// Sniffs the dialect from the first of the format's separators that is outside quotes. A
    /// quoted line with none of them is CSV of one column.
    pub fn of(line: &str, format: Option<Format>) -> Option<Dialect> {
        let outside = match line.is_ascii() && !line.contains('"') {
            true => Cow::Borrowed(line),
            false => String::from_iter(line.split('"').step_by(2))
                .replace(BOX_BARS, "|")
                .into(),
        };
        // A semicolon after a board's worth of commas is in a label.
        let is_label = |before: &[u8]| before.iter().filter(|&&byte| byte == b',').count() >= 9;
        let has = |&separator: &u8| match memchr::memchr(separator, outside.as_bytes()) {
            Some(at) => separator != b';' || !is_label(&outside.as_bytes()[..at]),
            None => false,
        };
        let separator = match format {
            Some(Format::Csv) => Some(b';').filter(has).or(Some(b',')),
            Some(Format::Tsv) => Some(b'\t'),
            Some(Format::Markdown) => Some(b'|'),
            Some(Format::Spaces) => Some(b' '),
            _ => (b"|\t;,".iter().copied().find(has)).or(line.starts_with('"').then_some(b',')),
        };
        separator.map(Dialect::between)
    }

    /// ARFF allows either kind of quote, and tabs in place of commas.
    #[inline]
    pub fn for_row(self, row: &str) -> Dialect {
        if !self.is_arff {
            return self;
        }
        Dialect {
            separator: if row.contains(',') || !row.contains('\t') {
                b','
            } else {
                b'\t'
            },
            quote: row
                .bytes()
                .find(|byte| b"'\"".contains(byte))
                .unwrap_or(b'"'),
            is_arff: true,
        }
    }

    /// Whether a line may be the rest of a quoted field, whose closing quote must end the field.
    pub fn may_go_on_in_quotes(self, line: &str) -> bool {
        let quote = char::from(self.quote);
        let unescaped = line.replace(
            &format!("{}{quote}", if self.is_arff { '\\' } else { quote }),
            "",
        );
        let after = unescaped.split_once(quote).map_or("", |(_, after)| after);
        after.trim().is_empty() || after.starts_with(char::from(self.separator))
    }

    pub fn parts_fields_at(self, c: char) -> bool {
        c == char::from(self.separator) || (self.separator == b'|' && BOX_BARS.contains(&c))
    }

    /// Counts the fields of one line, in which quotes pair up.
    #[inline]
    pub fn count_fields(self, line: &str) -> usize {
        let outside = || line.split(char::from(self.quote)).step_by(2);
        match self.separator {
            b' ' | b'|' => self
                .fields(
                    outside()
                        .collect::<Vec<_>>()
                        .join("_")
                        .split(|c| self.parts_fields_at(c)),
                )
                .len(),
            separator => {
                1 + outside()
                    .flat_map(str::bytes)
                    .filter(|&byte| byte == separator)
                    .count()
            }
        }
    }

    pub fn is_too_wide(self, row: &str) -> bool {
        let mut separators = row.bytes().filter(|&byte| byte == self.separator);
        row.len() >= MAX_FIELDS && separators.nth(MAX_FIELDS - 1).is_some()
    }

    /// Splits a row that has no quotes. Most fields are so short that a loop beats `memchr`.
    #[inline]
    pub fn unquoted_fields(self, row: &str) -> Vec<&str> {
        let (mut fields, mut start) = (Vec::with_capacity(16), 0);
        for (at, byte) in row.bytes().enumerate() {
            if byte == self.separator {
                fields.push(&row[start..at]);
                start = at + 1;
            }
        }
        fields.push(&row[start..]);
        self.without_layout(fields)
    }

    pub fn fields<'t>(self, record: impl Iterator<Item = &'t str>) -> Vec<&'t str> {
        self.without_layout(record.collect())
    }

    /// Drops the fields that are only layout: those between two spaces, or outside a frame of bars.
    /// There is always one left.
    #[inline]
    fn without_layout(self, mut fields: Vec<&str>) -> Vec<&str> {
        let is_blank = |field: Option<&&str>| field.is_some_and(|field| field.trim().is_empty());
        let has_outer_bars = || is_blank(fields.first()) && is_blank(fields[1..].last());
        if self.separator == b' ' {
            fields.retain(|field| !field.is_empty());
        } else if self.separator == b'|' && has_outer_bars() && !is_square(fields.len()) {
            // Bars at both ends are a frame, unless they border a board's first and last cells.
            fields = fields[1..fields.len() - 1].to_vec();
        }
        fields.resize(fields.len().max(1), "");
        fields
    }
}

pub fn is_square(cells: usize) -> bool {
    cells >= 9 && cells.isqrt().pow(2) == cells
}

/// Whether a line only draws, as `+---+---+` does. Dashes alone may be empty cells.
#[inline]
pub fn is_rule(line: &str) -> bool {
    let is_drawn = |c| matches!(c, '+' | '=' | '\u{2500}'..='\u{257f}') && !BOX_BARS.contains(&c);
    let is_stroke = |c| is_drawn(c) || matches!(c, ' ' | '-' | ':' | '|') || BOX_BARS.contains(&c);
    line.chars().all(is_stroke) && line.contains(is_drawn)
}

#[derive(Default)]
pub struct Splitter {
    /// A reader takes microseconds to build, so it is kept for the next row.
    reader: Option<(Dialect, Reader)>,
    /// The fields without their quotes, end to end, and where each ends.
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl Splitter {
    /// Takes a row's first line, and says whether that is the whole row.
    pub fn start(&mut self, dialect: Dialect, line: &str) -> bool {
        self.reader.take_if(|(own, _)| *own != dialect);
        let (_, reader) = self.reader.get_or_insert_with(|| {
            let mut builder = ReaderBuilder::new();
            builder
                .terminator(Terminator::Any(b'\n'))
                .delimiter(dialect.separator);
            (
                dialect,
                builder
                    .quote(dialect.quote)
                    .escape(dialect.is_arff.then_some(b'\\'))
                    .build(),
            )
        });
        reader.reset();
        self.bytes.clear();
        self.ends.clear();
        self.add_line(line)
    }

    /// Takes the row's next line, and says whether that ends it.
    pub fn add_line(&mut self, line: &str) -> bool {
        // Given nothing, the reader would take the input to have ended.
        if !line.is_empty() {
            self.feed(line.as_bytes());
        }
        self.feed(b"\n")
    }

    fn feed(&mut self, input: &[u8]) -> bool {
        let Some((dialect, reader)) = &mut self.reader else {
            return true;
        };
        let (bytes, ends) = (self.bytes.len(), self.ends.len());
        let separators = input
            .iter()
            .filter(|&&byte| byte == dialect.separator)
            .count();
        self.bytes.resize(bytes + input.len() + 1, 0);
        self.ends.resize(ends + separators + 1, 0);
        let (result, _, new_bytes, new_ends) =
            reader.read_record(input, &mut self.bytes[bytes..], &mut self.ends[ends..]);
        self.bytes.truncate(bytes + new_bytes);
        self.ends.truncate(ends + new_ends);
        result == ReadRecordResult::Record
    }

    pub fn fields(&self) -> impl Iterator<Item = &str> {
        // Only ASCII was taken out, so the text is still UTF-8.
        let text = str::from_utf8(&self.bytes).unwrap_or_default();
        let starts = [0].into_iter().chain(self.ends.iter().copied());
        starts
            .zip(&self.ends)
            .map(|(start, &end)| text.get(start..end).unwrap_or_default())
    }
}

impl Dialect {
    /// The fields of a header, in which a spreadsheet may have written the name `1` as `1.0`.
    pub fn names(self, line: &str) -> Vec<String> {
        let whole = |name: String| {
            name.strip_suffix(".0")
                .filter(|it| it.parse::<usize>().is_ok())
                .map(String::from)
                .unwrap_or(name)
        };
        self.split(line).into_iter().map(whole).collect()
    }

    /// The fields of one line, without the spaces around them.
    pub fn split(self, line: &str) -> Vec<String> {
        let line = if self.is_too_wide(line) { "" } else { line };
        let trimmed = |fields: Vec<&str>| fields.iter().map(|field| field.trim().into()).collect();
        if !line.contains(char::from(self.quote)) {
            return trimmed(self.fields(line.split(|c| self.parts_fields_at(c))));
        }
        let mut splitter = Splitter::default();
        if !splitter.start(self, line) {
            splitter.add_line(&char::from(self.quote).to_string());
        }
        trimmed(self.fields(splitter.fields()))
    }
}
