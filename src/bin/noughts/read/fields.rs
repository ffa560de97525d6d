//! Cutting a line at its separators.

use super::error::{Fault, Result};
use super::sheet::Item;
use csv_core::{ReadFieldResult, ReaderBuilder};

pub const BARS: [char; 4] = ['|', '│', '┃', '║'];

#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    Bar,
    Csv(u8),
}

impl Separator {
    /// The first present among bars, tab, semicolon and comma, outside quotes.
    pub fn first_in(text: &str) -> Option<Separator> {
        const BY_RANK: [Separator; 4] = [
            Separator::Bar,
            Separator::Csv(b'\t'),
            Separator::Csv(b';'),
            Separator::Csv(b','),
        ];
        let (mut best, mut quoted) = (BY_RANK.len(), false);
        // The two ranges hold the digits, the letters, '.', '-' and '/', but no separator or quote.
        // Most characters are among them, and are passed over at once.
        for c in text.chars().filter(|c| !matches!(c, '-'..=':' | '<'..='z')) {
            match c {
                '"' => quoted = !quoted,
                '\n' => quoted = false,
                _ if quoted => {}
                _ => {
                    best = BY_RANK[..best]
                        .iter()
                        .position(|separator| separator.is(c))
                        .unwrap_or(best)
                }
            }
        }
        // Quoted rows with nothing between them are a CSV file of one column.
        BY_RANK
            .get(best)
            .copied()
            .or(text.contains('"').then_some(Separator::Csv(b',')))
    }

    #[inline]
    pub fn is(self, c: char) -> bool {
        match self {
            Separator::Bar => BARS.contains(&c),
            Separator::Csv(byte) => c == char::from(byte),
        }
    }

    /// The fields of a line, with no regard for quotes.
    pub fn split(self, line: &str) -> impl Iterator<Item = &str> {
        line.split(move |c| self.is(c))
    }
}

/// Keeps the CSV parser between lines, since building one is slow.
#[derive(Default)]
pub struct Splitter {
    csv: Option<(u8, csv_core::Reader)>,
    unquoted: Vec<u8>,
}

impl Splitter {
    /// The fields of one line, unquoted and trimmed. A quote never runs on into the next line.
    pub fn fields<'t>(
        &mut self,
        line: &'t str,
        separator: Separator,
    ) -> Result<'t, impl Iterator<Item = Item<'t>>> {
        if let Some(last) = line
            .rfind('"')
            .filter(|_| line.matches('"').count() % 2 == 1)
        {
            return Err(Fault::new(&line[last..], "this quote has no partner"));
        }
        let mut rest = Some(line);
        Ok(std::iter::from_fn(move || {
            let text = rest?;
            let (item, after) = match separator {
                Separator::Csv(byte) if text.trim_start_matches(' ').starts_with('"') => {
                    self.quoted_field(text.trim_start_matches(' '), byte)
                }
                _ => {
                    let cut = text.split_once(|c| separator.is(c));
                    let raw = cut.map_or(text, |cut| cut.0);
                    (
                        Item {
                            raw,
                            text: raw.trim().into(),
                        },
                        cut.map(|cut| cut.1),
                    )
                }
            };
            rest = after;
            Some(item)
        }))
    }

    /// The field that the text starts with, and what follows its separator.
    fn quoted_field<'t>(&mut self, text: &'t str, delimiter: u8) -> (Item<'t>, Option<&'t str>) {
        self.csv.take_if(|csv| csv.0 != delimiter);
        let (_, csv) = self
            .csv
            .get_or_insert_with(|| (delimiter, ReaderBuilder::new().delimiter(delimiter).build()));
        csv.reset();
        if self.unquoted.len() < text.len() {
            self.unquoted = vec![0; text.len()];
        }
        let (result, read, written) = csv.read_field(text.as_bytes(), &mut self.unquoted);
        let has_more = matches!(result, ReadFieldResult::Field { .. });
        let item = Item {
            raw: &text[..read - usize::from(has_more)],
            text: String::from_utf8_lossy(&self.unquoted[..written])
                .trim()
                .to_owned()
                .into(),
        };
        (item, has_more.then(|| &text[read..]))
    }
}
