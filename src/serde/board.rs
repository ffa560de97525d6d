//! A board is its text in readable formats and its code in binary ones.

use crate::{Board, Cell, InvalidCode};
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
        read_array(items).map(Board::from_cells)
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

pub const SHAPE: &str = "9 marks, or 3 rows of 3";
const MARK: &str = "a mark: \"X\", \"O\" or \".\" in quotes, or null";

fn read_array<'de, A: SeqAccess<'de>>(mut items: A) -> Result<[Cell; 9], A::Error> {
    let mut cells = [Cell::Empty; 9];
    let mut filled = 0;
    let mut is_nested = None;
    while let Some(item) = items.next_element_seed(Optional(Present { may_be_row: true }))? {
        let (marks, is_row) = match &item {
            Item::Mark(mark) => (core::slice::from_ref(mark), false),
            Item::Row(row) => (&row[..], true),
        };
        match cells.get_mut(filled..filled + marks.len()) {
            Some(slots) if *is_nested.get_or_insert(is_row) == is_row => {
                slots.copy_from_slice(marks)
            }
            _ => return Err(wrong_shape()),
        }
        filled += marks.len();
    }
    if filled == 9 {
        Ok(cells)
    } else {
        Err(wrong_shape())
    }
}

fn wrong_shape<E: de::Error>() -> E {
    E::custom(format_args!("a board's array holds {SHAPE}"))
}

enum Item {
    Mark(Cell),
    Row([Cell; 3]),
}

/// An item is asked for as an `Option`. Asked for any value, RON would give a bare `X` as a unit,
/// just as JSON gives `null`, and the mark would be taken for an empty cell.
struct Optional(Present);

impl<'de> DeserializeSeed<'de> for Optional {
    type Value = Item;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Item, D::Error> {
        deserializer.deserialize_option(self)
    }
}

impl<'de> Visitor<'de> for Optional {
    type Value = Item;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(MARK)
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<Item, D::Error> {
        deserializer.deserialize_any(self.0)
    }

    fn visit_none<E: de::Error>(self) -> Result<Item, E> {
        Ok(Item::Mark(Cell::Empty))
    }

    // Under `flatten` or a tagged enum, serde gives JSON's `null` in this way.
    fn visit_unit<E: de::Error>(self) -> Result<Item, E> {
        self.visit_none()
    }
}

/// An item that is not null.
#[derive(Clone, Copy)]
struct Present {
    may_be_row: bool,
}

impl<'de> Visitor<'de> for Present {
    type Value = Item;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(MARK)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Item, E> {
        match text.parse::<char>() {
            Ok(mark) => Cell::try_from(mark).map(Item::Mark).map_err(E::custom),
            Err(_) => Err(E::invalid_length(text.chars().count(), &self)),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Item, A::Error> {
        if !self.may_be_row {
            return Err(wrong_shape());
        }
        let mut next = || items.next_element_seed(Optional(Present { may_be_row: false }));
        let mut mark = || match next()? {
            Some(Item::Mark(mark)) => Ok::<_, A::Error>(mark),
            _ => Err(wrong_shape()),
        };
        let row = [mark()?, mark()?, mark()?];
        if next()?.is_none() {
            Ok(Item::Row(row))
        } else {
            Err(wrong_shape())
        }
    }
}
