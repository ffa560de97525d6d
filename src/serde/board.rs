//! A board is its text in readable formats and its code in binary ones.

use super::array;
use super::array::SHAPE;
use crate::{Board, InvalidCode};
use core::fmt;
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            serializer.serialize_u16(self.code())
        }
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(BoardVisitor)
        } else {
            deserializer.deserialize_u16(BoardVisitor)
        }
    }
}

#[derive(Deserialize)]
#[serde(field_identifier)]
enum XmlKey {
    #[serde(rename = "$text")]
    Text,
    #[serde(other)]
    Other,
}

struct BoardVisitor;

/// Reads a board's text, and no other form.
impl<'de> DeserializeSeed<'de> for BoardVisitor {
    type Value = Board;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Board, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<'de> Visitor<'de> for BoardVisitor {
    type Value = Board;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "a board: text such as \"XO./.X./O.X\", a code, or an array of {SHAPE}"
        )
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Board, E> {
        text.parse().map_err(E::custom)
    }

    // Readable formats reach this too. They must: under `flatten` or a tagged enum, serde calls
    // every format readable when it reads, even one that was binary when it wrote.
    fn visit_u64<E: de::Error>(self, code: u64) -> Result<Board, E> {
        u16::try_from(code)
            .map_or(Err(InvalidCode), Board::from_code)
            .map_err(E::custom)
    }

    fn visit_i64<E: de::Error>(self, code: i64) -> Result<Board, E> {
        self.visit_u64(code.cast_unsigned())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Board, A::Error> {
        array::read(items).map(Board::from_cells)
    }

    // quick-xml presents an element as a map, with the element's text under one key.
    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Board, A::Error> {
        if let Some(XmlKey::Text) = entries.next_key()?
            && let board = entries.next_value_seed(BoardVisitor)?
            && entries.next_key::<IgnoredAny>()?.is_none()
        {
            return Ok(board);
        }
        Err(de::Error::invalid_type(Unexpected::Map, &self))
    }
}
