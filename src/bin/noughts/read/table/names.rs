//! What a table's header says of its fields.

use crate::read::row::excerpt;
use crate::read::settings::{Form, Settings};
use std::collections::{BTreeMap, HashMap};

/// Names that show a field to be no cell. So does a last word such as `id`.
const LABELS: [&str; 21] = [
    "", "#", "gameid", "idx", "no", "num", "row", "date", "time", "who", "player", "turn",
    "winner", "won", "result", "outcome", "status", "label", "class", "target", "score",
];
const SQUARES: [&str; 9] = ["tl", "tm", "tr", "ml", "mm", "mr", "bl", "bm", "br"];

pub struct Names {
    pub list: Vec<String>,
    /// The first field that has each name, in lower case.
    columns: HashMap<String, usize>,
    /// The field that is named for a whole board.
    pub whole: Option<(usize, Form)>,
    /// The fields that are named for cells or moves, in order. Labels may follow them.
    pub parts: Option<Vec<usize>>,
}

impl Names {
    pub fn new(mut list: Vec<String>, settings: &Settings) -> Names {
        // numpy's `savetxt` writes its header as a comment.
        if let Some(name) = list.first().and_then(|first| first.strip_prefix("# ")) {
            list[0] = name.into();
        }
        let lower_case = list.iter().map(|name| name.to_lowercase());
        let by_square = squares(&list).filter(|_| settings.form == Form::Marks);
        let columns: HashMap<_, _> = lower_case.zip(0..list.len()).rev().collect();
        Names {
            whole: settings.find_board(|name| columns.get(name).copied()),
            columns,
            parts: by_square.or_else(|| numbered(&list, settings)),
            list,
        }
    }

    pub fn name_board(&self, settings: &Settings) -> bool {
        let mut listed = settings
            .columns
            .iter()
            .flat_map(|list| list.split([',', '.']));
        let is_own =
            |word: &str| word.starts_with(char::is_alphabetic) && self.column(word).is_some();
        self.whole.is_some() || self.parts.is_some() || listed.any(is_own)
    }

    pub fn may_have_board_first(&self) -> bool {
        let is_in_order = |parts: &Vec<usize>| parts.iter().copied().eq(0..parts.len());
        let is_first = self.whole.map(|(column, _)| column == 0);
        is_first.unwrap_or_else(|| self.parts.as_ref().is_none_or(is_in_order))
    }

    /// If a cell's column is missing, the label after the cells must not stand in for it.
    pub fn check_are_cells(&self, columns: &[usize]) -> Result<(), String> {
        let mut names = columns.iter().map(|&column| &self.list[column]);
        let is_cell = |name: &&String| is_cell_name(name) || name.ends_with(char::is_numeric);
        let are_cells = 2 * names.clone().filter(is_cell).count() > columns.len();
        let odd =
            names.find(|name| !name.is_empty() && (is_label(name) || are_cells && !is_cell(name)));
        odd.map_or(Ok(()), |name| {
            let name = excerpt(name, 24);
            Err(format!(
                "the header has too few cells, unless '{name}' is one; give --columns"
            ))
        })
    }

    fn column(&self, name: &str) -> Option<usize> {
        self.columns.get(&name.to_lowercase()).copied()
    }

    /// A field with no name of its own is known by its position.
    pub fn key(&self, column: usize, fields: usize) -> String {
        let name = self.list.get(column).filter(|name| {
            self.list.len() == fields && !name.is_empty() && self.column(name) == Some(column)
        });
        name.cloned().unwrap_or((column + 1).to_string())
    }

    pub fn misfit(&self, fields: usize) -> String {
        let names = self.list.len();
        format!("the header has {names} fields, but this row has {fields}")
    }

    /// The fields that `--columns` or `--keep` lists, in a row of so many.
    pub fn resolve(&self, option: &str, list: &str, fields: usize) -> Result<Vec<usize>, String> {
        let find = |word: &str| match (word.trim().parse::<usize>(), self.column(word.trim())) {
            (Ok(position), _) if (1..=fields).contains(&position) => Ok(position - 1),
            (Ok(position), _) => Err(format!(
                "{option} has {position}, but this row's fields run from 1 to {fields}"
            )),
            (_, Some(column)) if self.list.len() == fields => Ok(column),
            (_, Some(_)) => Err(self.misfit(fields)),
            (_, None) => Err(format!(
                "{option} has '{}', but no header names it",
                excerpt(word, 24)
            )),
        };
        let (mut columns, mut is_listed) = (Vec::new(), vec![false; fields]);
        for range in list.split(',') {
            let (first, last) = range.split_once("..").unwrap_or((range, range));
            let (first, last) = (find(first)?, find(last)?);
            for column in (first..=last).chain((last..=first).rev().filter(|_| last < first)) {
                if std::mem::replace(&mut is_listed[column], true) {
                    return Err(format!("{option} has field {} twice", column + 1));
                }
                columns.push(column);
            }
        }
        Ok(columns)
    }
}

pub fn is_label(name: &str) -> bool {
    let name = name.to_lowercase();
    let last_word = name
        .rsplit([' ', '_', '-', '.', '#'])
        .next()
        .unwrap_or_default();
    name.starts_with("unnamed")
        || LABELS.contains(&&name[..])
        || ["id", "index", "number"].contains(&last_word)
}

/// Such as `a`, `c0`, `pos_1` or `TL`.
pub fn is_cell_name(name: &str) -> bool {
    let is_numbered = name.ends_with(|c: char| c.is_ascii_digit()) && !name.contains(['/', ' ']);
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && (name.len() == 1
            || (is_numbered && name.len() < 9)
            || SQUARES.contains(&&initials(name)[..]))
}

/// `top-left-square` and `TL` are both `tl`.
fn initials(name: &str) -> String {
    let mut name = name
        .to_lowercase()
        .replace(|c: char| !c.is_alphabetic(), "")
        .replace("square", "");
    for word in [
        "top", "bottom", "left", "right", "middle", "mid", "center", "centre",
    ] {
        name = name.replace(word, &word[..1]);
    }
    match &name.replace('c', "m")[..] {
        "m" => "mm".into(),
        name => name.into(),
    }
}

/// The fields named for the nine squares, in cell order.
fn squares(names: &[String]) -> Option<Vec<usize>> {
    let names = Vec::from_iter(names.iter().map(|name| initials(name)));
    let find = |square: &&str| names.iter().position(|name| name == square);
    SQUARES.iter().map(find).collect()
}

/// The fields whose names differ only in a number, such as `c0` or `pos_1`, or are single letters.
/// If the numbers leave no gap they give the order.
fn numbered(names: &[String], settings: &Settings) -> Option<Vec<usize>> {
    let mut groups: BTreeMap<String, Vec<(usize, usize)>> = BTreeMap::new();
    for (column, name) in names.iter().map(|name| name.to_lowercase()).enumerate() {
        let (digits, stem): (String, String) = name.chars().partition(char::is_ascii_digit);
        let (stem, number) = match (digits.parse(), name.as_bytes()) {
            (Ok(number), _) => (stem + "0", number),
            (_, &[letter @ b'a'..=b'z']) => ("a".into(), letter.into()),
            _ => continue,
        };
        groups.entry(stem).or_default().push((number, column));
    }
    let fewest = match settings.form {
        Form::Marks => settings.cell_count().unwrap_or(9),
        Form::Moves => 2,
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
    let others = (0..names.len()).filter(|&column| !is_alone && column >= group.len());
    Some(columns.chain(others).collect())
}
