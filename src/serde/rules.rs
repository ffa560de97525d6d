//! The serde form of `Rules`.
//!
//! A readable format has a field `renju`, which is left out if false. A binary format may not name
//! its fields, and so cannot gain one. There renju is two more variants of `first`.

use crate::{PartialRules, Player, Rules};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Player")]
enum First {
    #[default]
    #[serde(alias = "x")]
    X,
    #[serde(alias = "o")]
    O,
    #[serde(rename = "renju_x")]
    RenjuX,
    #[serde(rename = "renju_o")]
    RenjuO,
}

/// Unknown fields are refused: a misspelt or newer rule, if dropped, would change the answers.
macro_rules! form {
    ($name:ident { $($more:tt)* }) => {
        #[derive(Serialize, Deserialize)]
        #[serde(rename = "Rules", expecting = "rules", deny_unknown_fields)]
        struct $name {
            width: u16,
            height: u16,
            k: u16,
            #[serde(default)]
            exact_length: bool,
            #[serde(default)]
            gravity: bool,
            #[serde(default)]
            first: First,
            $($more)*
        }
    };
}

form!(Binary {});
form!(Readable {
    #[serde(default, skip_serializing_if = "core::ops::Not::not")]
    renju: bool,
});

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (exact_length, gravity, renju) = self.options();
        let [width, height, k] =
            [self.width(), self.height(), self.k()].map(|number| number as u16);
        let first = match (self.first(), renju && !serializer.is_human_readable()) {
            (Player::X, false) => First::X,
            (Player::O, false) => First::O,
            (Player::X, true) => First::RenjuX,
            (Player::O, true) => First::RenjuO,
        };
        match serializer.is_human_readable() {
            true => Readable {
                width,
                height,
                k,
                exact_length,
                gravity,
                first,
                renju,
            }
            .serialize(serializer),
            false => Binary {
                width,
                height,
                k,
                exact_length,
                gravity,
                first,
            }
            .serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        let form = if deserializer.is_human_readable() {
            Readable::deserialize(deserializer)?
        } else {
            let Binary {
                width,
                height,
                k,
                exact_length,
                gravity,
                first,
            } = Binary::deserialize(deserializer)?;
            Readable {
                width,
                height,
                k,
                exact_length,
                gravity,
                first,
                renju: false,
            }
        };
        let (first, says_renju) = match form.first {
            First::X => (Player::X, false),
            First::O => (Player::O, false),
            First::RenjuX => (Player::X, true),
            First::RenjuO => (Player::O, true),
        };
        let rules = PartialRules {
            k: Some(form.k.into()),
            exact_length: Some(form.exact_length),
            gravity: Some(form.gravity),
            renju: Some(form.renju || says_renju),
            first: Some(first),
            ..PartialRules::sized(form.width.into(), form.height.into())
        };
        rules.build().map_err(de::Error::custom)
    }
}
