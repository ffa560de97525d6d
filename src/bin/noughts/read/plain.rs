//! Most boards are all letters or all digits, one to a cell, and need none of a sheet's care.

use super::options::Options;
use super::sheet::Drawing;
use super::size::Size;
use noughts::Cell;

/// Tables, since a branch on the mark would be unpredictable.
static LETTERS: [Option<Cell>; 256] = meanings(*b".XO", *b"bxo");
static DIGITS: [Option<Cell>; 256] = meanings(*b"012", *b"012");

const fn meanings(marks: [u8; 3], others: [u8; 3]) -> [Option<Cell>; 256] {
    let (mut meanings, mut index) = ([None; 256], 0);
    while index < 3 {
        let cell = Some([Cell::Empty, Cell::X, Cell::O][index]);
        meanings[marks[index] as usize] = cell;
        meanings[others[index] as usize] = cell;
        index += 1;
    }
    meanings
}

/// A board of the known size with a field for each cell.
pub fn fields<'t>(
    fields: impl ExactSizeIterator<Item = &'t str> + Clone,
    options: &Options,
) -> Option<Drawing> {
    let marks = fields.map(|field| match field.as_bytes() {
        &[mark] | &[b'"', mark, b'"'] => mark,
        _ => b'?',
    });
    read(marks, options.size?, options)
}

/// A board of the known size, or else 3×3, with nothing between its cells.
pub fn packed(text: &str, options: &Options) -> Option<Drawing> {
    read(
        text.bytes(),
        options.size.unwrap_or(Size::square(3)),
        options,
    )
}

fn read(
    marks: impl ExactSizeIterator<Item = u8> + Clone,
    size: Size,
    options: &Options,
) -> Option<Drawing> {
    if size.cells() != marks.len() || !options.marks.are_usual() {
        return None;
    }
    let is_digit = marks.clone().next()?.is_ascii_digit();
    let meanings = if is_digit { &DIGITS } else { &LETTERS };
    let (mut cells, mut spells_empty) = (Vec::with_capacity(size.cells()), false);
    for mark in marks {
        let cell = meanings[usize::from(mark)]?;
        spells_empty |= cell == Cell::Empty;
        cells.push(cell);
    }
    Some(Drawing {
        size,
        spells_empty,
        numbers_empty: false,
        cells,
    })
}
