//! Parses a board that is drawn with a row on each line.

use super::builder::PictureBuilder;
use super::fields::{Separator, content};
use super::symbols::{Settings, Symbol, Symbols};
use super::{dividers, labels, surround};
use crate::Rules;
use crate::text::error::{Cause, Fault, Result};
use crate::text::lines::{is_gap, lines};
use crate::text::size::Size;
use alloc::vec::Vec;

/// Room for the tallest board, with padding and a divider around every row.
const MAX_LINES: usize = 8 * Rules::MAX_SIDE;

/// Labels are an outer row or column that counts upwards, unless they could be cells.
pub fn read<'t>(text: &'t str, settings: &'t Settings) -> Result<PictureBuilder<'t>> {
    let lines = lines_of(text)?;
    let whole = from_lines(&lines, settings);
    if whole.as_ref().is_ok_and(PictureBuilder::is_all_cells) {
        return whole;
    }
    labels::read_inside(lines, &|lines| from_lines(lines, settings)).unwrap_or(whole)
}

/// The lines of a text, or the pieces of a lone line between slashes.
fn lines_of(text: &str) -> Result<Vec<&str>> {
    let all = lines(text).map(surround::outside_quote);
    let mut written = all.clone().filter(|line| !is_gap(line));
    let mut lines: Vec<&str> = match (written.next(), written.next()) {
        (Some(lone), None) if lone.contains('/') => {
            // In `X  / O /  X` the spaces are cells, and then the pieces are equally long.
            let is_even = (lone.split('/')).all(|piece| Some(piece.len()) == lone.find('/'));
            let is_spaced = !is_even && lone.matches('/').count() == lone.matches(" / ").count();
            let pieces = lone.split(if is_spaced { " / " } else { "/" });
            pieces.take(MAX_LINES + 1).collect()
        }
        _ => (all.skip_while(|line| line.is_empty()).take(MAX_LINES + 1)).collect(),
    };
    if let Some(line) = lines.get(MAX_LINES) {
        return Err(Fault::new(line, Cause::TooLarge));
    }
    while lines.pop_if(|line| line.is_empty()).is_some() {}
    Ok(lines)
}

/// Dashes may be a divider or empty cells. The reading that gives the expected shape wins.
fn from_lines<'t>(lines: &[&'t str], settings: &'t Settings) -> Result<PictureBuilder<'t>> {
    let (choices, likeliest) = dividers::choices_of_rows(lines, settings);
    let mut sheets = choices.iter().flat_map(|rows| from_rows(rows, settings));
    let fitting = sheets.find(PictureBuilder::fits);
    fitting.map_or_else(|| from_rows(&likeliest, settings), Ok)
}

fn from_rows<'t>(rows: &[&'t str], settings: &'t Settings) -> Result<PictureBuilder<'t>> {
    let mut builder = PictureBuilder::new(settings);
    let rows = dividers::unframed(rows, settings)?;
    let found = rows.iter().filter_map(|row| Separator::first_in(row)).min();
    if found.is_none() && spaces_are_cells(&rows, settings)? {
        rows.iter()
            .try_for_each(|row| builder.add_packed(row, row))?;
        return Ok(builder);
    }
    let is_row = |row: &&str| !is_gap(row);
    let ends = (rows.iter().position(is_row)).zip(rows.iter().rposition(is_row));
    let rows = ends.map_or(&[][..], |(first, last)| &rows[first..=last]);
    let are_doubled = dividers::are_doubled(rows);
    for &row in rows {
        if is_gap(row) {
            builder.gap.get_or_insert(row);
            continue;
        }
        let fields = found.unwrap_or(Separator::Spaces).split(row);
        let cells = fields.filter(|field| !(are_doubled && field.is_empty()));
        let mut cells = cells.map(|cell| content(cell).into());
        builder.add_list(row, rows.len() == 1, &mut cells)?;
    }
    Ok(builder)
}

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
