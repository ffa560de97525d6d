//! Guesses how many leading fields hold the board, when nothing says so.

use crate::read::row::{Hint, Problem, excerpt};
use crate::read::settings::Settings;
use crate::read::values::Values;
use noughts::internals::is_one_cell;

/// The board has a cell in each field, a row in each, or all of itself in one.
pub fn leading_fields(fields: &[&str], values: &Values) -> Result<usize, Problem> {
    let settings = &values.settings;
    let width = |index: usize| fields[index].chars().filter(|&c| c != '\u{fe0f}').count();
    let (row_width, rows) = match settings.rules.size() {
        Some((width, height)) if settings.by_column => (height, width),
        size => size.unwrap_or((width(0), width(0))),
    };
    let largest_square = fields.len().isqrt().pow(2).max(9);
    let count = match fields.len() {
        1 => return Ok(1),
        _ if is_one_cell(fields[0], &settings.symbols) || width(0) == 1 => {
            settings.cell_count().unwrap_or(largest_square)
        }
        len if len >= rows && [width(0), width(1)] == [row_width; 2] => rows,
        _ => 1,
    };
    if count < 9 || count > fields.len() {
        let mut first_few = fields.iter().take(64);
        return match first_few.position(|field| values.is_picture(field)) {
            Some(1..) => Err(Problem::new("the board is not the first field")),
            _ => Ok(count),
        };
    }
    // A first field unlike all the cells may be an index, if the field after them may be a cell.
    let (first, cells, labels) = (fields[0], &fields[1..count], &fields[count..]);
    let is_lone_blank = first.is_empty() && !cells.contains(&"") && settings.rules.size().is_none();
    let is_lone_number = is_number(first) && !cells.iter().any(|cell| is_number(cell));
    let allowed = if is_lone_blank || is_lone_number {
        0
    } else {
        labels.len()
    };
    check_labels(cells, labels, allowed, values).map(|()| count)
}

/// Refuses more than so many labels that look like the cells.
pub fn check_labels(
    cells: &[&str],
    labels: &[&str],
    allowed: usize,
    values: &Values,
) -> Result<(), Problem> {
    let has_numbers = cells.iter().any(|cell| is_number(cell));
    let is_mark = |label: &&str| !label.is_empty() && is_one_cell(label, &values.settings.symbols);
    let marks = labels.iter().map(|label| label.trim()).filter(is_mark);
    let extra = marks
        .filter(|mark| has_numbers || !is_number(mark))
        .nth(allowed);
    extra.map_or(Ok(()), |label| {
        let label = excerpt(label, 24);
        Err(format!("'{label}' may be a cell or a label").into())
    })
}

/// Whether two fields are cells of one kind. If a row starts so, its first field is not an index.
#[inline]
pub fn are_alike_cells(first: &str, second: &str, values: &Values) -> bool {
    let is_cell = |field: &str| {
        field.len() == 1 && field != " "
            || !field.trim().is_empty() && is_one_cell(field.trim(), &values.settings.symbols)
    };
    is_cell(first) && is_cell(second) && is_number(first) == is_number(second)
}

/// The fields that might hold a board, among the first few: any one, or a board's worth together.
pub fn where_else(fields: usize, settings: &Settings) -> Hint {
    let cells = settings.cell_count().unwrap_or(9);
    let lists = |first: usize| [first.to_string(), format!("{first}..{}", first + cells - 1)];
    Hint::Columns((1..=fields.min(16)).flat_map(lists).collect())
}

fn is_number(field: &str) -> bool {
    field.contains(|c: char| c.is_ascii_digit())
}
