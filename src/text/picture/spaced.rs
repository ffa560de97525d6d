//! Decides whether the spaces in rows with no separators are cells, or only separate cells.

use super::fields::Separator;
use super::symbols::{Settings, Symbol, Symbols};
use crate::text::error::{Cause, Fault, Result};
use crate::text::lines::is_gap;
use crate::text::size::Size;
use alloc::vec::Vec;

/// Spaces are cells if nothing else stands for empty and the rows are then square or the wanted
/// size. In an oblong with no wanted size, they are cells if they do not line up.
pub fn spaces_are_cells(rows: &[&str], settings: &Settings) -> Result<bool> {
    let marks = &settings.symbols;
    let symbols = || {
        rows.iter()
            .flat_map(|row| marks.packed(row))
            .map(|mark| mark.1)
    };
    let only_players =
        symbols().all(|symbol| matches!(symbol, Some(Symbol::X | Symbol::O | Symbol::Blank)));
    if !only_players || !symbols().any(|symbol| symbol == Some(Symbol::Blank)) {
        return Ok(false);
    }
    if marks.empty_is_blank() {
        return Ok(true);
    }
    let width = |row: &&str| marks.packed(row).count();
    let found = Size {
        width: width(&rows[0]),
        height: rows.len(),
    };
    let is_even = rows.iter().all(|row| width(row) == found.width);
    let Some(size) = found.fitted(settings.size).filter(|_| is_even) else {
        let may_be_oblong = is_even && settings.takes_any_shape && settings.size.is_none();
        return match check_alignment(rows, marks) {
            Err(_) if may_be_oblong => Ok(true),
            aligned => aligned.map(|()| false),
        };
    };
    // 25 marks with a space between each two are 49 characters, and both numbers are squares.
    let words = |row: &str| Separator::Spaces.split(row).count();
    let apart = Size {
        width: words(rows[0]),
        ..found
    };
    let is_apart =
        |row: &&str| words(row) == apart.width && width(&row.trim()) + 1 == 2 * apart.width;
    let oblong =
        (settings.takes_any_shape && apart.height > 1 && settings.size.is_none()).then_some(apart);
    match apart.fitted(settings.size).or(oblong) {
        Some(other) if other.width >= 3 && rows.iter().all(is_apart) => {
            Err(Fault::new(rows[0], Cause::TwoSizes(size, other)))
        }
        _ => Ok(true),
    }
}

/// With no mark for empty, uneven spaces are likely to be cells whose row has lost its end.
fn check_alignment(rows: &[&str], marks: &Symbols) -> Result<()> {
    let spaces = |row: &str| {
        Vec::from_iter(
            marks
                .packed(row.trim_end())
                .map(|mark| mark.1 == Some(Symbol::Blank)),
        )
    };
    let is_written = |row: &&str| !is_gap(row);
    let rows = &rows[..rows.iter().rposition(is_written).map_or(0, |last| last + 1)];
    let mut rows = rows
        .iter()
        .skip_while(|row| is_gap(row))
        .filter(|row| !row.is_empty());
    let first = spaces(rows.next().unwrap_or(&""));
    let message =
        "the spaces neither line up between cells nor fill the board; write . for an empty cell";
    rows.find(|row| spaces(row) != first)
        .map_or(Ok(()), |row| Err(Fault::said(row, message)))
}
