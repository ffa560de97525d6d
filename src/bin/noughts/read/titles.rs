//! Telling words above the boards from a damaged board.

use super::Marks;
use super::fields::Separator;
use super::marks::Symbol;

/// The text below any titles of a single board.
pub fn skip<'t>(mut text: &'t str, marks: &Marks) -> &'t str {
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
fn is_prose(line: &str, marks: &Marks) -> bool {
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
    foreign >= 2
        && foreign > own()
        && !has_mark_field(line, marks)
        && !line.trim_start().starts_with('[')
}

/// Whether a line above the first of many boards is a title or header.
pub fn is_header(line: &str, marks: &Marks) -> bool {
    let looks_like_board = |field| {
        let drawn = marks
            .packed(field)
            .filter(|&(text, symbol)| symbol != Some(Symbol::Blank) && text != "/");
        let (own, all) = drawn.fold((0, 0), |(own, all), (_, symbol)| {
            (own + usize::from(symbol.is_some()), all + 1)
        });
        own >= 3 && 2 * own > all
    };
    let holds_board = line.trim_start().starts_with('[') || fields(line).any(looks_like_board);
    is_prose(line, marks) || !(holds_board || has_mark_field(line, marks))
}

fn has_mark_field(line: &str, marks: &Marks) -> bool {
    fields(line).any(|field| !field.is_empty() && marks.whole(field).is_some())
}

/// Quotes are only trimmed, since a title need not be valid CSV.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    let separator = Separator::first_in(line).unwrap_or(Separator::Bar);
    separator
        .split(line)
        .map(|field| field.trim().trim_matches('"'))
}
