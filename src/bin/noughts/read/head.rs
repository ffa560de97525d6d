//! The start of a file: its titles and its header.

use super::heading::{is_heading, leaves_room_for_index};
use super::input::{Input, Line};
use super::lines::{is_blank, is_fence};
use super::records;
use super::row::{MARKUP, Problem};
use super::settings::Format;
use super::table::{Dialect, Header, is_arff, is_rule, read_arff_header};
use super::values::Values;
use noughts::text::Statements;

const MAX_BYTES_ABOVE: usize = 4 << 20;
const MAX_LINES_ABOVE: usize = 1_000;

#[derive(Default)]
pub struct Head {
    /// The lines that are worth a note.
    pub titles: Vec<Line>,
    pub header: Option<Header>,
    /// Those lines again, to put above a row that is to be read a second time.
    pub text: String,
}

/// Consumes the lines above the first row.
pub fn read(input: &mut Input<'_>, values: &Values) -> Head {
    let format = values.settings.format;
    let (mut above, mut bytes, mut row) = (Vec::<Line>::new(), 0, None);
    // Each drawn board has its own title, and its labels look like a header.
    while let Some(line) = (format != Some(Format::Pictures))
        .then(|| input.next_line())
        .flatten()
    {
        let text = &line.text;
        if is_arff(text) || format == Some(Format::Arff) {
            input.put_back([line]);
            let (header, text) = read_arff_header(input, &values.settings);
            return Head {
                titles: Vec::new(),
                header: Some(header),
                text,
            };
        }
        let start = text.trim_start().get(..5).unwrap_or_default();
        if ["<!doc", "<html", "<?xml"]
            .iter()
            .any(|known| known.eq_ignore_ascii_case(start))
        {
            input.fail(Problem::new(MARKUP).below(line.number));
            return Head::default();
        }
        // Dashes just below a Markdown header are its divider, and not an empty board.
        let is_divider = text.contains('-') && text.chars().all(|c| "|-: ".contains(c));
        let is_below_bars = above.last().is_some_and(|last| last.text.contains('|'));
        if text.is_empty() || is_fence(text) || is_rule(text) || (is_divider && is_below_bars) {
            continue;
        }
        if records::starts_one(text) || !(is_blank(text) || is_heading(text, input, values)) {
            row = Some(line);
            break;
        }
        bytes += text.len();
        if bytes > MAX_BYTES_ABOVE || above.len() == MAX_LINES_ABOVE {
            let limit = "no board so far, and the lines above the first row are over the limit of 1000, or 4 MiB";
            input.fail(
                Problem::new(limit)
                    .and("reading stops here")
                    .below(line.number),
            );
            return Head::default();
        }
        above.push(line);
    }
    let row = row.or_else(|| above.pop_if(|line| is_blank(&line.text)));
    let has_fields = !matches!(format, Some(Format::Lines | Format::Json | Format::Jsonl));
    let found = has_fields
        .then(|| header(&above, row.as_ref().map_or("", |row| &row.text), values))
        .flatten();
    // Blank rows below the last title may be empty boards. Below the header, all lines are rows.
    let (index, header) = found.unzip();
    let last_title = index.or(above.iter().rposition(|line| !is_blank(&line.text)));
    input.put_back(row);
    input.put_back(above.split_off(last_title.map_or(0, |last| last + 1)));
    above.retain(|line| !is_blank(&line.text));
    let text = above.iter().flat_map(|line| [&line.text, "\n"]).collect();
    Head {
        titles: above,
        header,
        text,
    }
}

/// The last line that names the board, or else the last with as many fields as the row, or else the last that
/// looks like a header. Of several such lines together it is the first, since the others are bad rows.
fn header(above: &[Line], row: &str, values: &Values) -> Option<(usize, Header)> {
    let (settings, mut found, mut best, mut last) = (&values.settings, None, 0, 0);
    for (index, line) in above.iter().enumerate() {
        let dialect = Dialect::of(&line.text, settings.format).unwrap_or(Dialect::SPACES);
        let is_spaced = dialect == Dialect::SPACES;
        let mut header = Header::new(&line.text, dialect, settings);
        if is_spaced && header.names.name_board(settings) && leaves_room_for_index(&line.text, row)
        {
            let names = [vec![String::new()], header.names.list].concat();
            header = Header::of_names(names, dialect, settings);
        }
        let (names, fits) = (
            &header.names.list,
            header.names.list.len() == dialect.split(row).len(),
        );
        // A title's words are not column names, even if one of them is `board`.
        let has_cell_names = names.len() >= 9 && header.names.parts.is_some();
        if is_spaced
            && names.len() > 1
            && !has_cell_names
            && !names[0].is_empty()
            && (!fits || names.len() < 9 && values.is_picture(row))
        {
            continue;
        }
        let mut stated = Statements::default();
        let is_statement = stated.add_caption(&line.text, &settings.symbols).is_ok()
            && stated != Statements::default();
        let may_be_header = !is_statement
            && names.iter().skip(1).any(|name| !name.is_empty())
            && (!is_spaced || settings.picks_fields());
        let merit = match header.names.name_board(settings) {
            false if !may_be_header || !(fits || header.is_sure || index + 1 == above.len()) => {
                continue;
            }
            names_board => 1 + 2 * u8::from(names_board) + u8::from(may_be_header && fits),
        };
        if merit > best || (merit == best && last + 1 < line.number) {
            found = Some((index, header));
        }
        if merit >= best {
            (best, last) = (merit, line.number);
        }
    }
    found
}
