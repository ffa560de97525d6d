//! The start of a file: its titles and its header.

use super::input::{Input, Line, is_blank, is_fence};
use super::records;
use super::row::{MARKUP, Problem};
use super::settings::{Form, Format};
use super::table::{Dialect, Header, is_arff, is_cell_name, is_rule, read_arff_header};
use super::values::Values;
use noughts::internals::{is_one_cell, is_prose};
use noughts::text::Statements;
use std::collections::HashSet;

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

/// The last line that names the board, else the last with the row's number of fields, else the last
/// that looks like a header. Of adjacent such lines it is the first, as the rest are bad rows.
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
        let names = &header.names.list;
        let fits = header.names.list.len() == dialect.split(row).len();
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

// Whether a line above the first row is a title or a header: prose or names, with no board.

pub fn is_heading(line: &str, input: &mut Input<'_>, values: &Values) -> bool {
    let (whole, line) = (line, line.trim_start_matches(' '));
    let settings = &values.settings;
    if line.trim_start().starts_with(['{', '[', '(', '%']) {
        return line.starts_with('%') && !is_one_cell("%", &settings.symbols);
    }
    // This is SGF or JSON that has lost its start.
    if line.contains("];") || line.contains("\":") {
        return false;
    }
    let dialect = Dialect::of(line, settings.format).unwrap_or(Dialect::SPACES);
    let fields = dialect.names(line);
    if settings.form != Form::Marks {
        let numbers = fields.iter().map(|name| name.get(1..).unwrap_or(""));
        let count_from_zero = fields[0] == "0" && counts(fields.iter().map(String::as_str));
        // Looking at the next row delays this one's answer, so the other tests come first.
        let may_name_columns = fields.len() > 1 && (count_from_zero || counts(numbers.clone()));
        if may_name_columns && whole.starts_with(' ') && leaves_room_for_index(whole, input.peek())
        {
            return true;
        }
        // `m1,m2,m3` may be three moves. They are names only above a row of as many fields.
        if fields.len() > 2 && dialect != Dialect::SPACES && counts(numbers) {
            let is_for_moves = fields.iter().all(|name| name.starts_with(['m', 'M']));
            return is_for_moves || dialect.split(input.peek()).len() == fields.len();
        }
        // `0,1,2` may be three moves too, but is also how pandas names columns.
        if fields.len() > 2 && dialect != Dialect::SPACES && count_from_zero {
            return dialect.split(input.peek()).len() == fields.len();
        }
        let is_move = |text: &str| text.parse::<f64>().is_ok() || values.count_moves(text) > 0;
        let first_word = fields[0].split(' ').next().unwrap_or("");
        let may_be_picked = settings.columns.is_some() && !fields[0].is_empty();
        // `Opening: h8 i9` is not a title, but `id m1 m2` is a header.
        let has_moves = settings.form == Form::Moves
            && dialect == Dialect::SPACES
            && !line.contains("m1 m2")
            && (fields.windows(2).take(64))
                .any(|pair| pair.iter().all(|word| word.len() < 4 && is_move(word)));
        if has_moves
            || is_move(first_word)
            || (may_be_picked && fields.iter().any(|field| is_move(field)))
        {
            return false;
        }
    }
    // A board whose empty cells hold their numbers may start as `1,2,…,9`. The next row shows that.
    let mut numbers_its_cells = || {
        let numbers = Vec::from_iter(fields.iter().map(|name| name.parse::<usize>().ok()));
        let is_own =
            |(number, cell): &(_, String)| *number > Some(2) && *number == cell.parse().ok();
        settings.form == Form::Marks
            && numbers.iter().any(Option::is_some)
            && numbers
                .into_iter()
                .zip(dialect.split(input.peek()))
                .filter(is_own)
                .count()
                > 1
    };
    names_players(&fields, values)
        || is_prose(line, &settings.symbols)
        || (are_names(&fields, values) && !numbers_its_cells())
}

/// Whether a line is indented over a row that has a number in front, as pandas prints a header.
pub fn leaves_room_for_index(line: &str, row: &str) -> bool {
    let count = |text| Dialect::SPACES.split(text).len();
    line.starts_with(' ')
        && row.starts_with(|c: char| c.is_ascii_digit())
        && Dialect::of(line, None).is_none()
        && count(row) == count(line) + 1
}

/// The players' names may be in columns named `X` and `O`, which look like cells.
fn names_players(fields: &[String], values: &Values) -> bool {
    let is_player = |name: &&str| name.eq_ignore_ascii_case("x") || name.eq_ignore_ascii_case("o");
    let (players, others): (Vec<_>, Vec<_>) =
        fields.iter().map(String::as_str).partition(is_player);
    let others = others.join(",");
    matches!(players[..], [one, other] if one != other)
        && !others.trim_end_matches(',').contains(",,")
        && is_prose(others.trim_matches(','), &values.settings.symbols)
}

/// Names differ from one another, as `a,b,c` and `,0,1,2,3` do. Cells repeat.
fn are_names(fields: &[String], values: &Values) -> bool {
    let symbols = &values.settings.symbols;
    let named = fields.iter().map(String::as_str).filter(|f| !f.is_empty());
    let (numbers, names): (Vec<_>, Vec<_>) = named.partition(|f| f.parse::<usize>().is_ok());
    let cells = names
        .iter()
        .filter(|name| is_one_cell(name, symbols))
        .count();
    let is_name = |name: &&str| is_cell_name(name) || is_prose(name, symbols);
    let are_enough = match numbers.len() {
        0 => names.len() >= 3 && 2 * cells < names.len(),
        count if values.settings.form == Form::Marks => count > 3 && cells == 0,
        count => count > 1 || fields[0].is_empty(),
    };
    let differ = HashSet::<&&str>::from_iter(&names).len() == names.len();
    are_enough && differ && names.iter().all(is_name) && counts(numbers.into_iter())
}

/// Whether the texts are numbers that go up by one, from 0 or 1.
fn counts<'t>(numbers: impl Iterator<Item = &'t str> + Clone) -> bool {
    let is_own = |(own, text): (usize, &str)| text.parse() == Ok(own);
    (0..2).any(|first| (first..).zip(numbers.clone()).all(is_own))
}
