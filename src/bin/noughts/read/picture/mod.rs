//! One board as it was drawn or printed.

mod bars;
mod brackets;
mod dividers;
mod labels;
mod spaced;

use super::error::Result;
use super::fields::{Separator, check_quotes, content, inside_quotes, is_gap};
use super::options::Options;
use super::plain;
use super::sheet::{Drawing, MAX_SIDE, Sheet, too_large};
use super::size::Size;
use noughts::Board;

pub use brackets::holds_list;
pub use dividers::{is_all_strokes, only_draws};

/// Room for the tallest board, with padding and a divider around every row.
const MOST_LINES: usize = 8 * MAX_SIDE;

pub fn read(text: &str, options: &Options) -> Result<Drawing> {
    if let Some(drawing) = plain::packed(text, options) {
        return Ok(drawing);
    }
    // The library reads its own form many times faster.
    if options.marks.are_usual()
        && options.size.is_none_or(|size| size == Size::square(3))
        && let Ok(board) = text.parse::<Board>()
    {
        return Ok(Drawing::of(&board.cells(), 3));
    }
    // A program that keeps a board on one line may spell its line ends out.
    if text.contains("\\n") && options.marks.whole("\\").is_none() {
        return read(&text.replace("\\r\\n", "\n").replace("\\n", "\n"), options);
    }
    // A whole board may stand in quotes, as a JSON string or one spreadsheet cell does.
    let quoted =
        inside_quotes(text.trim()).filter(|inside| !inside.contains(['"', '\'', '”', '’']));
    let text = quoted.unwrap_or(text).trim_matches('\n');
    if holds_list(text) {
        return brackets::read(text, options)?.finish(text);
    }
    let lines = lines_of(text)?;
    let sheet = from_lines(&lines, options).or_else(|fault| {
        labels::read_without(&lines, |lines| from_lines(lines, options)).unwrap_or(Err(fault))
    });
    sheet?.finish(text)
}

/// The lines of a text, or the pieces of a lone line between slashes.
fn lines_of(text: &str) -> Result<Vec<&str>> {
    let mut written = text.split('\n').filter(|line| !is_gap(line));
    let (text, between) = match (written.next(), written.next()) {
        (Some(lone), None) if lone.contains('/') => {
            // In `X  / O /  X` the spaces are cells, and then the pieces are equally long.
            let first_length = lone.find('/');
            let is_even = lone
                .split('/')
                .all(|piece| Some(piece.len()) == first_length);
            let is_spaced = !is_even && lone.matches('/').count() == lone.matches(" / ").count();
            (lone, if is_spaced { " / " } else { "/" })
        }
        _ => (text, "\n"),
    };
    let lines = Vec::from_iter(text.split(between).take(MOST_LINES + 1));
    match lines.get(MOST_LINES) {
        Some(line) => Err(too_large(line)),
        None => Ok(lines),
    }
}

/// Takes the first choice of rows that makes a square, or the size that was given.
fn from_lines<'t>(lines: &[&'t str], options: &'t Options) -> Result<Sheet<'t>> {
    let (choices, likeliest) = dividers::choices_of_rows(lines, options);
    let mut sheets = choices
        .iter()
        .filter_map(|rows| from_rows(rows, options).ok());
    let fitting = sheets.find(Sheet::fits);
    let sheet = fitting.map_or_else(|| from_rows(&likeliest, options), Ok)?;
    sheet.meaning_of_numbers()?;
    Ok(sheet)
}

fn from_rows<'t>(rows: &[&'t str], options: &'t Options) -> Result<Sheet<'t>> {
    let mut sheet = Sheet::new(options);
    let rows = bars::unframed(rows, options)?;
    let found = rows.iter().filter_map(|row| Separator::first_in(row)).min();
    if found.is_none() && spaced::spaces_are_cells(&rows, options)? {
        rows.iter().try_for_each(|row| sheet.add_packed(row, row))?;
        return Ok(sheet);
    }
    let is_row = |row: &&str| !is_gap(row);
    let (first, last) = (rows.iter().position(is_row), rows.iter().rposition(is_row));
    let rows = first
        .zip(last)
        .map_or(&[][..], |(first, last)| &rows[first..=last]);
    let doubled = bars::are_doubled(rows);
    for &row in rows {
        if is_gap(row) {
            sheet.gap.get_or_insert(row);
            continue;
        }
        check_quotes(row)?;
        let fields = found.unwrap_or(Separator::Spaces).split(row);
        let cells = fields.filter(|field| !(doubled && field.is_empty()));
        sheet.add_list(row, rows.len() == 1, cells.map(content))?;
    }
    Ok(sheet)
}
