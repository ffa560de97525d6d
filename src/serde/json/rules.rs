//! Rules as a JSON object or string.

use super::error::JsonError;
use crate::{PartialRules, Player};
use alloc::string::String;
use serde::Deserialize;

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
    /// Reads the `rules` of a stored game: an object, in which a missing or null rule is left open, or a
    /// string such as `"gomoku,exact"`. Needs the `json` feature.
    ///
    /// # Errors
    ///
    /// [`JsonError`] for any other JSON, and for a key that is no rule.
    pub fn from_json(json: &str) -> Result<PartialRules, JsonError> {
        let refusal = |error| JsonError::within("rules", error);
        if !json.trim_start().starts_with('{') {
            let text = serde_json::from_str::<String>(json);
            let text = text.map_err(|_| {
                JsonError::new("rules: expected an object, or text such as \"gomoku\"")
            })?;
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
