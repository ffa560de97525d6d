//! Telling words above the boards from a damaged board.

use super::alphabet::{Alphabet, Symbol};
use super::fields::{BARS, content, is_space};
use super::options::{Form, Options};
use std::collections::HashSet;

pub const FENCE: &str = "```";
/// A line is judged by its start, so that a huge one costs no memory.
const MOST_FIELDS: usize = 1 << 16;

/// The text below any titles of a single board.
pub fn skip<'t>(mut text: &'t str, marks: &Alphabet) -> &'t str {
    while let Some((first, rest)) = text.trim_start_matches('\n').split_once('\n') {
        let next = rest.split('\n').next().unwrap_or_default();
        let stands_apart = first.chars().count() != next.chars().count();
        if !(stands_apart && is_prose(first, marks)) || rest.trim_start_matches('\n').is_empty() {
            break;
        }
        text = rest;
    }
    text
}

/// Whether a line is mostly letters that are no marks.
fn is_prose(line: &str, marks: &Alphabet) -> bool {
    let words = line.split(|c: char| !c.is_alphanumeric());
    let words = words.filter(|word| word.chars().nth(1).is_some() && marks.whole(word).is_none());
    let is_foreign = |(text, symbol): &(&str, Option<Symbol>)| {
        symbol.is_none() && text.starts_with(char::is_alphabetic)
    };
    let foreign = words
        .flat_map(|word| marks.packed(word))
        .filter(is_foreign)
        .count();
    let symbols = || marks.packed(line).filter_map(|(_, symbol)| symbol);
    let own = || {
        symbols()
            .filter(|&symbol| symbol != Symbol::Blank && !symbol.is_number())
            .count()
    };
    let has_mark_field = || fields(line).any(|field| is_mark(field, marks));
    foreign >= 2
        && foreign > own()
        && !opens_list(line)
        && !has_mark_field()
        && !looks_like_board(line, marks)
}

/// Whether a line above the first of many boards, which is no board itself, is a title or header.
pub fn is_header(line: &str, options: &Options) -> bool {
    let marks = &options.marks;
    let names = Vec::from_iter(fields(line).filter(|field| !field.is_empty()));
    if options.form != Form::Marks {
        // pandas numbers its columns from 0, after a blank for the index.
        let is_numbered = line.starts_with(',')
            && (0..)
                .zip(&names)
                .all(|(index, name)| name.parse() == Ok(index));
        let starts_as_number = line
            .trim_start_matches([' ', '"', '-', '+', '[', '|'])
            .starts_with(|c: char| c.is_ascii_digit());
        return is_numbered
            || (!starts_as_number
                && names.iter().any(|name| name.contains(char::is_alphabetic))
                && !looks_like_board(line, marks));
    }
    // Names differ from one another, as `a,b,c` and `0,1,2,3,4,5,6` do. Cells repeat.
    let mark_fields = names.iter().filter(|name| is_mark(name, marks)).count();
    let are_names = 2 * mark_fields < names.len()
        && 2 * HashSet::<&&str>::from_iter(&names).len() > names.len() + mark_fields;
    let holds_board = opens_list(line) || names.iter().any(|name| looks_like_board(name, marks));
    are_names && !holds_board
}

/// Whether text is mostly marks, or has a board's length and hardly more kinds of symbol than a
/// board. A short name that ends in a number, such as `pos_10`, is neither.
pub fn looks_like_board(text: &str, marks: &Alphabet) -> bool {
    let symbols = marks
        .packed(text)
        .filter(|(text, _)| !text.contains(|c| is_space(c) || c == '/'));
    let (mut kinds, mut own, mut all) = (HashSet::new(), 0, 0);
    for (text, symbol) in symbols.take(MOST_FIELDS) {
        kinds.insert(text);
        (own, all) = (own + usize::from(symbol.is_some()), all + 1);
    }
    let is_name = all < 8
        && own < all
        && text.starts_with(char::is_alphabetic)
        && text.ends_with(|c: char| c.is_ascii_digit());
    (own >= 3 && 2 * own > all && !is_name) || (all >= 9 && kinds.len() <= 4)
}

/// Whether a line starts with a list, or leaves one open.
fn opens_list(line: &str) -> bool {
    line.trim_start().starts_with('[')
        || line.matches(['[', '(', '{']).count() > line.matches([']', ')', '}']).count()
}

fn is_mark(field: &str, marks: &Alphabet) -> bool {
    !field.is_empty() && marks.cell(field).is_some()
}

/// Cuts at every kind of separator, since a row's label may hold another kind than its cells use.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    let fields = line.split(|c| "\t;,".contains(c) || BARS.contains(&c));
    fields
        .take(MOST_FIELDS)
        .map(|field| content(field).trim_matches('"'))
}
