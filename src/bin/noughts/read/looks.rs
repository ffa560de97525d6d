//! What a line looks like, by itself. `heading` weighs this evidence.

use super::alphabet::{Alphabet, Symbol};
use super::fields::{BARS, content, is_space};
use super::moves::{is_lettered, letter_and_number, lettered_pieces};
use super::options::{Form, Options};
use std::collections::HashSet;

/// A line is judged by its start, so that a huge one costs no memory.
const MOST_FIELDS: usize = 1 << 16;

#[inline]
pub fn like_blank_row(line: &str) -> bool {
    line.chars()
        .all(|c| c.is_whitespace() || matches!(c, '"' | ',' | ';') || BARS.contains(&c))
}

/// Whether a line starts with a date, or has more kinds of letter than a mistaken board would.
pub fn like_note(line: &str, marks: &Alphabet) -> bool {
    let has_year = line.split_once(['-', '/', '.']).is_some_and(|(year, _)| {
        year.len() == 4 && year.parse().is_ok_and(|year| (1900..2100).contains(&year))
    });
    let foreign = marks
        .packed(line)
        .take(MOST_FIELDS)
        .filter(|(text, symbol)| symbol.is_none() && text.starts_with(char::is_alphabetic));
    has_year || HashSet::<_>::from_iter(foreign.map(|(text, _)| text)).len() >= 3
}

/// Whether moves are expected, and most words of the line are such as `h8`.
pub fn like_lettered_moves(line: &str, options: &Options) -> bool {
    let pieces = lettered_pieces(line).take(MOST_FIELDS);
    matches!(options.form, Form::Moves { .. })
        && 2 * pieces.clone().filter(|piece| is_lettered(piece)).count() > pieces.count()
}

/// Whether two or more words have a letter and a number, and count as `m1,m2,m3` do.
pub fn like_counted_names(line: &str) -> bool {
    let mut names = fields(line).filter_map(letter_and_number).peekable();
    let Some((letter, first @ 0..=1)) = names.next() else {
        return false;
    };
    names.peek().is_some()
        && (first + 1..)
            .zip(names)
            .all(|(number, name)| name == (letter, number))
}

/// Whether a line is mostly letters that are no marks.
pub fn like_prose(line: &str, marks: &Alphabet) -> bool {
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
        && !like_board(line, marks)
}

/// Whether a line has words or names, and nothing like a board in any marks.
pub fn like_names(line: &str, options: &Options) -> bool {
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
                && !like_board(line, marks));
    }
    // Names differ from one another, as `a,b,c` and `0,1,2,3,4,5,6` do. Cells repeat.
    let mark_fields = names.iter().filter(|name| is_mark(name, marks)).count();
    let are_names = 2 * mark_fields < names.len()
        && 2 * HashSet::<&&str>::from_iter(&names).len() > names.len() + mark_fields;
    let holds_board = opens_list(line) || names.iter().any(|name| like_board(name, marks));
    are_names && !holds_board
}

/// Whether text is mostly marks, or has a board's length and hardly more kinds of symbol than a
/// board. A short name that ends in a number, such as `pos_10`, is neither.
pub fn like_board(text: &str, marks: &Alphabet) -> bool {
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
