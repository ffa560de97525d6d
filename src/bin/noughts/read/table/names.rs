//! What a table's header says of where the board is.

use super::guess::is_whole_board;
use crate::read::options::{Form, Options};
use crate::read::value;
use std::collections::{BTreeMap, HashMap};

/// Names that show a field to be no cell. So does a last word such as `id`.
const NO_CELL: [&str; 21] = [
    "", "#", "gameid", "idx", "no", "num", "row", "date", "time", "who", "player", "turn",
    "winner", "won", "result", "outcome", "status", "label", "class", "target", "score",
];

#[derive(Clone)]
pub enum Place {
    Exactly(Vec<usize>),
    Whole(usize, Form),
    /// The board comes first among these fields, taken in this order, and labels may follow it.
    FirstAmong(Vec<usize>),
}

pub struct Names {
    pub list: Vec<String>,
    /// The first field that has each name, in lower case.
    columns: HashMap<String, usize>,
    /// The field that is named for a whole board.
    whole: Option<(usize, Form)>,
    /// The fields that are named for cells, and whether they are the first ones, in order.
    cells: Option<(Place, bool)>,
    starts_with_label: bool,
}

impl Names {
    pub fn new(list: Vec<String>, options: &Options) -> Names {
        let with = |place: fn(Vec<usize>) -> Place| {
            move |columns: Vec<usize>| {
                let come_first = columns.iter().copied().eq(0..columns.len());
                (place(columns), come_first)
            }
        };
        let by_square = squares(&list).filter(|_| options.form == Form::Marks);
        let by_number = || numbered(&list, options).map(with(Place::FirstAmong));
        let lower_case = list.iter().map(|name| name.to_lowercase());
        Names {
            columns: lower_case.zip(0..list.len()).rev().collect(),
            whole: value::by_name(&list, options.form),
            cells: by_square.map(with(Place::Exactly)).or_else(by_number),
            starts_with_label: list.first().is_some_and(|name| is_no_cell(name)),
            list,
        }
    }

    pub fn column(&self, name: &str) -> Option<usize> {
        self.columns.get(&name.to_lowercase()).copied()
    }

    pub fn name_board(&self) -> bool {
        self.cells.is_some() || self.whole.is_some()
    }

    /// Whether the words are names of fields, and not just a title.
    pub fn say_anything(&self) -> bool {
        self.starts_with_label || self.name_board()
    }

    pub fn misfit(&self, fields: usize) -> String {
        let names = self.list.len();
        format!("the header has {names} fields, but this row has {fields}")
    }

    /// A row with more or fewer fields than there are names can be read only if its board is first.
    pub fn place_of_board(&self, fields: &[&str], options: &Options) -> Result<Place, String> {
        let in_file_order = || Ok(Place::FirstAmong((0..fields.len()).collect()));
        let fits = self.list.len() == fields.len();
        let whole = |column, form| match column {
            _ if fits => Ok(Place::Whole(column, form)),
            0 if form != options.form => Ok(Place::Whole(column, form)),
            0 => in_file_order(),
            _ => Err(self.misfit(fields.len())),
        };
        match (self.whole, &self.cells) {
            _ if self.list.is_empty() => in_file_order(),
            (Some((column, form)), _) if form == options.form => whole(column, form),
            _ if options.form == Form::Marks
                && !self.starts_with_label
                && is_whole_board(fields[0], options) =>
            {
                whole(0, Form::Marks)
            }
            (_, Some((cells, _))) if fits => Ok(cells.clone()),
            (_, Some((_, true))) => in_file_order(),
            (_, Some((_, false))) => Err(self.misfit(fields.len())),
            (Some((column, form)), _) => whole(column, form),
            _ if fits && fields.len() > 1 && self.starts_with_label => {
                without_labels(&self.list, options)
            }
            _ if fits && matches!(options.form, Form::Moves { .. }) => whole(0, options.form),
            _ => in_file_order(),
        }
    }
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
