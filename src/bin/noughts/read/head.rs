//! The start of a file: its titles, its header, and the format that its first row shows.

use super::heading::is_heading;
use super::input::{Input, Line};
use super::json;
use super::plain::{is_blank, is_fence};
use super::settings::{Form, Format};
use super::table::{Dialect, Names, is_arff, is_rule};
use super::values::Values;
use noughts::text::{Notation, RecordReader};

/// A line below this much is a row, whatever it looks like.
const MOST_BYTES_ABOVE: usize = 4 << 20;
const MOST_LINES_ABOVE: usize = 1_000;

pub enum Body {
    /// One record that takes several lines.
    Whole,
    Lines,
    Json,
    Jsonl,
    Arff,
    /// With the header's names, if it has one.
    Table(Dialect, Vec<String>),
}

/// Takes the lines above the first row, and gives those that are worth a note.
pub fn read(input: &mut Input<'_>, values: &Values) -> (Vec<Line>, Body) {
    let (mut above, mut bytes, mut row) = (Vec::<Line>::new(), 0, None);
    while let Some(line) = input.next_line() {
        let text = &line.text;
        if is_arff(text) || values.settings.format == Some(Format::Arff) {
            input.put_back([line]);
            return (Vec::new(), Body::Arff);
        }
        // Dashes just below a Markdown header are its divider, and no empty board.
        let is_divider = text.contains('-') && text.chars().all(|c| "|-: ".contains(c));
        let is_below_bars = above.last().is_some_and(|last| last.text.contains('|'));
        if text.is_empty() || is_fence(text) || is_rule(text) || (is_divider && is_below_bars) {
            continue;
        }
        bytes += text.len();
        let is_full = bytes > MOST_BYTES_ABOVE || above.len() == MOST_LINES_ABOVE;
        if is_full || starts_whole(text) || !(is_blank(text) || is_heading(text, input, values)) {
            row = Some(line);
            break;
        }
        above.push(line);
    }
    let row = row.or_else(|| above.pop_if(|line| is_blank(&line.text)));
    let text = row.as_ref().map_or("", |row| &row.text);
    // Blank rows below the last title may be empty boards. Below the header, all lines are rows.
    let mut titles = above.iter().rposition(|line| !is_blank(&line.text));
    let body = match values.settings.format.or(json::format_of(text, values)) {
        Some(Format::Lines) => Body::Lines,
        Some(Format::Json) => Body::Json,
        Some(Format::Jsonl) => Body::Jsonl,
        None if starts_whole(text) => Body::Whole,
        _ => match header(&above, text, values) {
            Some((index, dialect, names)) => {
                titles = Some(index);
                table_or_lines(
                    text,
                    Some(dialect).filter(|_| names.len() > 1),
                    names,
                    values,
                )
            }
            None => table_or_lines(text, None, Vec::new(), values),
        },
    };
    input.put_back(row);
    input.put_back(above.split_off(titles.map_or(0, |last| last + 1)));
    above.retain(|line| !is_blank(&line.text));
    (above, body)
}

/// The last line that names the board, or else the last with as many fields as the row. Of several
/// such lines together it is the first, since the others are bad rows.
fn header(above: &[Line], row: &str, values: &Values) -> Option<(usize, Dialect, Vec<String>)> {
    let (settings, mut found, mut best, mut last) = (&values.settings, None, 1, 0);
    for (index, line) in above.iter().enumerate() {
        let dialect = Dialect::of(&line.text, settings.format).unwrap_or(Dialect::SPACES);
        let (names, is_spaced) = (dialect.split(&line.text), dialect == Dialect::SPACES);
        let fits = names.len() == dialect.split(row).len();
        // A title's words are no names, even if one of them is `board`.
        if is_spaced && names.len() > 1 && (!fits || names.len() < 9 && values.is_picture(row)) {
            continue;
        }
        let has_names = names.iter().skip(1).any(|name| !name.is_empty());
        let is_likely = fits && has_names && (!is_spaced || settings.picks_fields());
        let names_board = Names::new(names.clone(), settings).name_board(settings);
        let merit = 2 * u8::from(names_board) + u8::from(is_likely);
        if merit > best || (merit == best && (found.is_none() || last + 1 < line.number)) {
            found = Some((index, dialect, names));
        }
        if merit >= best {
            (best, last) = (merit, line.number);
        }
    }
    found
}

/// Where no header gives the dialect, the row may have fields, or be one board from end to end.
fn table_or_lines(row: &str, given: Option<Dialect>, names: Vec<String>, values: &Values) -> Body {
    let settings = &values.settings;
    let dialect = given.or(Dialect::of(row, settings.format));
    let dialect = dialect.unwrap_or(Dialect::SPACES);
    let fields = dialect.split(row);
    let is_plain = |(notation, _)| matches!(notation, Notation::Cells | Notation::Columns);
    let has_fields = match settings.form {
        _ if given.is_some() || settings.format.is_some() || settings.picks_fields() => true,
        _ if row.starts_with('"') => true,
        _ if fields.len() < 2 => false,
        _ if fields[0].contains(['[', '(', '{']) || row.contains("= [") => false,
        Form::Moves if !values.survey(row).is_none_or(is_plain) => false,
        Form::Moves => row.starts_with('|') || values.count_moves(&fields[0]) > 1,
        // Among nothing but capitals, a wide gap is more likely to be empty cells.
        Form::Marks if dialect == Dialect::SPACES => {
            let are_capitals = row.chars().all(|c| c == ' ' || c.is_uppercase());
            !(values.is_picture(row) || are_capitals && row.contains("  "))
        }
        Form::Marks | Form::Code => true,
    };
    match has_fields {
        true => Body::Table(dialect, names),
        false => Body::Lines,
    }
}

fn starts_whole(row: &str) -> bool {
    match row.trim().strip_prefix("(;") {
        Some(rest) => !rest.ends_with(')'),
        None => RecordReader::stated_size(row).is_some(),
    }
}
