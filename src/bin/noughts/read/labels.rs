//! Telling the labels after a row's cells from more cells.

use super::error::{Fault, Result};
use super::marks::{Marks, Symbol};
use super::sheet::Item;

/// One label may look like a mark, as a winner column does. Two may be the rest of an oblong
/// board, and so may one where the first board seems to follow an index or an empty column.
pub fn check<'t>(
    mut fields: impl Iterator<Item = Item<'t>>,
    cells: usize,
    is_first: bool,
    marks: &Marks,
) -> Result<'t, ()> {
    let first = fields.next().and_then(|item| Kind::of(&item, marks));
    let mut among_the_rest = [false; 3];
    for kind in fields
        .by_ref()
        .take(cells - 1)
        .filter_map(|item| Kind::of(&item, marks))
    {
        among_the_rest[kind as usize] = true;
    }
    let may_be_shifted =
        is_first && first.is_some_and(|kind| kind != Kind::Other && !among_the_rest[kind as usize]);
    let mut like_cells = fields.filter(|item| match Kind::of(item, marks) {
        Some(Kind::Other) => true,
        Some(Kind::Number) => among_the_rest[Kind::Number as usize],
        Some(Kind::Blank) | None => false,
    });
    match like_cells.nth(usize::from(!may_be_shifted)) {
        Some(item) => Err(Fault::quoting(
            item.raw,
            "may be a cell or a label; cells come first, and --size says how many",
        )),
        None => Ok(()),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Blank,
    Number,
    Other,
}

impl Kind {
    fn of(item: &Item<'_>, marks: &Marks) -> Option<Kind> {
        Some(match marks.whole(&item.text)? {
            Symbol::Blank => Kind::Blank,
            symbol if symbol.is_number() => Kind::Number,
            _ => Kind::Other,
        })
    }
}
