//! Splits a drawn row into its cells.

use crate::text::lines::is_space;

pub const BARS: [char; 4] = ['|', '│', '┃', '║'];
pub const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// The separators, in order of precedence: a row with tabs and commas is split at its tabs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separator {
    Bar,
    Tab,
    Semicolon,
    Comma,
    /// Any number of spaces. It is never found by `first_in`, since a space may be a cell.
    Spaces,
}

impl Separator {
    pub fn of(c: char) -> Option<Separator> {
        match c {
            '\t' => Some(Separator::Tab),
            ';' => Some(Separator::Semicolon),
            ',' => Some(Separator::Comma),
            _ if is_space(c) => Some(Separator::Spaces),
            _ => BARS.contains(&c).then_some(Separator::Bar),
        }
    }

    /// The row's separator of highest precedence.
    pub fn first_in(row: &str) -> Option<Separator> {
        let found = row.chars().filter_map(Separator::of).min();
        // One pair of quotes around a whole row makes it a spreadsheet's only field.
        let is_one_field = || inside_quotes(row.trim()).is_some_and(|row| !row.contains('"'));
        found
            .filter(|&found| found != Separator::Spaces)
            .or_else(|| is_one_field().then_some(Separator::Comma))
    }

    pub fn split(self, row: &str) -> impl Iterator<Item = &str> + Clone {
        row.split(move |c| Separator::of(c) == Some(self))
            .filter(move |field| self != Separator::Spaces || !field.is_empty())
    }
}

/// What stands between a pair of quotes, if the text has them at both ends.
pub fn inside_quotes(text: &str) -> Option<&str> {
    QUOTES
        .iter()
        .find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close))
}

pub fn inside_bars(line: &str) -> Option<&str> {
    line.trim().strip_prefix(BARS)?.strip_suffix(BARS)
}

/// A field without quotes, and without spaces inside or outside them.
pub fn content(field: &str) -> &str {
    let field = field.trim();
    inside_quotes(field).map_or(field, str::trim)
}
