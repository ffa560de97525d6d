//! Players, the contents of a cell, and the text form that boards of every size share.

use super::InvalidValue;
use core::fmt;
use core::str::FromStr;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Player {
    /// Crosses.
    #[cfg_attr(feature = "serde", serde(alias = "x"))]
    X,
    /// Noughts.
    #[cfg_attr(feature = "serde", serde(alias = "o"))]
    O,
}

impl Player {
    /// The opponent.
    #[inline]
    #[must_use]
    pub const fn other(self) -> Player {
        match self {
            Player::X => Player::O,
            Player::O => Player::X,
        }
    }

    #[inline]
    pub(crate) const fn mark(self) -> Cell {
        match self {
            Player::X => Cell::X,
            Player::O => Cell::O,
        }
    }
}

/// `!player` is the [other](Player::other) player.
impl core::ops::Not for Player {
    type Output = Player;

    #[inline]
    fn not(self) -> Player {
        self.other()
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.mark().fmt(f)
    }
}

/// Reads `X` or `O`, in either case.
impl FromStr for Player {
    type Err = InvalidValue;

    fn from_str(text: &str) -> Result<Player, InvalidValue> {
        match text {
            "X" | "x" => Ok(Player::X),
            "O" | "o" => Ok(Player::O),
            _ => Err(InvalidValue::new("player", text, "X or O")),
        }
    }
}

/// What a cell holds. Its value is the cell's digit in a code.
///
/// ```
/// use noughts::{Cell, Player};
///
/// assert_eq!(Cell::from(Player::O), Cell::O);
/// assert_eq!(Cell::try_from(1_u8), Ok(Cell::X));
/// assert_eq!(Cell::try_from('.'), Ok(Cell::Empty));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(u8)]
pub enum Cell {
    /// No mark, written `.`.
    #[default]
    #[cfg_attr(feature = "serde", serde(rename = "."))]
    Empty = 0,
    /// A cross.
    #[cfg_attr(feature = "serde", serde(alias = "x"))]
    X = 1,
    /// A nought.
    #[cfg_attr(feature = "serde", serde(alias = "o"))]
    O = 2,
}

impl Cell {
    /// Whose mark this is.
    #[inline]
    pub const fn player(self) -> Option<Player> {
        match self {
            Cell::Empty => None,
            Cell::X => Some(Player::X),
            Cell::O => Some(Player::O),
        }
    }

    #[inline]
    pub(crate) const fn from_digit(digit: u8) -> Option<Cell> {
        match digit {
            0 => Some(Cell::Empty),
            1 => Some(Cell::X),
            2 => Some(Cell::O),
            _ => None,
        }
    }

    pub(crate) const fn from_char(mark: char) -> Option<Cell> {
        match mark {
            '.' => Some(Cell::Empty),
            'X' | 'x' => Some(Cell::X),
            'O' | 'o' => Some(Cell::O),
            _ => None,
        }
    }
}

impl From<Player> for Cell {
    #[inline]
    fn from(player: Player) -> Cell {
        player.mark()
    }
}

impl From<Option<Player>> for Cell {
    #[inline]
    fn from(player: Option<Player>) -> Cell {
        player.map_or(Cell::Empty, Player::mark)
    }
}

/// Takes 0, 1 and 2.
impl TryFrom<u8> for Cell {
    type Error = InvalidValue;

    #[inline]
    fn try_from(digit: u8) -> Result<Cell, InvalidValue> {
        Cell::from_digit(digit).ok_or(InvalidValue::cell_byte(digit))
    }
}

/// Takes `.`, and `X` and `O` in either case.
impl TryFrom<char> for Cell {
    type Error = InvalidValue;

    #[inline]
    fn try_from(mark: char) -> Result<Cell, InvalidValue> {
        Cell::from_char(mark).ok_or_else(|| InvalidValue::mark(mark))
    }
}

impl From<Cell> for u8 {
    #[inline]
    fn from(cell: Cell) -> u8 {
        cell as u8
    }
}

impl From<Cell> for char {
    #[inline]
    fn from(cell: Cell) -> char {
        ['.', 'X', 'O'][cell as usize]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(*self).fmt(f)
    }
}

/// Writes `XO./.X./O.X`, or under `{:#}` a row to a line with spaces between the cells.
pub(crate) fn write_rows(f: &mut fmt::Formatter<'_>, cells: &[Cell], width: usize) -> fmt::Result {
    let drawn = f.alternate();
    // Each call to the formatter is slow, so the text is buffered first.
    let mut piece = [0; 64];
    let (mut len, mut column) = (0, 0);
    for &cell in cells {
        if len + 2 > piece.len() {
            write_ascii(f, &piece[..core::mem::take(&mut len)])?;
        }
        if column == width {
            piece[len] = if drawn { b'\n' } else { b'/' };
            (len, column) = (len + 1, 0);
        } else if drawn && column > 0 {
            piece[len] = b' ';
            len += 1;
        }
        piece[len] = char::from(cell) as u8;
        (len, column) = (len + 1, column + 1);
    }
    write_ascii(f, &piece[..len])
}

fn write_ascii(f: &mut fmt::Formatter<'_>, text: &[u8]) -> fmt::Result {
    f.write_str(str::from_utf8(text).map_err(|_| fmt::Error)?)
}
