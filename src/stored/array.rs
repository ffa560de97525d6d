//! A 3×3 board given as an array of marks, or of rows of marks.

use crate::Cell;
use core::fmt::{self, Write};
use serde::Deserializer;
use serde::de::{self, DeserializeSeed, SeqAccess, Visitor};

pub const SHAPE: &str = "9 marks, or 3 rows of 3";
const MARK: &str = "a mark: \"X\", \"O\" or \".\" in quotes, or null";

pub fn read<'de, A: SeqAccess<'de>>(mut items: A) -> Result<[Cell; 9], A::Error> {
    let mut cells = [Cell::Empty; 9];
    let mut filled = 0;
    let mut is_nested = None;
    while let Some(item) = next_item(&mut items, Present { may_be_row: true })? {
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

/// Asked for any value, JSON calls `null` a unit, and RON calls a bare `X` a unit too. So an item is
/// asked for as an `Option`, which tells them apart. RON refuses that for an item outside `Some`,
/// without moving past it, so then the item is asked for again as a plain value.
///
/// JSON refuses `no` too, as a misspelt `null`, but moves past it. Asking twice shows the difference:
/// only a format that has not moved gives the same error again.
fn next_item<'de, A: SeqAccess<'de>>(
    items: &mut A,
    present: Present,
) -> Result<Option<Item>, A::Error> {
    let mut as_option = || {
        let mut is_plain = false;
        let item = items.next_element_seed(Optional {
            present,
            is_plain: &mut is_plain,
        });
        (item, is_plain)
    };
    match as_option() {
        (Err(error), true) => match as_option() {
            (Err(again), true) if digest(&again) == digest(&error) => {
                items.next_element_seed(present)
            }
            _ => Err(error),
        },
        (item, _) => item,
    }
}

/// Stands for a message, since there may be no allocator to hold one. This is the FNV-1a hash.
fn digest(message: &impl fmt::Display) -> u64 {
    struct Digest(u64);
    impl Write for Digest {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            for byte in text.bytes() {
                self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
            }
            Ok(())
        }
    }
    let mut digest = Digest(0xcbf2_9ce4_8422_2325);
    let _ = write!(digest, "{message}");
    digest.0
}

struct Optional<'a> {
    present: Present,
    /// Left true if the format has an item, but will not give it as an `Option`.
    is_plain: &'a mut bool,
}

impl<'de> DeserializeSeed<'de> for Optional<'_> {
    type Value = Item;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Item, D::Error> {
        *self.is_plain = true;
        deserializer.deserialize_option(self)
    }
}

impl<'de> Visitor<'de> for Optional<'_> {
    type Value = Item;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(MARK)
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<Item, D::Error> {
        *self.is_plain = false;
        self.present.deserialize(deserializer)
    }

    fn visit_none<E: de::Error>(self) -> Result<Item, E> {
        *self.is_plain = false;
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

impl<'de> DeserializeSeed<'de> for Present {
    type Value = Item;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Item, D::Error> {
        deserializer.deserialize_any(self)
    }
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
        let mut next = || next_item(&mut items, Present { may_be_row: false });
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
