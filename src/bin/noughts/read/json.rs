//! JSON, and JSON Lines. A value is one row, or a list of them.

use super::input::Input;
use super::plain::{self, FENCE};
use super::row::{Board, KeptValue, Problem, Row, Sink};
use super::settings::{Form, Format};
use super::stored::{self, Object, is_object, member};
use super::values::Values;
use noughts::text::Notation::{Cells, Columns};
use serde::de::IgnoredAny;
use serde_json::{Deserializer, from_str, value::RawValue};
use std::{borrow::Cow, io};

/// A few bad items at the start of a list do not hide that it holds boards.
const MOST_SURVEYED: usize = 16;

/// The format that a first row shows, if it is JSON and more than one board in brackets.
pub fn format_of(row: &str, values: &Values) -> Option<Format> {
    let row = Some(row.trim()).filter(|row| row.starts_with(['{', '[']))?;
    // `[1,1,1,` is more likely a row cut short than the start of a document.
    let is_flat = row.starts_with('[') && !row[1..].contains(['[', '{', '"']);
    let goes_on = row == "[" || (!is_flat && row.ends_with(['[', '{', ',', '}', ']']));
    match from_str::<IgnoredAny>(row) {
        Err(error) if error.is_eof() && goes_on => Some(Format::Json),
        _ if is_object(row.trim_start_matches(['[', ' '])) => Some(Format::Jsonl),
        Ok(_) if holds_rows(row, values).unwrap_or(true) => Some(Format::Jsonl),
        _ => None,
    }
}

pub fn read_lines(input: &mut Input<'_>, values: &mut Values, sink: Sink<'_>) -> io::Result<()> {
    input.each_line(|text, line| match text.trim() {
        "" | FENCE => Ok(()),
        text => read(text, line, values, sink),
    })
}

pub fn read_document(input: &mut Input<'_>, values: &mut Values, sink: Sink<'_>) -> io::Result<()> {
    let rest = input.rest();
    let text = rest.text.trim_end().trim_end_matches(FENCE);
    let mut line_of = line_counter(text, rest.number);
    let mut all = Deserializer::from_str(text).into_iter::<&RawValue>();
    all.try_for_each(|value| match value.map_err(Problem::from) {
        Ok(value) => read(value.get(), line_of(value.get()), values, sink),
        Err(problem) => sink(Row::Last(
            problem.below(rest.number).and("reading stops here"),
        )),
    })
}

fn read(text: &str, line: usize, values: &mut Values, sink: Sink<'_>) -> io::Result<()> {
    let list = match text.starts_with('{').then(|| from_str(text)) {
        Some(Ok(object)) => match wrapped_rows(&object, values) {
            None => return read_object(&object, (line, None), values, sink),
            list => Ok(list),
        },
        _ => match from_str::<IgnoredAny>(text) {
            Ok(_) if text.starts_with('[') => holds_rows(text, values).map(|is| is.then_some(text)),
            Ok(_) => Err(Problem::new("this is no JSON object or list")),
            Err(error) => Err(error.into()),
        },
    };
    let list = match list {
        Ok(Some(list)) => list,
        Ok(None) => return sink(plain::one(text, line, values)),
        Err(problem) => return sink(Row::Bad(problem.below(line))),
    };
    let mut line_of = line_counter(text, line);
    items(list).zip(1..).try_for_each(|(item, number)| {
        let (line, place) = (line_of(item), Some(("item", number)));
        match item.starts_with('{').then(|| from_str(item)) {
            Some(Ok(object)) => read_object(&object, (line, place), values, sink),
            _ => sink(match plain::one(&unquoted(item), line, values) {
                Row::Bad(problem) => Row::Bad(problem.moved_to(line, place)),
                row => row,
            }),
        }
    })
}

fn read_object(
    object: &Object<'_>,
    (line, place): (usize, Option<(&'static str, usize)>),
    values: &mut Values,
    sink: Sink<'_>,
) -> io::Result<()> {
    let keys = values.settings.keep.clone();
    let keys = keys.iter().flat_map(|list| list.split(',').map(str::trim));
    let kept = &Vec::from_iter(keys.map(|key| (key, KeptValue::Json(member(object, key)))));
    sink(match board_of(object, values) {
        Ok(board) => Row::Board { line, board, kept },
        Err(problem) => Row::Bad(problem.moved_to(line, place)),
    })
}

fn board_of<'v>(object: &Object<'_>, values: &'v mut Values) -> Result<Board<'v>, Problem> {
    let (rules, picked) = (stored::rules(object)?, values.settings.columns.as_deref());
    let has_moves = member(object, "moves").is_some() && picked.is_none_or(|key| key == "moves");
    let why_not = match board_member(object, values) {
        _ if has_moves && rules.is_some() => return Ok(values.hold(stored::game(object)?)),
        Some((value, form)) => return values.read(&unquoted(value.get()), form, rules),
        None if has_moves => "this object has moves but not their rules; give --moves-from",
        None => "no key of this object is known to hold the board; --columns names one",
    };
    Err(Problem::new(why_not))
}

fn board_member<'t>(object: &Object<'t>, values: &Values) -> Option<(&'t RawValue, Form)> {
    let settings = &values.settings;
    match &settings.columns {
        Some(key) => Some((member(object, key)?, settings.form)),
        None => settings.find_board(|key| member(object, key)),
    }
}

/// The only list of rows in an object that is no row itself, as in `{"version": 2, "games": […]}`.
fn wrapped_rows<'t>(object: &Object<'t>, values: &Values) -> Option<&'t str> {
    if board_member(object, values).is_some() || member(object, "moves").is_some() {
        return None;
    }
    // Any list of numbers looks like codes, so only one of objects counts then.
    let may_be_rows = |list: &&str| values.settings.form != Form::Code || list.contains('{');
    let are_rows = |list: &&str| list.starts_with('[') && holds_rows(list, values).unwrap_or(false);
    let members = object.values().map(|value| value.get());
    let mut lists = members.filter(may_be_rows).filter(are_rows);
    lists.next().filter(|_| lists.next().is_none())
}

/// Whether a list's items are boards, and not the cells, rows or moves of a single one.
fn holds_rows(list: &str, values: &Values) -> Result<bool, Problem> {
    let (settings, first) = (&values.settings, || items(list).take(MOST_SURVEYED));
    let is_game = |item: &str| match values.survey(item) {
        _ if !item.starts_with('[') => item.starts_with('"') && values.count_moves(item) > 1,
        // `["B", "h8"]` is one move, and so is `[7, 8]` unless --notation says otherwise.
        Some((_, 1)) => items(item).count() == 1,
        Some((Cells | Columns, 2)) => settings.style.notation().is_some(),
        found => found.is_some(),
    };
    let is_board = |item: &str| item.starts_with(['"', '[']) && values.is_picture(&unquoted(item));
    let doubt = match settings.form {
        _ if first().count() == 0 => {
            "[] may be no rows, or a game with no moves; --format settles it"
        }
        _ if first().any(|item| item.starts_with('{')) => return Ok(true),
        Form::Code => return Ok(true),
        Form::Moves => return Ok(first().any(is_game)),
        Form::Marks if !first().any(is_board) => return Ok(false),
        Form::Marks if settings.size.is_some() => return Ok(!values.is_picture(list)),
        // Nine lists of nine cells are nine boards of 3×3, or one of 9×9.
        Form::Marks => match items(list).count() {
            count if count < 9 || !values.is_picture(list) => return Ok(true),
            count if settings.k > Some(count.isqrt()) => return Ok(false),
            count if count.isqrt().pow(2) != count => return Ok(true),
            _ => "this list may be one board, or a board in each item; --size settles it",
        },
    };
    Err(Problem::new(doubt))
}

/// The items of a list that is valid JSON, one at a time, since there may be millions.
fn items(list: &str) -> impl Iterator<Item = &str> {
    let mut rest = list.strip_prefix('[');
    std::iter::from_fn(move || {
        let mut values = Deserializer::from_str(rest?).into_iter::<&RawValue>();
        let item = values.next()?.ok()?.get();
        rest = rest?[values.byte_offset()..].trim_start().strip_prefix(',');
        Some(item)
    })
}

/// Gives the line of each slice of the text. They must come in order.
fn line_counter(text: &str, mut line: usize) -> impl FnMut(&str) -> usize {
    let mut passed = 0;
    move |slice| {
        let start = slice.as_ptr().addr() - text.as_ptr().addr();
        line += text[passed..start].matches('\n').count();
        passed = start;
        line
    }
}

/// A string's text, or any other value as it is written.
fn unquoted(value: &str) -> Cow<'_, str> {
    match value.starts_with('"').then(|| from_str::<&str>(value)) {
        Some(Ok(uncopied)) => uncopied.into(),
        Some(Err(_)) => from_str::<String>(value).map_or(value.into(), Cow::Owned),
        None => value.into(),
    }
}
