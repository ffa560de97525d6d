//! The fast path for boards that are all letters or all digits, with one character for each cell.

use super::board::Picture;
use super::symbols::Settings;
use crate::Cell;
use crate::text::size::Size;
use alloc::vec::Vec;

/// These are lookup tables, since a branch on the mark would be unpredictable.
static LETTERS: [Option<Cell>; 256] = meanings(*b".XO", *b"bxo");
static DIGITS: [Option<Cell>; 256] = meanings(*b"012", *b"012");

const fn meanings(marks: [u8; 3], others: [u8; 3]) -> [Option<Cell>; 256] {
    let (mut meanings, mut digit) = ([None; 256], 0);
    while digit < 3 {
        meanings[marks[digit] as usize] = Cell::from_digit(digit as u8);
        meanings[others[digit] as usize] = Cell::from_digit(digit as u8);
        digit += 1;
    }
    meanings
}

/// Marks, with slashes or line ends between the rows. Where letters alone fill the wanted size, any
/// other white space can only be padding.
pub fn text(text: &str, settings: &Settings) -> Option<Picture> {
    if !settings.symbols.are_usual() {
        return None;
    }
    let is_digits = text.as_bytes().first()?.is_ascii_digit();
    let meanings = if is_digits { &DIGITS } else { &LETTERS };
    let most = settings.size.map_or(1 << 24, Size::cells);
    let mut cells = Vec::with_capacity(text.len().min(most));
    let (mut found, mut row_start) = (Size::new(0, 0), 0);
    let mut end_row = |end: usize| {
        let len = end - core::mem::replace(&mut row_start, end);
        if len > 0 && found.height == 0 {
            found.width = len;
        }
        found.height += usize::from(len > 0);
        (len == 0 || len == found.width).then_some(())
    };
    for c in text.chars() {
        match meanings.get(c as usize) {
            Some(&Some(cell)) if cells.len() < most => cells.push(cell),
            _ if matches!(c, '/' | '\n' | '\r') => end_row(cells.len())?,
            _ if c.is_whitespace() && !is_digits && settings.size.is_some() => {}
            _ => return None,
        }
    }
    end_row(cells.len())?;
    picture(cells, found, settings)
}

/// A field for each cell of the wanted size, or of a square.
#[inline]
pub fn fields<'t>(fields: impl Iterator<Item = &'t str>, settings: &Settings) -> Option<Picture> {
    if !settings.symbols.are_usual() {
        return None;
    }
    let most = settings.size.map_or(1 << 24, Size::cells);
    let mut fields = fields.peekable();
    let is_digits = fields.peek()?.as_bytes().first()?.is_ascii_digit();
    let meanings = if is_digits { &DIGITS } else { &LETTERS };
    let mut cells = Vec::with_capacity(fields.size_hint().0.min(most));
    for field in fields {
        match *field.as_bytes() {
            [mark] if cells.len() < most => cells.push(meanings[usize::from(mark)]?),
            _ => return None,
        }
    }
    let found = Size::new(cells.len(), 1);
    picture(cells, found, settings)
}

#[inline]
fn picture(cells: Vec<Cell>, found: Size, settings: &Settings) -> Option<Picture> {
    let size = found.fitted(settings.size)?;
    let fewest_cells = if settings.size.is_some() { 1 } else { 9 };
    (cells.len() >= fewest_cells && !size.is_too_large()).then_some(Picture {
        size,
        stated: None,
        cells,
    })
}
