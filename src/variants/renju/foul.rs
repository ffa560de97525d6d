//! The three kinds of forbidden move.

use core::fmt;

/// Why renju forbids a move to Black. The first that applies is given, and a move that makes exactly
/// five is never one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two fours, which may lie in one line. A *four* is four stones that one more would make exactly
    /// five. A *straight four* has two such points, and counts once.
    DoubleFour,
    /// Two threes. A *three* is three stones that one more would make a straight four, if that stone
    /// would neither make five nor be forbidden itself.
    DoubleThree,
}

impl Foul {
    /// `overline`, `double_four` or `double_three`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double_four",
            Self::DoubleThree => "double_three",
        }
    }
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Overline => "an overline",
            Self::DoubleFour => "a double four",
            Self::DoubleThree => "a double three",
        })
    }
}
