//! Pairs that name their parts, as JSON or Python writes them: `[{"row":2,"col":3,"player":"X"}]`.

use super::list::{Move, Take, Target, number};
use super::numbers::index;
use crate::text::error::{Fault, Result};
use crate::text::lines::offset;
use crate::text::picture::player_named;
use crate::{Player, Rules};

const MOVE: &str = "a move as an object with a row and a column";

pub fn starts_list(text: &str) -> bool {
    text.trim_start_matches(|c: char| c == '[' || c.is_whitespace())
        .starts_with('{')
}

#[derive(Default)]
struct Object<'t> {
    row: Option<&'t str>,
    column: Option<&'t str>,
    player: Option<&'t str>,
    number: Option<&'t str>,
}

pub fn read<'t>(text: &'t str, rules: Rules, first: usize, take: Take<'_, 't>) -> Result<()> {
    let text = text.trim();
    let inside = text
        .strip_prefix('[')
        .and_then(|text| text.strip_suffix(']'));
    let (mut rest, mut last) = (inside.unwrap_or(text).trim_start(), Object::default());
    let mut players_count_from_zero = None;
    while !rest.is_empty() {
        let (object, after) = object(rest).ok_or_else(|| Fault::expected(MOVE, rest))?;
        let written = &rest[..offset(after, rest)];
        let (row, column) =
            (object.row.zip(object.column)).ok_or_else(|| Fault::expected(MOVE, written))?;
        if object.player.is_some() && object.player == last.player {
            return Err(Fault::quoting(
                written,
                "is by the same player as the move before",
            ));
        }
        if let (Some(last), Some(own)) = (last.number.and_then(number), object.number)
            && number(own) != last.checked_add(1)
        {
            return Err(Fault::expected("move numbers that count up by one", own));
        }
        let from_zero = *players_count_from_zero.get_or_insert(object.player == Some("0"));
        take(Move {
            written,
            player: object.player.and_then(|name| player(name, from_zero)),
            target: Target::at(rules, index(row, first)?, index(column, first)?),
        })?;
        (rest, last) = (past_comma(after), object);
    }
    Ok(())
}

/// `None` for a name such as Ann, which does not say whose marks are whose.
fn player(name: &str, counts_from_zero: bool) -> Option<Player> {
    match (name, counts_from_zero) {
        ("0", true) | ("1", false) => Some(Player::X),
        ("1", true) | ("2" | "-1", false) => Some(Player::O),
        _ => player_named(name),
    }
}

/// The object that the text starts with, and what follows it. `None` if it is malformed, holds
/// another object or a list, or names a part twice.
fn object(text: &str) -> Option<(Object<'_>, &str)> {
    let (mut object, mut rest) = (Object::default(), text.strip_prefix('{')?.trim_start());
    loop {
        if let Some(after) = rest.strip_prefix('}') {
            return Some((object, after));
        }
        let (key, after) = scalar(rest)?;
        let (value, after) = scalar(after.trim_start().strip_prefix(':')?.trim_start())?;
        rest = past_comma(after);
        let is_any = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(key));
        let part = match () {
            () if is_any(&["row"]) => &mut object.row,
            () if is_any(&["col", "column"]) => &mut object.column,
            () if is_any(&["player", "mark", "color", "colour"]) => &mut object.player,
            () if is_any(&["no", "number", "ply"]) => &mut object.number,
            () => continue,
        };
        if part.replace(value).is_some() {
            return None;
        }
    }
}

/// The string, number or word that the text starts with, without its quotes, and what follows it.
fn scalar(text: &str) -> Option<(&str, &str)> {
    let Some(quote) = text.chars().next().filter(|c| matches!(c, '"' | '\'')) else {
        let len = text.find(|c: char| c.is_whitespace() || ",:{}[]".contains(c))?;
        return (len > 0).then(|| text.split_at(len));
    };
    let mut is_escaped = false;
    text[1..].split_once(|c| {
        let was_escaped = core::mem::replace(&mut is_escaped, false);
        is_escaped = c == '\\' && !was_escaped;
        c == quote && !was_escaped
    })
}

fn past_comma(text: &str) -> &str {
    let text = text.trim_start();
    text.strip_prefix(',').unwrap_or(text).trim_start()
}
