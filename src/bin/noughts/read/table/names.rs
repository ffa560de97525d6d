//! What a table's header says of where the board is.

use super::guess::is_whole_board;
use crate::read::fields::{Separator, content, inside_bars};
use crate::read::options::{Form, Options};
use crate::read::value;
use std::collections::BTreeMap;

/// Names that show a field to be no cell. So does a last word such as `id`.
const NO_CELL: [&str; 21] = [
    "", "#", "gameid", "idx", "no", "num", "row", "date", "time", "who", "player", "turn",
    "winner", "won", "result", "outcome", "status", "label", "class", "target", "score",
];

pub enum Header {
    None,
    /// It is cut into names once a row shows what the separator is.
    Line(String),
    Arff(Vec<String>),
}

impl Header {
    /// Several lines may stand above the boards: `Results`, then `id,board`, then `-,text`. A later
    /// one becomes the header unless it says less. A line with a separator says more than a title,
    /// and one that names the board says most.
    pub fn take_line(&mut self, line: &str, options: &Options) {
        let merit = |line: &str| {
            (
                Separator::first_in(line).is_some(),
                line_names_board(line, options),
            )
        };
        let is_better = match self {
            Header::None => true,
            Header::Line(kept) => merit(line) >= merit(kept),
            Header::Arff(_) => false,
        };
        if is_better {
            *self = Header::Line(line.into());
        }
    }

    /// Below a header that names the board, a line that starts as data does is a bad row.
    pub fn is_above_row(&self, line: &str, options: &Options) -> bool {
        let starts_as_data = line.starts_with(|c: char| c.is_ascii_digit() || ",;\t".contains(c));
        match self {
            Header::None => false,
            Header::Line(header) => {
                starts_as_data
                    && Separator::first_in(header).is_some()
                    && line_names_board(header, options)
            }
            Header::Arff(_) => true,
        }
    }

    /// Says whether the line is an ARFF comment or declaration.
    #[inline]
    pub fn take_arff(&mut self, line: &str, above_boards: bool) -> bool {
        if !line.starts_with(['%', '@']) || !(above_boards || matches!(self, Header::Arff(_))) {
            return false;
        }
        let (keyword, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (&keyword.to_lowercase()[..], &mut *self) {
            ("@relation", _) => *self = Header::Arff(Vec::new()),
            ("@attribute", Header::Arff(names)) => {
                let name = rest
                    .split(|c: char| c.is_whitespace() || c == '{')
                    .find(|word| !word.is_empty());
                names.push(content(name.unwrap_or_default()).into());
            }
            ("@data", _) => {}
            _ => return line.starts_with('%'),
        }
        true
    }

    /// The header's separator, if it cuts this row into as many fields.
    pub fn separator_of(&self, row: &str) -> Option<Separator> {
        let Header::Line(line) = self else {
            return None;
        };
        Separator::first_in(line)
            .filter(|separator| separator.split(line).count() == separator.split(row).count())
    }

    pub fn names(&self, separator: Separator, is_framed: bool) -> Vec<String> {
        match self {
            Header::None => Vec::new(),
            Header::Line(line) => {
                // numpy's `savetxt` writes its header as a comment.
                let line = line.strip_prefix("# ").unwrap_or(line);
                let line = inside_bars(line).filter(|_| is_framed).unwrap_or(line);
                separator
                    .split(line)
                    .map(|name| content(name).into())
                    .collect()
            }
            Header::Arff(names) => names.clone(),
        }
    }
}

pub enum Place {
    Exactly(Vec<usize>),
    Whole(usize, Form),
    /// The board comes first among these fields, taken in this order, and labels may follow it.
    FirstAmong(Vec<usize>),
}

pub fn place_of_board(
    names: &[String],
    fields: &[&str],
    options: &Options,
) -> Result<Place, String> {
    let in_file_order = Place::FirstAmong((0..fields.len()).collect());
    let Some(first_name) = names.first() else {
        return Ok(in_file_order);
    };
    let by_square = squares(names)
        .filter(|_| options.form == Form::Marks)
        .map(Place::Exactly);
    let cells = by_square.or_else(|| numbered(names, options).map(Place::FirstAmong));
    let place = match (value::by_name(names, options.form), cells) {
        (Some((column, form)), _) if form == options.form => Place::Whole(column, form),
        _ if options.form == Form::Marks
            && !is_no_cell(first_name)
            && is_whole_board(fields[0], options) =>
        {
            Place::Whole(0, Form::Marks)
        }
        (_, Some(cells)) => cells,
        (Some((column, form)), _) => Place::Whole(column, form),
        _ if names.len() == fields.len() && names.len() > 1 && is_no_cell(first_name) => {
            return without_labels(names, options);
        }
        _ if names.len() == fields.len() && matches!(options.form, Form::Moves { .. }) => {
            Place::Whole(0, options.form)
        }
        _ => return Ok(in_file_order),
    };
    let comes_first = match &place {
        Place::Whole(column, _) => *column == 0,
        Place::Exactly(columns) | Place::FirstAmong(columns) => {
            columns.iter().copied().eq(0..columns.len())
        }
    };
    match place {
        _ if names.len() == fields.len() => Ok(place),
        Place::Whole(0, form) if form != options.form => Ok(place),
        _ if comes_first => Ok(in_file_order),
        _ => Err(format!(
            "the header has {} fields, but this row has {}",
            names.len(),
            fields.len()
        )),
    }
}

/// Whether words are names of fields, and not just a title.
pub fn says_anything(names: &[String], options: &Options) -> bool {
    is_no_cell(&names[0]) || names_board(names, options)
}

fn line_names_board(line: &str, options: &Options) -> bool {
    let separator = Separator::first_in(line).unwrap_or(Separator::Spaces);
    names_board(&Header::Line(line.into()).names(separator, true), options)
}

fn names_board(names: &[String], options: &Options) -> bool {
    let names_cells = squares(names)
        .or_else(|| numbered(names, options))
        .is_some();
    names_cells || value::by_name(names, options.form).is_some()
}

fn is_no_cell(name: &str) -> bool {
    let name = name.to_lowercase();
    let last_word = name
        .rsplit([' ', '_', '-', '.', '#'])
        .next()
        .unwrap_or_default();
    name.starts_with("unnamed")
        || NO_CELL.contains(&&name[..])
        || ["id", "index", "number"].contains(&last_word)
}

/// The first field is no cell. The others are the board if, without the labels, they are one
/// field or exactly its cells.
fn without_labels(names: &[String], options: &Options) -> Result<Place, String> {
    let columns = Vec::from_iter((0..names.len()).filter(|&column| !is_no_cell(&names[column])));
    let cells = options
        .size
        .map_or(columns.len().isqrt().max(3).pow(2), |size| size.cells());
    if columns.len() == 1 || (columns.len() == cells && options.form == Form::Marks) {
        Ok(Place::Exactly(columns))
    } else {
        Err("the header shows that the first field is no cell, but not which are; name them with --columns".into())
    }
}

/// The fields named for the nine squares, such as `TL` or `top-left-square`, in cell order.
fn squares(names: &[String]) -> Option<Vec<usize>> {
    let initials = |name: &String| {
        let mut name = name
            .to_lowercase()
            .replace(|c: char| !c.is_alphabetic(), "")
            .replace("square", "");
        for (word, initial) in [
            ("top", "t"),
            ("bottom", "b"),
            ("left", "l"),
            ("right", "r"),
            ("middle", "m"),
            ("mid", "m"),
            ("center", "m"),
            ("centre", "m"),
            ("c", "m"),
        ] {
            name = name.replace(word, initial);
        }
        if name == "m" { "mm".into() } else { name }
    };
    let names = Vec::from_iter(names.iter().map(initials));
    let find = |square: &&str| names.iter().position(|name| name == square);
    ["tl", "tm", "tr", "ml", "mm", "mr", "bl", "bm", "br"]
        .iter()
        .map(find)
        .collect()
}

/// The fields whose names differ only in a number, such as `c0` or `pos_1`, or are single letters.
/// If the numbers leave no gap they give the order.
fn numbered(names: &[String], options: &Options) -> Option<Vec<usize>> {
    let mut groups: BTreeMap<String, Vec<(usize, usize)>> = BTreeMap::new();
    for (column, name) in names.iter().map(|name| name.to_lowercase()).enumerate() {
        let (digits, stem): (String, String) = name.chars().partition(char::is_ascii_digit);
        match (digits.parse(), name.as_bytes()) {
            (Ok(number), _) => groups.entry(stem + "0").or_default().push((number, column)),
            (_, &[letter @ b'a'..=b'z']) => groups
                .entry("a".into())
                .or_default()
                .push((letter.into(), column)),
            _ => {}
        }
    }
    let fewest = match options.form {
        Form::Marks => options.size.map_or(9, |size| size.cells()),
        Form::Moves { .. } => 2,
        Form::Code => return None,
    };
    let mut groups = Vec::from_iter(groups.into_values().filter(|group| group.len() >= fewest));
    let is_alone = groups.len() == 1;
    groups.retain(|group| is_alone || group[0].1 == 0);
    let mut group = groups.pop()?;
    let mut sorted = group.clone();
    sorted.sort_unstable();
    if sorted.windows(2).all(|pair| pair[1].0 - pair[0].0 == 1) {
        group = sorted;
    }
    let columns = group.iter().map(|&(_, column)| column);
    // With several groups, as in `a1` to `o15`, the others may be cells too.
    let others = (group.len()..names.len()).filter(|_| !is_alone);
    Some(columns.chain(others).collect())
}
