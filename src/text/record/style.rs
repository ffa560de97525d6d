//! The notations, and what the caller says of a record.

use crate::InvalidValue;
use core::fmt;
use core::str::FromStr;

/// A way to write moves. The examples are the same move in gomoku, counted from 1.
///
/// `parse` and `Display` use the names in [`Notation::name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// `99`: the cell's number, row by row from the top left.
    Cells,
    /// Under gravity, the column that the piece is dropped into, as in `4453`.
    Columns,
    /// `7,9`: the row and the column, from the top left.
    Pairs,
    /// `i9`: the column's letter and the row's number, with `a1` at the bottom left.
    Letters,
    /// `j9`: the same with no column I, as in Go.
    LettersWithoutI,
    /// `B[ig]`: the Smart Game Format. Only a game's main line is read.
    Sgf,
    /// `9,7,0`: Gomocup's `.psq`, with the column, the row and the milliseconds taken.
    Psq,
}

impl Notation {
    /// Every notation.
    pub const ALL: &[Notation] = &[
        Self::Cells,
        Self::Columns,
        Self::Pairs,
        Self::Letters,
        Self::LettersWithoutI,
        Self::Sgf,
        Self::Psq,
    ];

    /// `cells`, `columns`, `pairs`, `letters`, `letters-without-i`, `sgf` or `psq`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Cells => "cells",
            Self::Columns => "columns",
            Self::Pairs => "pairs",
            Self::Letters => "letters",
            Self::LettersWithoutI => "letters-without-i",
            Self::Sgf => "sgf",
            Self::Psq => "psq",
        }
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Notation {
    type Err = InvalidValue;

    fn from_str(text: &str) -> Result<Notation, InvalidValue> {
        let expected = "cells, columns, pairs, letters, letters-without-i, sgf or psq";
        let mut all = Notation::ALL.iter().copied();
        all.find(|notation| notation.name().eq_ignore_ascii_case(text))
            .ok_or_else(|| InvalidValue::new("notation", text, expected))
    }
}

/// The number of the first cell, row or column. Letters and SGF need none, and `.psq` counts from 1
/// unless it has no header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Counting {
    /// As the rest of this crate counts.
    FromZero = 0,
    /// As people count.
    FromOne = 1,
}

/// An optional [`Notation`] and an optional [`Counting`]. Each converts into a `Style`.
///
/// | left open | reading | writing |
/// | --- | --- | --- |
/// | the notation | the text's shape picks one | columns under gravity, and otherwise cells |
/// | the counting | plain numbers are refused | from 0 |
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Style {
    notation: Option<Notation>,
    counting: Option<Counting>,
}

impl Style {
    /// Leaves both open.
    pub const fn new() -> Style {
        Style {
            notation: None,
            counting: None,
        }
    }

    /// This style, in the given notation.
    #[must_use]
    pub const fn with_notation(mut self, notation: Notation) -> Style {
        self.notation = Some(notation);
        self
    }

    /// This style, with the given counting.
    #[must_use]
    pub const fn with_counting(mut self, counting: Counting) -> Style {
        self.counting = Some(counting);
        self
    }

    /// The notation, unless it is left open.
    pub const fn notation(self) -> Option<Notation> {
        self.notation
    }

    /// The counting, unless it is left open.
    pub const fn counting(self) -> Option<Counting> {
        self.counting
    }

    /// The number of the first row and column of `.psq` moves.
    pub(super) fn first_in_psq(self) -> usize {
        self.counting.unwrap_or(Counting::FromOne) as usize
    }
}

impl From<Notation> for Style {
    fn from(notation: Notation) -> Style {
        Style::new().with_notation(notation)
    }
}

impl From<Counting> for Style {
    fn from(counting: Counting) -> Style {
        Style::new().with_counting(counting)
    }
}
