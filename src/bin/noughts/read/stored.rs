//! A `Game` as the library stores it in JSON, perhaps with labels beside it.

use super::row::{Problem, excerpt};
use noughts::text::PictureReader;
use noughts::{Game, Rules};
use serde::Deserialize;
use serde::de::value::MapDeserializer;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

pub type Object<'t> = BTreeMap<String, &'t RawValue>;

const PARTS: [&str; 3] = ["rules", "start", "moves"];

/// A list in braces has no colon, and an object has.
#[inline]
pub fn is_object(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains(':')
}

pub fn member<'t>(object: &Object<'t>, key: &str) -> Option<&'t RawValue> {
    let in_any_case = || object.iter().find(|(own, _)| own.eq_ignore_ascii_case(key));
    Some(object.get_key_value(key).or_else(in_any_case)?.1)
}

/// `None` if the object has none, or only a label such as `"rules": "free"`.
pub fn rules(object: &Object<'_>) -> Result<Option<Rules>, Problem> {
    let is_ours = |rules: &&RawValue| {
        let rules = serde_json::from_str::<Object<'_>>(rules.get());
        rules.is_ok_and(|rules| {
            ["width", "height", "k"]
                .iter()
                .any(|key| rules.contains_key(*key))
        })
    };
    let rules = member(object, "rules").filter(is_ours);
    Ok(rules.map(Rules::deserialize).transpose()?)
}

pub fn game(object: &Object<'_>) -> Result<Game, Problem> {
    if rules(object)?.is_none() || member(object, "moves").is_none() {
        return Err(Problem::new(
            "a stored game has the keys 'rules' and 'moves'",
        ));
    }
    // The library refuses keys that it does not know, so it is given only its own.
    let parts = PARTS.map(|key| Some((key, member(object, key)?)));
    let game = Game::deserialize(MapDeserializer::new(parts.into_iter().flatten()))?;
    check_labels(object, &game).map(|()| game)
}

/// A label may repeat the final board. Any other board may be the start under another name, and
/// without it the moves would give a wrong answer.
fn check_labels(object: &Object<'_>, game: &Game) -> Result<(), Problem> {
    let rules = game.rules();
    let pictures = PictureReader::new().with_size(rules.width(), rules.height());
    let is_other_board = |(key, value): &(&String, &&RawValue)| {
        let may_be_board = key.eq_ignore_ascii_case("board") || value.get().contains(['X', 'O']);
        let board = may_be_board
            .then(|| pictures.read(value.get()).ok())
            .flatten();
        !PARTS.iter().any(|part| part.eq_ignore_ascii_case(key))
            && board.is_some_and(|board| board.cells() != game.grid().cells())
    };
    match object.iter().find(is_other_board) {
        Some((key, _)) => Err(Problem::new(format_args!(
            "'{}' holds a board that these moves do not give; call it 'start' if they begin there, or pick it with --columns",
            excerpt(key, 24)
        ))),
        None => Ok(()),
    }
}
