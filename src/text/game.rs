//! Reads a game from a picture of its board.

use super::error::{Cause, TextError};
use super::picture::PictureReader;
use crate::types::impl_error;
use crate::{Game, Grid, Illegal, ReplayError, Rules, RulesError};
use alloc::string::String;
use core::fmt;

impl Game {
    /// Reads what `Display` writes, or any other [picture](crate::text) of a board of this size. As
    /// after [`from_grid`](Self::from_grid), [`undo`](Self::undo) stops here.
    ///
    /// # Errors
    ///
    /// [`ParseGameError`] if the text is not a board of this size, or `from_grid` refuses it.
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
        let picture = reader.read(text).map_err(ParseGameError::Text)?;
        if picture.statements().is_some() {
            picture.rules(rules.into())?;
        }
        let cells = picture.cells();
        Game::try_from_grid(Grid { rules, cells })
    }

    /// As [`from_grid`](Self::from_grid), but it returns an error if the allocation fails.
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

/// Why a picture or JSON is not a valid [`Game`]. Its message is short, and safe for a terminal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseGameError {
    /// The picture cannot be read as a board of the right size.
    Text(TextError),
    /// The JSON is malformed, or is not a stored game.
    Json(String),
    /// The rules that the input states are invalid, or conflict with the caller's.
    Rules(RulesError),
    /// No game reaches the board.
    Illegal(Illegal),
    /// A stored move is against the rules.
    Move(ReplayError),
    /// The game could not be allocated.
    OutOfMemory,
}

impl From<RulesError> for ParseGameError {
    fn from(error: RulesError) -> Self {
        Self::Rules(error)
    }
}

impl From<Illegal> for ParseGameError {
    fn from(reason: Illegal) -> Self {
        Self::Illegal(reason)
    }
}

impl fmt::Display for ParseGameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(error) => error.fmt(f),
            Self::Json(message) => f.write_str(message),
            Self::Rules(error) => error.fmt(f),
            Self::Illegal(reason) => write!(f, "no game reaches this board: {reason}"),
            Self::Move(error) => error.fmt(f),
            Self::OutOfMemory => Cause::OutOfMemory.fmt(f),
        }
    }
}

impl_error!(ParseGameError: Text, Rules, Illegal, Move);
