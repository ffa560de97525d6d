//! Classifies a drawing's lines as rows, padding, or dividers such as `--+--`.

use super::fields::{BARS, Separator, inside_bars};
use super::symbols::{Settings, Symbols};
use crate::text::error::{Fault, Remedy, Result};
use crate::text::lines::{is_gap, is_space};
use crate::text::size::Size;
use alloc::vec;
use alloc::vec::Vec;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Kind {
    Row,
    /// Dashes that could be a row of empty cells, but are unlike the other rows.
    Doubtful,
    Divider,
}

/// The candidate sets of rows, most literal first, and the likeliest of them. If there is only one
/// candidate, the list is empty.
pub fn choices_of_rows<'t>(
    lines: &[&'t str],
    settings: &Settings,
) -> (Vec<Vec<&'t str>>, Vec<&'t str>) {
    let kinds = classify(lines, &settings.symbols);
    let up_to = |most| {
        Vec::from_iter(
            kinds
                .iter()
                .filter(|line| line.1 <= most)
                .map(|line| line.0),
        )
    };
    let (rows, bands) = (up_to(Kind::Row), one_row_a_band(&kinds));
    let mut choices = vec![up_to(Kind::Doubtful), rows.clone()];
    choices.extend(bands.clone());
    // Markdown needs a header, so people leave one blank.
    if let [
        (header, Kind::Row),
        (_, Kind::Doubtful | Kind::Divider),
        ref body @ ..,
    ] = kinds[..]
        && body.iter().all(|line| line.1 == Kind::Row)
        && inside_bars(header).is_some()
        && !has_marks(header)
    {
        choices.push(rows[1..].to_vec());
    }
    choices.dedup();
    // Padding may make a square by chance, so only a given size can show that its lines are rows.
    let is_padded = bands.as_ref().is_some_and(|bands| bands.len() < rows.len());
    if choices.len() == 1 || (is_padded && settings.size.is_none()) {
        choices.clear();
    }
    (choices, bands.unwrap_or(rows))
}

fn classify<'t>(lines: &[&'t str], symbols: &Symbols) -> Vec<(&'t str, Kind)> {
    let written = || {
        lines
            .iter()
            .filter(|line| !is_gap(line) && !is_all_strokes(line))
    };
    let has_bars = lines.iter().any(|line| line.contains(BARS));
    let has_inner_bars = lines
        .iter()
        .any(|line| inside_bars(line).unwrap_or(line).contains(BARS));
    let are_apart = written().any(|line| line.trim().contains([' ', ',', ';', '\t']));
    let has_blank_cell =
        |line: &str| inside_bars(line).is_some_and(|cells| Separator::Bar.split(cells).any(is_gap));
    let empty_is_no_dash = !written().any(|line| line.contains(['-', '_']))
        && (written().any(|line| line.contains('.'))
            || lines.iter().any(|line| has_blank_cell(line)));
    let kind = |line: &str| {
        // In a drawing whose only bars are its frame, `|_ _ _|` is judged as if it had none.
        let unframed = inside_bars(line).filter(|_| !has_inner_bars);
        let strokes = unframed.unwrap_or(line);
        let is_unbroken = !strokes
            .trim()
            .contains(|c| is_space(c) || BARS.contains(&c));
        match (
            is_all_strokes(line) && has_marks(line),
            has_bars && unframed.is_none(),
        ) {
            (false, _) => Kind::Row,
            (true, true) if only_draws(line, symbols) => Kind::Divider,
            (true, false) if symbols.packed(strokes).any(|mark| mark.1.is_none()) => Kind::Divider,
            _ if empty_is_no_dash || (are_apart && is_unbroken) => Kind::Doubtful,
            _ => Kind::Row,
        }
    };
    lines.iter().map(|&line| (line, kind(line))).collect()
}

/// The rows of a drawing whose cells are several lines tall. A *band* is the lines between two
/// dividers. Each band is one row, so only its line with marks is kept:
///
/// ```text
///    |   |
///  X | O | X     kept
///    |   |
/// ---+---+---
/// ```
///
/// `None` if a band has marks on two lines, or the drawing is not divided in this way.
fn one_row_a_band<'t>(kinds: &[(&'t str, Kind)]) -> Option<Vec<&'t str>> {
    let bands = kinds.split(|line| line.1 != Kind::Row);
    let written = |band: &[(&'t str, Kind)]| {
        Vec::from_iter(band.iter().map(|line| line.0).filter(|line| !is_gap(line)))
    };
    let bands = Vec::from_iter(bands.map(written).filter(|band| !band.is_empty()));
    // Not every divider separates two rows. A frame encloses the whole board as one band, and
    // Markdown has one divider, below its first line. There a line such as `|   |   |` is a row of
    // empty cells, not padding. So it takes three bands, or two of equal height, to show padding.
    let is_grid = bands.len() > 2 || matches!(&bands[..], [a, b] if a.len() == b.len());
    let row_of = |band: &Vec<&'t str>| match Vec::from_iter(
        band.iter().filter(|line| has_marks(line)),
    )[..]
    {
        [] => Some(band[0]),
        [row] => Some(*row),
        _ => None,
    };
    bands
        .iter()
        .map(row_of)
        .collect::<Option<_>>()
        .filter(|_| is_grid)
}

/// Whether a line among barred rows is a divider. `-|-|-` is not: it is a row of empty cells.
fn only_draws(line: &str, symbols: &Symbols) -> bool {
    let is_mark = |field: &str| symbols.whole(field.trim()).is_some();
    is_all_strokes(line) && !(line.contains(BARS) && Separator::Bar.split(line).all(is_mark))
}

fn is_all_strokes(line: &str) -> bool {
    let is_stroke = |c| {
        is_space(c)
            || matches!(
                c,
                '-' | '_' | '=' | '+' | ':' | '|' | '–' | '—' | '\u{2500}'..='\u{257f}'
            )
    };
    !is_gap(line) && line.chars().all(is_stroke)
}

fn has_marks(line: &str) -> bool {
    line.contains(|c| !is_space(c) && !BARS.contains(&c))
}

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
