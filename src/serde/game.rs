//! A game is its rules, the board that it began from if it had one, and its moves.

use crate::{Game, Grid, Rules};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (rules, start) = (self.rules(), self.starting_cells());
        let start = (start.as_ref()).map(|cells| Grid { rules, cells }.to_string());
        // A binary format may not name its fields, and so cannot leave one out.
        let writes_start = start.is_some() || !serializer.is_human_readable();
        let mut fields = serializer.serialize_struct("Game", 2 + usize::from(writes_start))?;
        fields.serialize_field("rules", &rules)?;
        if writes_start {
            fields.serialize_field("start", &start)?;
        } else {
            fields.skip_field("start")?;
        }
        fields.serialize_field(
            "moves",
            &Vec::from_iter(self.history().map(|cell| cell as u32)),
        )?;
        fields.end()
    }
}

#[derive(Deserialize)]
#[serde(rename = "Game", expecting = "a game", deny_unknown_fields)]
struct GameForm {
    rules: Rules,
    #[serde(default)]
    start: Option<String>,
    /// XML writes nothing at all for an empty list.
    #[serde(default)]
    moves: Vec<u32>,
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let GameForm {
            rules,
            start,
            moves,
        } = GameForm::deserialize(deserializer)?;
        let mut game = match start {
            Some(text) => Game::parse(rules, &text)
                .map_err(|error| de::Error::custom(format_args!("start: {error}")))?,
            None => Game::new(rules),
        };
        let cells = moves.iter().map(|&cell| cell as usize);
        game.play_all(cells, false).map_err(de::Error::custom)?;
        Ok(game)
    }
}
