//! Splits a row that has quotes into its fields, one line at a time, with the `csv-core` crate.

use super::dialect::Dialect;
use csv_core::{ReadRecordResult, Reader, ReaderBuilder, Terminator};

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
