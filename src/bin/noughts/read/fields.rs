//! Cutting a line at its separators.

use super::error::{Fault, Result};
use super::quotes;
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
    pub const COUNT: usize = Separator::Spaces as usize + 1;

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
        let fields = cut(line, |c| Separator::of(c).is_some());
        let found = fields.filter_map(|(_, end)| Separator::of(end?)).min();
        // A quoted row with nothing around it is a CSV file of one column.
        found
            .filter(|&found| found != Separator::Spaces)
            .or(line.contains('"').then_some(Separator::Comma))
    }

    /// The fields of a record, as they stand.
    #[inline]
    pub fn split(self, line: &str) -> impl Iterator<Item = &str> + Clone {
        let fields = cut(line, move |c| Separator::of(c) == Some(self)).map(|(field, _)| field);
        fields.filter(move |field| self != Separator::Spaces || !field.is_empty())
    }

    /// The same as `split`, but faster on the usual row, which has no quotes.
    #[inline]
    pub fn for_each_field<'t>(self, line: &'t str, mut take: impl FnMut(&'t str)) {
        let separator = match self {
            Separator::Tab => Some(b'\t'),
            Separator::Semicolon => Some(b';'),
            Separator::Comma => Some(b','),
            Separator::Bar | Separator::Spaces => None,
        };
        let Some(separator) = separator else {
            return self.split(line).for_each(take);
        };
        let mut start = 0;
        for (at, byte) in line.bytes().enumerate() {
            if byte == separator {
                take(&line[std::mem::replace(&mut start, at + 1)..at]);
            } else if byte == b'"' {
                return self.split(&line[start..]).for_each(take);
            }
        }
        take(&line[start..]);
    }
}

/// Each field, and the separator that ends it. A quote counts only at the start of a field.
#[inline]
fn cut(
    line: &str,
    is_separator: impl Fn(char) -> bool + Clone,
) -> impl Iterator<Item = (&str, Option<char>)> + Clone {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let text = rest?;
        let unpadded = text.trim_start_matches(|c| is_space(c) && !is_separator(c));
        let mut ends = unpadded.match_indices(&is_separator).map(|(end, _)| end);
        let end = if unpadded.starts_with('"') {
            quotes::first_closed(unpadded, ends)
        } else {
            ends.next()
        };
        let (field, after) =
            text.split_at(end.map_or(text.len(), |end| text.len() - unpadded.len() + end));
        let mut after = after.chars();
        let separator = after.next();
        rest = separator.map(|_| after.as_str());
        Some((field, separator))
    })
}

/// Whether the line ends within quotes, whatever its separator is.
pub fn has_open_quote(line: &str) -> bool {
    check_quotes(line).is_err()
}

pub fn check_quotes(line: &str) -> Result<()> {
    let is_between = |c| Separator::of(c).is_some() || "\n[](){}:".contains(c);
    let last = line.contains('"').then(|| cut(line, is_between).last());
    last.flatten()
        .map_or(Ok(()), |(field, _)| check_closed(field))
}

/// A field whose quote is left open takes the rest of its line, so only a last field can be one.
#[inline]
pub fn check_closed(field: &str) -> Result<()> {
    let field = field.trim_start_matches(is_space);
    if field.starts_with('"') && quotes::first_closed(field, [field.len()].into_iter()).is_none() {
        return Err(Fault::new(field, "this quote has no partner"));
    }
    Ok(())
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
    let quoted = field.trim();
    match quoted
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
    {
        Some(inside) if !inside.contains('"') => inside.into(),
        Some(inside) if inside.contains("\"\"") => quotes::unescaped(quoted).into(),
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
