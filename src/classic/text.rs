//! A board's strict text form.

use super::Board;
use super::layout::STATES;
use crate::types::write_rows;
use crate::{Cell, InvalidValue};
use core::error::Error;
use core::fmt;
use core::str::FromStr;

/// Each byte's digit times 1, 3 and 9, for the three cells of a row. Any other byte has so large a
/// value that the sum is an invalid code.
static VALUES: [[u32; 256]; 3] = {
    let mut values = [[STATES as u32; 256]; 3];
    let mut entry = 0;
    while entry < 3 * 256 {
        let (column, byte) = (entry / 256, entry % 256);
        if let Some(cell) = Cell::from_char(byte as u8 as char) {
            values[column][byte] = cell as u32 * 3_u32.pow(column as u32);
        }
        entry += 1;
    }
    values
};

/// Reads nine marks (`X`, `O` or `.`, in either case), with or without slashes between the rows.
///
/// ```
/// # use noughts::Board;
/// assert_eq!("xxxoo....".parse::<Board>()?, "XXX/OO./...".parse()?);
/// assert!("XX/XOO./...".parse::<Board>().is_err());
/// # Ok::<(), noughts::ParseBoardError>(())
/// ```
impl FromStr for Board {
    type Err = ParseBoardError;

    #[inline]
    fn from_str(text: &str) -> Result<Board, ParseBoardError> {
        let bytes = text.as_bytes();
        let pitch = match bytes {
            [_, _, _, _, _, _, _, _, _] => 3,
            [_, _, _, b'/', _, _, _, b'/', _, _, _] => 4,
            _ => return parse_each_character(text),
        };
        let value =
            |start: usize, column: usize| VALUES[column][usize::from(bytes[start + column])];
        let row = |start| value(start, 0) + value(start, 1) + value(start, 2);
        let code = row(0) + 27 * row(pitch) + 729 * row(bytes.len() - 3);
        if code < u32::from(STATES) {
            return Ok(Board(code as u16));
        }
        parse_each_character(text)
    }
}

/// The slow path, which finds the error or accepts text that has only one of its two slashes.
#[cold]
fn parse_each_character(text: &str) -> Result<Board, ParseBoardError> {
    let mut cells = [Cell::Empty; 9];
    let mut marks = 0;
    let mut slash_may_follow = false;
    for (column, found) in (1..).zip(text.chars()) {
        if found == '/' {
            if !core::mem::take(&mut slash_may_follow) {
                return Err(ParseBoardError::MisplacedSlash { column });
            }
            continue;
        }
        let mark = Cell::from_char(found).ok_or(ParseBoardError::InvalidMark { column, found })?;
        *cells.get_mut(marks).ok_or(ParseBoardError::TooLong)? = mark;
        marks += 1;
        slash_may_follow = marks == 3 || marks == 6;
    }
    if marks < 9 {
        return Err(ParseBoardError::TooShort { marks });
    }
    Ok(Board::from_cells(cells))
}

/// Writes `XXX/OO./...`, which [`FromStr`] reads back. `{:#}` draws the grid.
///
/// ```
/// let board = noughts::Board::from_code(229)?;
/// assert_eq!(format!("{board:#}"), "X X X\nO O .\n. . .");
/// # Ok::<(), noughts::InvalidCode>(())
/// ```
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(f, &self.cells(), 3)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board(\"{self}\")")
    }
}

/// Why text is not a valid [`Board`]. Columns count characters from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// A character is neither a mark nor a slash.
    InvalidMark {
        /// The character's column.
        column: usize,
        /// The character.
        found: char,
    },
    /// A slash does not stand alone between two rows of three.
    MisplacedSlash {
        /// The slash's column.
        column: usize,
    },
    /// The text ends before the ninth mark.
    TooShort {
        /// How many marks it has.
        marks: usize,
    },
    /// The text has a tenth mark.
    TooLong,
}

impl fmt::Display for ParseBoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::InvalidMark { column, found } => {
                write!(f, "column {column}: {}", InvalidValue::mark(found))
            }
            Self::MisplacedSlash { column } => {
                write!(f, "column {column}: a slash belongs between rows of three")
            }
            Self::TooShort { marks } => write!(f, "a board has 9 marks, not {marks}"),
            Self::TooLong => f.write_str("a board has 9 marks, and this has more"),
        }
    }
}

impl Error for ParseBoardError {}
