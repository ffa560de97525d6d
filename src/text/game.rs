//! A game from the text of its board.

use super::error::{Cause, TextError};
use super::picture::PictureReader;
use crate::{Game, Grid, Illegal, InvalidCell, Rules};
use core::error::Error;
use core::fmt;

impl Game {
    /// Reads what `Display` writes, or any other [picture](crate::text) of a board of this size. As
    /// after [`from_grid`](Self::from_grid), [`undo`](Self::undo) stops here.
    ///
    /// # Errors
    ///
    /// [`ParseGameError`] if the text is no board of this size, or `from_grid` refuses it. The board
    /// may be composed.
    ///
    /// ```
    /// # use noughts::{Game, Player, Rules, Status};
    /// let rules = Rules::new(4, 3, 3)?.with_gravity();
    /// let mut game = Game::parse(rules, "
    ///     . . . .
    ///     . O O .
    ///     . X X .
    /// ")?;
    /// assert_eq!(game.to_string(), "..../.OO./.XX.");
    /// assert_eq!(game.play_column(0)?, Status::Won(Player::X));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse(rules: Rules, text: &str) -> Result<Game, ParseGameError> {
        let reader = PictureReader::new().with_size(rules.width(), rules.height());
        let picture = reader.read(text).map_err(|error| refusal(error, rules))?;
        if picture.statements().is_some() {
            let refusal = |error| ParseGameError::Text(TextError::at(1, 1, Cause::Rules(error)));
            picture.rules(rules.into()).map_err(refusal)?;
        }
        let cells = picture.cells();
        Game::try_from_grid(Grid { rules, cells })
    }

    /// As [`from_grid`](Self::from_grid), for a host that must outlive a failed allocation.
    ///
    /// # Errors
    ///
    /// [`ParseGameError::Illegal`] or [`OutOfMemory`](ParseGameError::OutOfMemory).
    pub fn try_from_grid(grid: Grid<'_>) -> Result<Game, ParseGameError> {
        let status = grid.starting_status()?;
        let game = Game::try_new(grid.rules).map_err(|_| ParseGameError::OutOfMemory)?;
        Ok(game.with_marks(grid.cells.iter().copied(), status))
    }
}

fn refusal(error: TextError, rules: Rules) -> ParseGameError {
    let (width, expected) = (rules.width(), rules.cell_count());
    let wrong_length = |marks| ParseGameError::WrongLength { marks, expected };
    let row_length = |row, len| ParseGameError::RowLength { row, len, width };
    match error.cause {
        Cause::InvalidMark { found, row, column } => match found.as_str().parse() {
            Ok(found) => ParseGameError::InvalidMark { row, column, found },
            Err(_) => ParseGameError::Text(error),
        },
        Cause::RowLength { row, len, .. } => row_length(row, len),
        Cause::OtherSize { found, .. } if found.height > 1 && found.width != width => {
            row_length(1, found.width)
        }
        Cause::OtherSize { found, .. } => wrong_length(found.cells()),
        Cause::NoBoard => wrong_length(0),
        _ => ParseGameError::Text(error),
    }
}

/// Why text is no [`Game`]. Rows and columns count marks from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseGameError {
    /// A character is no mark.
    InvalidMark {
        /// Its row.
        row: usize,
        /// Its place in the row.
        column: usize,
        /// The character.
        found: char,
    },
    /// A row is not as wide as the board.
    RowLength {
        /// The first such row.
        row: usize,
        /// How many marks it has.
        len: usize,
        /// The board's width.
        width: usize,
    },
    /// The text has too few marks or too many.
    WrongLength {
        /// How many it has.
        marks: usize,
        /// Width times height.
        expected: usize,
    },
    /// No game reaches the board.
    Illegal(Illegal),
    /// Anything else that is wrong with the picture.
    Text(TextError),
    /// There is no memory for the game.
    OutOfMemory,
}

impl From<Illegal> for ParseGameError {
    fn from(reason: Illegal) -> Self {
        Self::Illegal(reason)
    }
}

impl fmt::Display for ParseGameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::InvalidMark { row, column, found } => write!(
                f,
                "row {row}, column {column}: {}",
                InvalidCell::Char(found)
            ),
            Self::RowLength { row, len, width } => write!(
                f,
                "row {row} has {len} marks, but the board is {width} wide"
            ),
            Self::WrongLength { marks, expected } => write!(
                f,
                "the board has {expected} cells, but the text has {marks} marks"
            ),
            Self::Illegal(reason) => write!(f, "no game reaches this board: {reason}"),
            Self::Text(error) => error.fmt(f),
            Self::OutOfMemory => Cause::OutOfMemory.fmt(f),
        }
    }
}

impl Error for ParseGameError {}
