//! A position of connect four from masks or a grid, and as text.

use super::position::{ConnectFour, SHAPE};
use crate::engine::bitboard::{Shape, pack};
use crate::engine::facts;
use crate::types::write_rows;
use crate::{Grid, Illegal, Player};
use core::error::Error;
use core::fmt;

impl ConnectFour {
    /// The position with these marks, each as [`mask`](Self::mask) gives them. It may be
    /// composed: no order of moves need lead to it.
    ///
    /// # Errors
    ///
    /// [`InvalidMasks`](ConnectFourError::InvalidMasks), or the reason that [`Grid::status`] gives,
    /// but never [`Illegal::Unreachable`].
    ///
    /// ```
    /// # use noughts::{ConnectFour, Player};
    /// assert_eq!(ConnectFour::from_masks(1 << 38, 0, Player::X)?, ConnectFour::default().play(3)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn from_masks(x: u64, o: u64, first: Player) -> Result<ConnectFour, ConnectFourError> {
        if x & o | (x | o) & !SHAPE.all != 0 {
            return Err(ConnectFourError::InvalidMasks);
        }
        let rules = SHAPE.rules.with_first(first);
        let standing = facts::standing(rules, Shape::new(rules).facts([x, o]));
        standing.into_result().map_err(ConnectFourError::Illegal)?;
        Ok(ConnectFour::from_words([x, o], first))
    }
}

/// Takes a grid of connect four, whoever moved first, as [`ConnectFour::from_masks`] does.
impl TryFrom<Grid<'_>> for ConnectFour {
    type Error = ConnectFourError;

    #[inline]
    fn try_from(grid: Grid<'_>) -> Result<ConnectFour, ConnectFourError> {
        if !grid.rules.is_connect_four() {
            return Err(ConnectFourError::OtherRules);
        }
        let [x, o] = pack(grid.cells);
        ConnectFour::from_masks(x, o, grid.rules.first())
    }
}

/// Writes the board, as [`Grid`] does.
impl fmt::Display for ConnectFour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(f, &self.cells(), SHAPE.rules.width())
    }
}

impl fmt::Debug for ConnectFour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ConnectFour")
            .field("cells", &format_args!("{self}"))
            .field("first", &self.first())
            .finish()
    }
}

/// Why masks, a grid or a game make no [`ConnectFour`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ConnectFourError {
    /// The rules are not 7 wide and 6 high, four or more in a row, with gravity.
    OtherRules,
    /// No game reaches the board.
    Illegal(Illegal),
    /// The masks overlap, or have a bit past the last cell.
    InvalidMasks,
}

impl fmt::Display for ConnectFourError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OtherRules => {
                f.write_str("connect four is 7×6, four or more in a row, with gravity")
            }
            Self::Illegal(reason) => write!(f, "no game reaches this board: {reason}"),
            Self::InvalidMasks => f.write_str("the masks overlap, or have a bit past the 42 cells"),
        }
    }
}

impl Error for ConnectFourError {}
