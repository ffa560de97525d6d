//! The errors that several layers share.

use core::error::Error;
use core::fmt;
use core::fmt::Display;

/// Implements `Error` for an enum. Each listed variant wraps the error that is its `source`.
macro_rules! impl_error {
    ($error:ty: $($variant:ident),+) => {
        impl core::error::Error for $error {
            fn source(&self) -> Option<&(dyn core::error::Error + 'static)> {
                match self {
                    $(Self::$variant(source) => Some(source),)+
                    _ => None,
                }
            }
        }
    };
}
pub(crate) use impl_error;

/// Why a move was refused. A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum MoveError {
    /// The game is won or drawn.
    GameOver,
    /// The board has no such cell or column.
    OffBoard,
    /// The cell holds a mark.
    Taken,
    /// Under gravity, the cell beneath is empty.
    InAir,
    /// The column has no empty cell.
    ColumnFull,
    /// A column was named in a game without gravity.
    NoGravity,
    /// In ultimate tic-tac-toe, the last move named another board.
    WrongBoard,
    /// In ultimate tic-tac-toe, the board is won or full.
    ClosedBoard,
    /// In renju, the move would be a `Foul` by Black.
    Forbidden,
}

impl MoveError {
    /// The name under which it is stored, such as `in_air`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::GameOver => "game_over",
            Self::OffBoard => "off_board",
            Self::Taken => "taken",
            Self::InAir => "in_air",
            Self::ColumnFull => "column_full",
            Self::NoGravity => "no_gravity",
            Self::WrongBoard => "wrong_board",
            Self::ClosedBoard => "closed_board",
            Self::Forbidden => "forbidden",
        }
    }
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GameOver => "the game is over",
            Self::OffBoard => "the move is off the board",
            Self::Taken => "the cell is taken",
            Self::InAir => "the cell beneath is empty",
            Self::ColumnFull => "the column is full",
            Self::NoGravity => "pieces do not fall in this game",
            Self::WrongBoard => "the last move named another board",
            Self::ClosedBoard => "the board is won or full",
            Self::Forbidden => "the move is forbidden to Black",
        })
    }
}

impl Error for MoveError {}

/// Why no game reaches a board. The first reason that applies is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Illegal {
    /// Under gravity, a piece has an empty cell beneath it.
    Floating,
    /// The first player has neither as many marks as the second nor one more.
    WrongCounts,
    /// Both players have a line.
    BothWon,
    /// The loser moved last, or no single move could have completed all the winner's lines.
    PlayedAfterWin,
    /// No order of moves gives this board. Only gravity, exact length and renju can cause this.
    Unreachable,
    /// The search for an order of moves reached the limit that `Grid::status` documents, so the
    /// board may or may not be legal.
    Undecided,
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Floating => "a piece has an empty cell beneath it",
            Self::WrongCounts => "the numbers of marks do not fit whoever moved first",
            Self::BothWon => "both players have a line",
            Self::PlayedAfterWin => "play went on after the game was won",
            Self::Unreachable => "no order of moves gives this board",
            Self::Undecided => "the search for an order of moves reached its limit",
        })
    }
}

impl Error for Illegal {}

/// A 3×3 code of 19,683 or more.
///
/// It has no payload, so that the result of [`has_won`](crate::has_won) is one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct InvalidCode;

impl fmt::Display for InvalidCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("invalid code: 3×3 codes run from 0 to 19682")
    }
}

impl Error for InvalidCode {}

/// The start of a user's text, stored inline so that errors are `Copy`. It is displayed in quotes
/// with control characters escaped, so that it cannot inject terminal commands.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Excerpt {
    bytes: [u8; Excerpt::CAPACITY],
    len: u8,
    is_cut: bool,
}

impl Excerpt {
    const CAPACITY: usize = 24;

    pub(crate) fn of(text: &str) -> Excerpt {
        let mut ends = (0..=Excerpt::CAPACITY).rev();
        let len = ends.find(|&end| text.is_char_boundary(end)).unwrap_or(0);
        let mut bytes = [0; Excerpt::CAPACITY];
        bytes[..len].copy_from_slice(&text.as_bytes()[..len]);
        Excerpt {
            bytes,
            len: len as u8,
            is_cut: len < text.len(),
        }
    }

    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.len.into()]).unwrap_or_default()
    }
}

impl Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let more = if self.is_cut { "…" } else { "" };
        write!(f, "'{}{more}'", self.as_str().escape_debug())
    }
}

impl fmt::Debug for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

/// A byte, character or name that is none of the accepted ones.
///
/// ```
/// let error = "Z".parse::<noughts::Player>().unwrap_err();
/// assert_eq!(error.to_string(), "invalid player 'Z': expected X or O");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InvalidValue {
    subject: &'static str,
    found: Found,
    expected: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Found {
    Byte(u8),
    Text(Excerpt),
}

impl InvalidValue {
    pub(crate) fn new(subject: &'static str, found: &str, expected: &'static str) -> Self {
        InvalidValue {
            subject,
            found: Found::Text(Excerpt::of(found)),
            expected,
        }
    }

    pub(crate) const fn cell_byte(byte: u8) -> Self {
        InvalidValue {
            subject: "cell value",
            found: Found::Byte(byte),
            expected: "0, 1 or 2",
        }
    }

    pub(crate) fn mark(mark: char) -> Self {
        InvalidValue::new("mark", mark.encode_utf8(&mut [0; 4]), "'X', 'O' or '.'")
    }
}

impl fmt::Display for InvalidValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let found: &dyn Display = match &self.found {
            Found::Byte(byte) => byte,
            Found::Text(text) => text,
        };
        let (subject, expected) = (self.subject, self.expected);
        write!(f, "invalid {subject} {found}: expected {expected}")
    }
}

impl Error for InvalidValue {}

/// Why an input is not a valid `Position`, `ConnectFour` or `Ultimate`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PositionError {
    /// The low 15 bits of a stored position are not a 3×3 code.
    InvalidCode,
    /// No game reaches the board.
    Illegal(Illegal),
    /// The grid or game has other rules than the position type.
    OtherRules,
    /// The two bitboards overlap, or have a bit set past the last cell.
    InvalidMasks,
    /// A part of the position's text is malformed.
    Text(InvalidValue),
}

impl From<InvalidCode> for PositionError {
    fn from(_: InvalidCode) -> Self {
        Self::InvalidCode
    }
}

impl From<Illegal> for PositionError {
    fn from(reason: Illegal) -> Self {
        Self::Illegal(reason)
    }
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InvalidCode => InvalidCode.fmt(f),
            Self::Illegal(reason) => write!(f, "no game reaches this board: {reason}"),
            Self::OtherRules => f.write_str("the board's rules are not those of this game"),
            Self::InvalidMasks => f.write_str("the masks overlap, or have a bit past the board"),
            Self::Text(error) => error.fmt(f),
        }
    }
}

impl_error!(PositionError: Illegal, Text);
