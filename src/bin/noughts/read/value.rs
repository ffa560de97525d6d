//! One board's worth of text, in whichever form the options say: marks, a code or a list of moves.
//! It may stand in a JSON object.

use super::error::{Fault, NO_BOARD, Result};
use super::fields::content;
use super::options::{Form, Options};
use super::picture;
use super::sheet::Drawing;
use noughts::{Board, Game, InvalidCode, MoveError, Rules};
use serde_json::value::RawValue;
use std::collections::BTreeMap;

pub fn read(text: &str, form: Form, options: &Options) -> Result<Drawing> {
    match form {
        Form::Marks => picture::read(text, options),
        _ if content(text).is_empty() => Err(Fault::new(text, NO_BOARD)),
        Form::Code => code(content(text)),
        Form::Moves {
            rules,
            counted_from,
        } => moves(text, rules, counted_from),
    }
}

fn code(text: &str) -> Result<Drawing> {
    // pandas writes whole numbers in this way if their column has a gap.
    let digits = text.strip_suffix(".0").unwrap_or(text);
    match digits.parse().map_or(Err(InvalidCode), Board::from_code) {
        Ok(board) => Ok(Drawing::of(&board.cells(), 3)),
        Err(error) => Err(Fault::quoting(text, format_args!("is an {error}"))),
    }
}

/// Whether the text is several moves with nothing between them, as `4453` is in connect four.
pub fn is_packed_moves(text: &str, rules: Rules, counted_from: usize) -> bool {
    let choices = if rules.has_gravity() {
        rules.width()
    } else {
        rules.cell_count()
    };
    choices + counted_from <= 10 && text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn moves(text: &str, rules: Rules, counted_from: usize) -> Result<Drawing> {
    let mut game = Game::new(rules);
    let mut play = |word: &str| {
        let number = word
            .parse::<usize>()
            .ok()
            .filter(|_| word == "0" || !word.starts_with('0'));
        let number = number.ok_or_else(|| Fault::quoting(word, "is no move"))?;
        let played = match number.checked_sub(counted_from) {
            Some(column) if rules.has_gravity() => game.play_column(column),
            Some(cell) => game.play(cell),
            None => Err(MoveError::OffBoard),
        };
        let turn = game.history().len() + 1;
        played
            .map(drop)
            .map_err(|error| Fault::quoting(word, format_args!("cannot be move {turn}: {error}")))
    };
    let is_between = |c: char| c.is_whitespace() || ",;|[]()\"'".contains(c);
    let list = text.trim_matches(is_between);
    if is_packed_moves(list, rules, counted_from) {
        (0..list.len()).try_for_each(|digit| play(&list[digit..=digit]))?;
    } else {
        list.split(is_between)
            .filter(|word| !word.is_empty())
            .try_for_each(play)?;
    }
    Ok(Drawing::of(game.grid().cells(), rules.width()))
}

/// A list in braces has no colon, and an object has.
pub fn is_object(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains(':')
}

pub fn from_object(text: &str, options: &Options) -> Result<Drawing> {
    let not_json = |error| Fault::new(text, format_args!("this is not JSON: {error}"));
    let object: BTreeMap<String, &RawValue> = serde_json::from_str(text).map_err(not_json)?;
    let keys = Vec::from_iter(object.keys());
    let found = match &options.columns {
        Some(wanted) => keys
            .iter()
            .position(|&key| key == wanted)
            .map(|key| (key, options.form)),
        None => by_name(&keys, options.form),
    };
    let Some((key, form)) = found else {
        return Err(Fault::new(
            text,
            "no key of this object is known to hold the board; --columns names one",
        ));
    };
    let value = object[keys[key]].get();
    if value.starts_with('"') {
        read(
            &serde_json::from_str::<String>(value).map_err(not_json)?,
            form,
            options,
        )
    } else {
        read(value, form, options)
    }
}

/// The field or key whose name says that it holds a whole board, and in what form.
pub fn by_name(names: &[impl AsRef<str>], form: Form) -> Option<(usize, Form)> {
    let best_first = match form {
        Form::Marks => [("board", form), ("code", Form::Code)],
        Form::Code => [("code", form), ("board", form)],
        Form::Moves { .. } => [("moves", form), ("board", form)],
    };
    best_first.into_iter().find_map(|(wanted, form)| {
        Some((
            names
                .iter()
                .position(|name| name.as_ref().eq_ignore_ascii_case(wanted))?,
            form,
        ))
    })
}
