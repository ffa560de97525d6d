//! The stored JSON that every language shares, which may also hold the caller's own keys.

use crate::text::{PictureReader, Statements, Symbols};
use crate::types::Excerpt;
use crate::{Cell, Game, ParseGameError, PartialRules, Player};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

const PARTS: [&str; 3] = ["rules", "start", "moves"];

/// A key, and its value as raw JSON.
type Member<'t> = (String, &'t RawValue);

impl Game {
    /// The rules, the starting board if there was one, and the moves. Needs the `json` feature.
    pub fn to_json(&self) -> String {
        // Writing to memory fails only for a map whose keys are not strings, and a game has none.
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Reads what [`to_json`](Self::to_json) wrote, here or in another language, and checks every
    /// move. Needs the `json` feature.
    ///
    /// The rules may also be their text, and with no size they are the start's, or 3×3. With no
    /// `start` and no `moves`, a `board` is the start. Keys of your own are allowed, unless
    /// ignoring one might change the game: see the errors.
    ///
    /// ```
    /// use noughts::{Game, Rules};
    ///
    /// let game = Game::from_json(r#"{"id": 7, "rules": "connect-four", "moves": [38]}"#)?;
    /// assert_eq!(game, Game::from_columns(Rules::CONNECT_FOUR, [3])?);
    /// assert_eq!(Game::from_json(&game.to_json())?, game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ParseGameError`] if a part is malformed or a move is refused. Also if another key is one
    /// typo away from `rules`, `start` or `moves`, [states](Statements) other rules or another
    /// turn, holds a board that is neither the first nor the last, or holds a list or an object
    /// where there are no `moves`.
    pub fn from_json(json: &str) -> Result<Game, ParseGameError> {
        let mut reader = serde_json::Deserializer::from_str(json.trim_start_matches('\u{feff}'));
        let members = reader
            .deserialize_map(Members)
            .and_then(|members| reader.end().map(|()| members));
        let mut others = members.map_err(malformed)?;
        let [rules, start, moves] = PARTS.map(|part| take(&mut others, part));
        let (rules, mut start, moves) = (rules?, start?, moves?);
        // C#'s `SavedGame` may have an empty string for no start.
        start.take_if(|start| matches!(start.get(), "null" | "\"\""));
        if start.is_none() && moves.is_none_or(|moves| moves.get() == "[]") {
            start = take(&mut others, "board")?.filter(|board| board.get() != "null");
        }
        others
            .iter()
            .try_for_each(|member| check_key(member, moves.is_some() || start.is_some()))?;

        let rules = rules.ok_or_else(|| malformed("a stored game has the key 'rules'"))?;
        let (rules, start) = (PartialRules::from_json(rules.get())?, start.map(text_of));
        let (width, height) = start
            .as_ref()
            .filter(|_| rules.size().is_none())
            .and_then(|start| size_of_picture(start))
            .unwrap_or((3, 3));
        let rules = rules.or_size(width, height).build()?;
        let moves: Vec<u32> = match moves.map(RawValue::get) {
            None => Vec::new(),
            Some(moves) => serde_json::from_str(moves)
                .map_err(|error| malformed_in("moves must be a list of cells", error))?,
        };
        let mut game = match start {
            Some(start) => Game::parse(rules, &start).map_err(|error| match error {
                ParseGameError::OutOfMemory => error,
                _ => malformed(format_args!("start: {error}")),
            })?,
            None => Game::try_new(rules).map_err(|_| ParseGameError::OutOfMemory)?,
        };
        game.play_all(moves.iter().map(|&cell| cell as usize), false)
            .map_err(ParseGameError::Move)?;
        check_statements(&others, &game)?;
        others
            .iter()
            .try_for_each(|member| check_board(member, &game))?;
        Ok(game)
    }
}

/// Keeps every member of an object, where a map would drop all but the last of a repeated key.
struct Members;

impl<'de> Visitor<'de> for Members {
    type Value = Vec<Member<'de>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a stored game, which is an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        core::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

fn take<'t>(
    members: &mut Vec<Member<'t>>,
    key: &str,
) -> Result<Option<&'t RawValue>, ParseGameError> {
    let mut found = members.extract_if(.., |(own, _)| own == key);
    match (found.next(), found.next()) {
        (first, None) => Ok(first.map(|(_, value)| value)),
        _ => Err(malformed(format_args!("the key '{key}' is there twice"))),
    }
}

/// A string's text, or any other value as it is written.
fn text_of(value: &RawValue) -> String {
    let text = value
        .get()
        .starts_with('"')
        .then(|| serde_json::from_str(value.get()).ok());
    text.flatten().unwrap_or_else(|| value.get().into())
}

fn size_of_picture(text: &str) -> Option<(usize, usize)> {
    let picture = PictureReader::new().with_any_shape().read(text).ok()?;
    Some((picture.width(), picture.height()))
}

fn check_key((key, value): &Member<'_>, has_marks: bool) -> Result<(), ParseGameError> {
    let (typed, quoted) = (key.to_ascii_lowercase(), Excerpt::of(key));
    match PARTS
        .iter()
        .find(|part| is_one_slip(typed.as_bytes(), part.as_bytes()))
    {
        Some(meant) => Err(malformed(format_args!(
            "unknown key {quoted}: did you mean '{meant}'?"
        ))),
        None if !has_marks && value.get().starts_with(['[', '{']) => Err(malformed(format_args!(
            "unknown key {quoted}, and no moves"
        ))),
        None => Ok(()),
    }
}

/// Whether the Damerau–Levenshtein distance is at most 1.
fn is_one_slip(typed: &[u8], known: &[u8]) -> bool {
    let same = typed.iter().zip(known).take_while(|(a, b)| a == b).count();
    match (&typed[same..], &known[same..]) {
        ([a, b, rest @ ..], [c, d, wanted @ ..]) if (a, b) == (d, c) && rest == wanted => true,
        (rest, wanted) => {
            let [rest_after, wanted_after] = [rest, wanted].map(|text| text.get(1..));
            rest_after == wanted_after || rest_after == Some(wanted) || wanted_after == Some(rest)
        }
    }
}

fn check_statements(others: &[Member<'_>], game: &Game) -> Result<(), ParseGameError> {
    let mut stated = Statements::default();
    for (key, value) in others.iter().filter(|(key, _)| Statements::is_name(key)) {
        stated.add(key, &text_of(value), &Symbols::default())?;
    }
    // Gomoku on another size is still called gomoku.
    let (width, height) = (game.rules().width(), game.rules().height());
    stated.rules.width.get_or_insert(width);
    stated.rules.height.get_or_insert(height);
    Ok(stated.check(game)?)
}

/// A label may repeat the first board or the last. Any other may be the start under another name,
/// and without it the moves would give a wrong answer.
fn check_board((key, value): &Member<'_>, game: &Game) -> Result<(), ParseGameError> {
    let (rules, is_board) = (game.rules(), key.eq_ignore_ascii_case("board"));
    // A flat list of numbers is more likely to be times or scores.
    let may_be_board = is_board
        || value.get().contains(['X', 'O', 'x', 'o'])
        || value.get().matches('[').count() > 1;
    let reader = PictureReader::new().with_size(rules.width(), rules.height());
    let Some(picture) = may_be_board
        .then(|| reader.read(&text_of(value)).ok())
        .flatten()
    else {
        return Ok(());
    };
    let is_first = || match game.starting_cells() {
        Some(start) => picture.cells() == start,
        None => picture.cells().iter().all(|&cell| cell == Cell::Empty),
    };
    if picture.cells() == game.grid().cells() || is_first() {
        return Ok(());
    }
    Err(malformed(format_args!(
        "{} holds a board that these moves do not give; call it 'start' if they begin there",
        Excerpt::of(key)
    )))
}

/// Unknown keys are refused: a misspelt or newer rule, if dropped, would change the answers.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    width: Option<usize>,
    height: Option<usize>,
    k: Option<usize>,
    #[serde(alias = "exact")]
    exact_length: Option<bool>,
    gravity: Option<bool>,
    renju: Option<bool>,
    first: Option<Player>,
}

impl PartialRules {
    /// Reads the `rules` of a stored game: an object, in which a missing or null rule is left open,
    /// or a string such as `"gomoku,exact"`. Needs the `json` feature.
    ///
    /// # Errors
    ///
    /// [`ParseGameError`] for any other JSON, and for a key that is not a rule.
    pub fn from_json(json: &str) -> Result<PartialRules, ParseGameError> {
        let refusal = |error| malformed_in("rules", error);
        if !json.trim_start().starts_with('{') {
            let text = serde_json::from_str::<String>(json);
            let text = text
                .map_err(|_| malformed("rules: expected an object, or text such as \"gomoku\""))?;
            return Ok(text.parse()?);
        }
        let keys: Keys = serde_json::from_str(json).map_err(refusal)?;
        Ok(PartialRules {
            game: None,
            width: keys.width,
            height: keys.height,
            k: keys.k,
            exact_length: keys.exact_length,
            gravity: keys.gravity,
            renju: keys.renju,
            first: keys.first,
        })
    }
}

/// Longer messages are truncated, since they may quote any amount of the input.
const MAX_MESSAGE_BYTES: usize = 200;

/// Builds the error for a message, escaping anything that a terminal would obey.
fn malformed(message: impl fmt::Display) -> ParseGameError {
    let mut safe = String::new();
    for c in message.to_string().chars() {
        match c {
            _ if safe.len() > MAX_MESSAGE_BYTES => {
                safe.push('…');
                break;
            }
            '"' | '\'' | '\\' => safe.push(c),
            _ => safe.extend(c.escape_debug()),
        }
    }
    ParseGameError::Json(safe)
}

/// serde counts lines and columns from the start of the value, so `context` replaces them.
fn malformed_in(context: &str, error: serde_json::Error) -> ParseGameError {
    let message = error.to_string();
    let cause = message
        .rsplit_once(" at line ")
        .map_or(&message[..], |(cause, _)| cause);
    let cause = cause
        .replace("unknown field", "unknown rule")
        .replace('`', "");
    malformed(format_args!("{context}: {cause}"))
}
