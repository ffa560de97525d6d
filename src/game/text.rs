//! A game from the text of its board.

use super::Game;
use crate::{Cell, Illegal, InvalidCell, Rules};
use core::{error::Error, fmt};

impl Game {
    /// Reads what `Display` writes, with or without `#`. As after [`from_grid`](Self::from_grid),
    /// [`undo`](Self::undo) stops here.
    ///
    /// Marks are `X`, `O` and `.`, in either case. Slashes or line ends part the rows, or else the
    /// whole board is one run of marks. Other white space is ignored.
    ///
    /// # Errors
    ///
    /// [`ParseGameError`] if the text is no board of this size, or no game reaches the board.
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
    #[inline]
    pub fn parse(rules: Rules, text: &str) -> Result<Game, ParseGameError> {
        // A short text must not cost the memory of a large board, so it is checked first.
        check_shape(rules, text)?;
        Ok(Game::set_up(
            rules,
            text.chars().filter_map(Cell::from_char),
        )?)
    }
}

fn check_shape(rules: Rules, text: &str) -> Result<(), ParseGameError> {
    let lines = text
        .split(['\n', '\r'])
        .filter(|line| !line.trim().is_empty());
    let rows = lines.flat_map(|line| line.split('/'));
    let is_one_run = rows.clone().nth(1).is_none();
    let mut marks = 0;
    for (row, text) in (1..).zip(rows) {
        let mut len = 0;
        for found in text.chars().filter(|found| !found.is_whitespace()) {
            len += 1;
            Cell::from_char(found).ok_or(ParseGameError::InvalidMark {
                row,
                column: len,
                found,
            })?;
        }
        if len != rules.width() && !is_one_run {
            return Err(ParseGameError::RowLength {
                row,
                len,
                width: rules.width(),
            });
        }
        marks += len;
    }
    let expected = rules.cell_count();
    if marks == expected {
        Ok(())
    } else {
        Err(ParseGameError::WrongLength { marks, expected })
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
        }
    }
}

impl Error for ParseGameError {}
