//! Where nothing names the cells, the board comes first. How many fields is it?

use crate::read::alphabet::{Alphabet, Symbol};
use crate::read::error::{Fault, Result};
use crate::read::fields::{content, unquoted};
use crate::read::options::{Form, Options};
use crate::read::size::Size;
use crate::read::{moves, picture};

pub fn leading_fields(fields: &[&str], options: &Options) -> usize {
    let first = content(fields[0]);
    let width = |field: &str| options.marks.packed(content(field)).count();
    let rows = options.size.unwrap_or_else(|| Size::square(width(first)));
    match options.form {
        Form::Moves {
            rules,
            counted_from,
        } if moves::is_single(first, rules, counted_from)
            || moves::is_pairs(&fields.join("\n"), rules, counted_from) =>
        {
            fields.len()
        }
        Form::Code | Form::Moves { .. } => 1,
        Form::Marks if fields.len() == 1 => 1,
        Form::Marks if options.marks.cell(first).is_some() => match options.size {
            Some(size) => size.cells(),
            None if fields.len() < 9 => fields.len(),
            None => fields.len().isqrt().pow(2),
        },
        Form::Marks
            if fields.len() >= rows.height
                && width(first) == rows.width
                && width(fields[1]) == rows.width =>
        {
            rows.height
        }
        Form::Marks => 1,
    }
}

pub fn is_whole_board(field: &str, options: &Options) -> bool {
    let read = picture::read(&unquoted(field), options);
    read.is_ok_and(|drawing| drawing.cells.len() > 4)
}

/// Refuses a first row that seems to start with an index or an empty column.
pub fn check_start(fields: &[&str], count: usize, options: &Options) -> Result<()> {
    let kind = |field: &&str| Kind::of(field, &options.marks);
    if options.form != Form::Marks || is_whole_board(fields[0], options) {
        return Ok(());
    }
    if count < 9 || count > fields.len() {
        let elsewhere = fields
            .iter()
            .take(64)
            .position(|field| is_whole_board(field, options));
        return elsewhere.map_or(Ok(()), |index| {
            Err(Fault::new(
                fields[index],
                "the board is not the first field; name its field with --columns",
            ))
        });
    }
    let stands_out = match kind(&fields[0]) {
        Some(Kind::Letter) | None => false,
        Some(Kind::Blank) if options.size.is_some() => false,
        first => fields[1..count].iter().all(|field| kind(field) != first),
    };
    let has_numbers = fields[1..count]
        .iter()
        .any(|field| kind(field) == Some(Kind::Number));
    let next = fields[count..]
        .iter()
        .find(|field| is_like_cell(kind(field), has_numbers));
    next.filter(|_| stands_out)
        .map_or(Ok(()), |field| Err(cell_or_label(field)))
}

/// One label may look like a mark, as a winner column does. Two may be the rest of an oblong board.
pub fn check_labels<'t>(
    mut cells: impl Iterator<Item = &'t str>,
    labels: impl ExactSizeIterator<Item = &'t str>,
    marks: &Alphabet,
) -> Result<()> {
    if labels.len() < 2 {
        return Ok(());
    }
    let has_numbers = cells.any(|cell| Kind::of(cell, marks) == Some(Kind::Number));
    let mut like_cells = labels.filter(|label| is_like_cell(Kind::of(label, marks), has_numbers));
    like_cells
        .nth(1)
        .map_or(Ok(()), |label| Err(cell_or_label(label)))
}

fn is_like_cell(label: Option<Kind>, among_numbers: bool) -> bool {
    label == Some(Kind::Letter) || (label == Some(Kind::Number) && among_numbers)
}

fn cell_or_label(field: &str) -> Fault {
    Fault::quoting(
        field,
        "may be a cell or a label; name the cells with --columns",
    )
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Blank,
    Number,
    Letter,
}

impl Kind {
    fn of(field: &str, marks: &Alphabet) -> Option<Kind> {
        Some(match marks.cell(content(field))? {
            Symbol::Blank => Kind::Blank,
            symbol if symbol.is_number() => Kind::Number,
            _ => Kind::Letter,
        })
    }
}
