//! A game of ultimate tic-tac-toe is stored as its text, in every format.

use crate::Ultimate;
use core::fmt;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

impl Serialize for Ultimate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Ultimate {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Ultimate, D::Error> {
        deserializer.deserialize_str(Text)
    }
}

struct Text;

impl de::Visitor<'_> for Text {
    type Value = Ultimate;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the text of a game of ultimate tic-tac-toe")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Ultimate, E> {
        text.parse().map_err(E::custom)
    }
}
