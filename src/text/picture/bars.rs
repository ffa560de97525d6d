//! Detects bars that do not separate cells: a frame, or the second of a pair.

use super::fields::{BARS, Separator, inside_bars};
use super::symbols::Settings;
use crate::text::error::{Fault, Remedy, Result};
use crate::text::lines::{is_gap, is_space};
use crate::text::size::Size;
use alloc::vec::Vec;

/// Bars at both ends of every row are a frame, unless the outer columns are just empty.
pub fn unframed<'t>(lines: &[&'t str], settings: &Settings) -> Result<Vec<&'t str>> {
    let rows = Vec::from_iter(lines.iter().copied().filter(|line| !is_gap(line)));
    let inside: Option<Vec<_>> = rows.iter().map(|row| inside_bars(row)).collect();
    let (Some(inside), Some(&first)) = (inside, rows.first()) else {
        return Ok(lines.to_vec());
    };
    let (width, height) = (Separator::Bar.split(first).count(), rows.len());
    let wanted = settings.size;
    let fits = |width| Size::new(width, height).fitted(wanted).is_some();
    let is_one_mark = |row: &&str| settings.symbols.whole(row.trim()).is_some();
    let starts_with_bar = first.starts_with(BARS);
    // Cells with spaces around them would have spaces outside the outer bars too.
    let is_padded = first.trim().contains(is_space);
    let is_frame = match (fits(width - 2), fits(width)) {
        // `| X O . |` has no other bars, so these do not separate cells.
        _ if width == 3 && !inside.iter().all(is_one_mark) => true,
        _ if are_doubled(&rows) => true,
        _ if outer_fields_are_cells(first) => false,
        (true, _) => true,
        (_, true) if wanted.is_some() || !starts_with_bar || width == 3 || height == 1 => false,
        (_, true) if is_padded => true,
        (_, false) if wanted.is_some() || starts_with_bar => true,
        _ => {
            let doubt = "has outer bars that may be a frame, or may border empty cells";
            return Err(Fault::unclear(first, doubt, Remedy::Size));
        }
    };
    let unframe = |&line| inside_bars(line).filter(|_| is_frame).unwrap_or(line);
    Ok(lines.iter().map(unframe).collect())
}

/// Whether the spaces outside the outer bars are as wide as every cell.
fn outer_fields_are_cells(row: &str) -> bool {
    let mut widths = row.split(BARS).map(|field| field.chars().count());
    widths
        .next()
        .is_some_and(|first| first > 1 && widths.all(|width| width == first))
}

/// Whether each cell has bars of its own, as in `| X || O ||   |`. In `X||O` they enclose a cell.
pub fn are_doubled(rows: &[&str]) -> bool {
    let is_doubled = |row: &&str| {
        let mut cells = row.trim_matches('|').split("||");
        cells.clone().nth(2).is_some() && cells.all(|cell| !cell.is_empty() && !cell.contains('|'))
    };
    rows.iter().all(is_doubled) && rows.iter().any(|row| row.contains(is_space))
}
