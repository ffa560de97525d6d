//! What a table's header says of its fields.

use super::dialect::Dialect;
use crate::read::row::excerpt;
use crate::read::settings::{Form, Settings};
use crate::read::values::holds_marks;
use noughts::text::Statements;
use std::collections::{BTreeMap, HashMap};

/// Names which show that a field is not a cell. A last word such as `id` does too.
const LABELS: [&str; 21] = [
    "", "#", "gameid", "idx", "no", "num", "row", "date", "time", "who", "player", "turn",
    "winner", "won", "result", "outcome", "status", "label", "class", "target", "score",
];
const SQUARES: [&str; 9] = ["tl", "tm", "tr", "ml", "mm", "mr", "bl", "bm", "br"];

pub struct Header {
    pub names: Names,
    pub dialect: Dialect,
    /// Whether a space follows each separator.
    pub is_padded: bool,
    /// Whether it is certainly a header, and not a title with a comma in it.
    pub is_sure: bool,
}

impl Header {
    pub fn new(line: &str, dialect: Dialect, settings: &Settings) -> Header {
        let mut later = line
            .trim_end()
            .split(|c| dialect.parts_fields_at(c))
            .skip(1);
        Header {
            is_padded: later.all(|name| name.is_empty() || name.starts_with(' ')),
            ..Header::of_names(dialect.names(line), dialect, settings)
        }
    }

    pub fn of_names(list: Vec<String>, dialect: Dialect, settings: &Settings) -> Header {
        let are_words = list
            .iter()
            .skip(1)
            .all(|name| !name.contains(' ') && !name.starts_with(|c: char| c.is_ascii_digit()));
        let has_known_name = list.first().is_some_and(|name| is_label(name))
            || list.iter().any(|name| Statements::is_name(name));
        let is_wide = list.iter().filter(|name| !name.is_empty()).count() >= 9;
        let names = Names::new(list, settings);
        let is_sure = is_wide || (are_words && has_known_name) || names.name_board(settings);
        Header {
            is_sure: dialect.is_arff || (is_sure && names.list.len() > 1),
            names,
            dialect,
            is_padded: false,
        }
    }

    /// Whether a line is a row of this header's table.
    #[inline]
    pub fn is_above(&self, row: &str) -> bool {
        self.is_sure
            || (self.names.list.len() > 1
                && self.dialect.count_fields(row) == self.names.list.len())
    }

    pub fn applies_to(&self, fields: usize) -> bool {
        self.is_sure || fields == self.names.list.len()
    }
}

pub struct Names {
    pub list: Vec<String>,
    /// The first field that has each name, in lower case.
    columns: HashMap<String, usize>,
    /// The field that is named for a whole board.
    pub whole: Option<(usize, Form)>,
    /// The fields that are named for cells or moves, in order. Labels may follow them.
    pub parts: Option<Vec<usize>>,
    notable: Vec<usize>,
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
        let is_notable = |name: &str| Statements::is_name(name) || holds_marks(name);
        Names {
            notable: (0..list.len())
                .filter(|&column| is_notable(&list[column]))
                .collect(),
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

    /// Whether a row has a field for each name. Blanks at the end of either do not count, nor do
    /// the last moves of a short game.
    pub fn fit(&self, row: &[&str], form: Form) -> bool {
        let is_move = |column| {
            form == Form::Moves
                && self
                    .parts
                    .as_ref()
                    .is_some_and(|parts| parts.contains(&column))
        };
        let lacks_none = (row.len()..self.list.len())
            .all(|column| self.list[column].is_empty() || is_move(column));
        !self.list.is_empty()
            && lacks_none
            && row
                .iter()
                .skip(self.list.len())
                .all(|field| field.trim().is_empty())
    }

    /// The fields that may say something of the game, with their names in lower case.
    pub fn notable(&self) -> impl Iterator<Item = (usize, String)> {
        self.notable
            .iter()
            .map(|&column| (column, self.list[column].to_lowercase()))
    }

    /// If a cell's column is missing, the label after the cells must not stand in for it.
    pub fn check_are_cells(&self, columns: &[usize]) -> Result<(), String> {
        let mut names = columns.iter().filter_map(|&column| self.list.get(column));
        let is_cell = |name: &&String| is_cell_name(name) || name.ends_with(char::is_numeric);
        let are_cells = 2 * names.clone().filter(is_cell).count() > columns.len();
        let odd =
            names.find(|name| !name.is_empty() && (is_label(name) || are_cells && !is_cell(name)));
        odd.map_or(Ok(()), |name| {
            let name = excerpt(name, 24);
            Err(format!(
                "the header has too few cells, unless '{name}' is one"
            ))
        })
    }

    pub fn column(&self, name: &str) -> Option<usize> {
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

/// Whether a name is like `a`, `c0`, `pos_1` or `TL`.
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
    // A letter that does not follow another in the alphabet is a name, such as `k`, `X` or `O`.
    if let Some(group) = groups.get_mut("a") {
        let letters = group
            .iter()
            .fold(1_u128 << (b'a' - 1), |set, (letter, _)| set | 1 << letter);
        group.retain(|(letter, _)| letters >> (letter - 1) & 1 == 1);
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
