//! Parses a board that is drawn with a row on each line.

use super::builder::PictureBuilder;
use super::fields::{Separator, content};
use super::symbols::Settings;
use super::{dividers, labels, spaced, surround};
use crate::Rules;
use crate::text::error::{Cause, Fault, Result};
use crate::text::lines::{is_gap, lines};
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
    if found.is_none() && spaced::spaces_are_cells(&rows, settings)? {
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
