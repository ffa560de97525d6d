//! JSON around boards: a record, a stored game, or an array of them.

use super::error::{Fault, Result, excerpt};
use super::kept::Kept;
use super::options::Options;
use super::value::{self, Reading, Record};
use noughts::Game;
use serde::Deserialize;
use serde::de::value::MapDeserializer;
use serde_json::value::RawValue;
use std::borrow::Cow;
use std::collections::BTreeMap;

type Object<'t> = BTreeMap<String, &'t RawValue>;

/// A list in braces has no colon, and an object has.
pub fn is_object(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains(':')
}

pub fn lists_objects(text: &str) -> bool {
    text.trim_start().strip_prefix('[').is_some_and(is_object)
}

/// A record, or any other item of an array.
pub fn record(text: &str, options: &Options) -> Result<Record> {
    if !is_object(text) {
        return Record::bare(
            value::read(&unquoted(text)?, options.form, options)?,
            text,
            options,
        );
    }
    let object: Object<'_> = parse(text)?;
    let keys = Vec::from_iter(object.keys());
    let found = match &options.columns {
        Some(wanted) => keys
            .iter()
            .position(|&key| key == wanted)
            .map(|key| (key, options.form)),
        None => value::by_name(&keys, options.form),
    };
    let found = found.map(|(key, form)| (keys[key], form));
    let game = match found {
        Some((key, _)) if !key.eq_ignore_ascii_case("moves") => None,
        _ => game(&object, text),
    };
    let board = match (game, found) {
        (Some(game), _) => game?,
        (None, Some((key, form))) => value::read(&unquoted(object[key].get())?, form, options)?,
        (None, None) if member(&object, "moves").is_some() && options.columns.is_none() => {
            return Err(Fault::new(
                text,
                "this object has moves but not their rules; give --moves-from",
            ));
        }
        (None, None) => {
            return Err(Fault::new(
                text,
                "no key of this object is known to hold the board; --columns names one",
            ));
        }
    };
    let kept = options.keep.as_ref().map(|list| {
        let mut kept = Kept::default();
        for key in list.split(',').map(str::trim) {
            kept.add_json(key, member(&object, key).map_or("null", RawValue::get));
        }
        kept.finish()
    });
    Ok(Record { board, kept })
}

/// `None` unless the text is a `Game` as the library stores it.
pub fn stored_game(text: &str) -> Option<Result<Reading>> {
    is_object(text).then(|| game(&parse(text).ok()?, text))?
}

/// The library refuses keys that it does not know, but a record may have labels.
fn game(object: &Object<'_>, text: &str) -> Option<Result<Reading>> {
    let rules: Object<'_> = parse(member(object, "rules")?.get()).ok()?;
    member(&rules, "width").and(member(object, "moves"))?;
    let members = ["rules", "start", "moves"].map(|key| Some((key, member(object, key)?)));
    let game = Game::deserialize(MapDeserializer::new(members.into_iter().flatten()));
    Some(match game {
        Ok(game) => Ok(Reading::Played(game.into())),
        Err(error) => Err(Fault::new(
            text,
            format_args!("this stored game does not open: {}", cause(&error)),
        )),
    })
}

fn member<'t>(object: &Object<'t>, key: &str) -> Option<&'t RawValue> {
    let in_any_case = || object.iter().find(|(own, _)| own.eq_ignore_ascii_case(key));
    Some(object.get_key_value(key).or_else(in_any_case)?.1)
}

/// The items of a valid array, one at a time.
pub fn items(array: &str) -> impl Iterator<Item = &str> {
    let mut rest = array.trim_start().strip_prefix('[');
    std::iter::from_fn(move || {
        let mut values = serde_json::Deserializer::from_str(rest?).into_iter::<&RawValue>();
        let item = values.next()?.ok()?.get();
        rest = rest?[values.byte_offset()..].trim_start().strip_prefix(',');
        Some(item)
    })
}

/// A string's text, or any other value as it is written.
fn unquoted(value: &str) -> Result<Cow<'_, str>> {
    if !value.starts_with('"') {
        return Ok(value.into());
    }
    let uncopied = serde_json::from_str::<&str>(value).map(Cow::Borrowed);
    uncopied.or_else(|_| parse(value).map(Cow::Owned))
}

pub fn parse<'t, T: Deserialize<'t>>(text: &'t str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| {
        let line = text.split('\n').nth(error.line().saturating_sub(1));
        let at = line.and_then(|line| line.get(error.column().saturating_sub(1)..));
        Fault::new(
            at.unwrap_or(text),
            format_args!("this is not JSON: {}", cause(&error)),
        )
    })
}

/// The message without its place, which counts from the start of the value and not of the file.
fn cause(error: &serde_json::Error) -> String {
    let place = format!(" at line {} column {}", error.line(), error.column());
    let message = error.to_string();
    excerpt(message.strip_suffix(&place).unwrap_or(&message), 120)
}
