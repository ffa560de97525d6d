//! Cutting a line at its separators.

use super::error::{Fault, Result};
use std::borrow::Cow;

pub const BARS: [char; 4] = ['|', '│', '┃', '║'];
pub const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// In order of rank: text with tabs and commas is cut at its tabs.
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
    #[inline]
    fn of(c: char) -> Option<Separator> {
        match c {
            '\t' => Some(Separator::Tab),
            ';' => Some(Separator::Semicolon),
            ',' => Some(Separator::Comma),
            _ if is_space(c) => Some(Separator::Spaces),
            _ => BARS.contains(&c).then_some(Separator::Bar),
        }
    }

    /// The highest in rank that stands outside quotes.
    pub fn first_in(line: &str) -> Option<Separator> {
        let outside_quotes = line.split('"').step_by(2).flat_map(str::chars);
        let found = outside_quotes.filter_map(Separator::of).min();
        // A quoted row with nothing around it is a CSV file of one column.
        found
            .filter(|&found| found != Separator::Spaces)
            .or(line.contains('"').then_some(Separator::Comma))
    }

    /// The fields of a line, as they stand. A quote never runs on into the next line.
    pub fn split(self, line: &str) -> impl Iterator<Item = &str> + Clone {
        let mut quoted = false;
        let fields = line.split(move |c| {
            quoted ^= c == '"';
            !quoted && Separator::of(c) == Some(self)
        });
        fields.filter(move |field| self != Separator::Spaces || !field.is_empty())
    }
}

pub fn check_quotes(line: &str) -> Result<()> {
    match line.rfind('"') {
        Some(last) if line.matches('"').count() % 2 == 1 => {
            Err(Fault::new(&line[last..], "this quote has no partner"))
        }
        _ => Ok(()),
    }
}

/// What stands between a pair of quotes, if the text has them at both ends.
#[inline]
pub fn inside_quotes(text: &str) -> Option<&str> {
    QUOTES
        .iter()
        .find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close))
}

pub fn inside_bars(line: &str) -> Option<&str> {
    line.trim().strip_prefix(BARS)?.strip_suffix(BARS)
}

/// A field as one cell or name: without quotes, and without spaces inside or outside them.
#[inline]
pub fn content(field: &str) -> &str {
    let field = field.trim();
    inside_quotes(field).map_or(field, str::trim)
}

/// A field as a whole board, whose spaces may be cells.
pub fn unquoted(field: &str) -> Cow<'_, str> {
    match inside_quotes(field.trim()) {
        // CSV doubles the quotes within a field.
        Some(inside)
            if field.trim().starts_with('"') && !inside.replace("\"\"", "").contains('"') =>
        {
            inside.replace("\"\"", "\"").into()
        }
        _ => field.into(),
    }
}

/// Text copied from a web page has no-break spaces.
pub fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\u{a0}')
}

pub fn is_gap(line: &str) -> bool {
    line.chars().all(is_space)
}
