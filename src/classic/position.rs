//! A 3×3 board that a game can reach.

use super::layout::{O_MOVED_FIRST, PLACE_VALUES};
use super::tables::{DEAD_DRAWS, STANDINGS};
use super::{Board, Moves};
use crate::{Cell, Illegal, MoveError, Player, PositionError, Standing, Status};
use core::fmt;

/// A 3×3 board that a game can reach, and who moved first, in two bytes.
///
/// ```
/// use noughts::{Illegal, Player, Position, Status};
///
/// let position = Position::new("XX./OO./...".parse()?, Player::X)?;
/// assert_eq!(position.status(), Status::ToMove(Player::X));
/// assert_eq!(position.play(2)?.status(), Status::Won(Player::X));
///
/// let cheated = Position::new("XXX/.../...".parse()?, Player::X);
/// assert_eq!(cheated, Err(Illegal::WrongCounts));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The stored form, which is also the index into the table of standings.
    bits: u16,
}

impl Position {
    /// The empty board.
    #[inline]
    pub const fn start(first: Player) -> Position {
        Position {
            bits: first as u16 * O_MOVED_FIRST,
        }
    }

    /// Checks by one lookup that a game begun by `first` can reach the board.
    ///
    /// # Errors
    ///
    /// The first [`Illegal`] reason that applies.
    #[inline]
    pub const fn new(board: Board, first: Player) -> Result<Position, Illegal> {
        let position = Position {
            bits: Position::start(first).bits + board.code(),
        };
        match position.standing() {
            Standing::WrongCounts => Err(Illegal::WrongCounts),
            Standing::BothWon => Err(Illegal::BothWon),
            Standing::PlayedAfterWin => Err(Illegal::PlayedAfterWin),
            // No 3×3 board has these. Listing them lets the compiler turn this and a following
            // `status` into one small table, with no branch.
            Standing::Floating | Standing::Invalid => Err(Illegal::Floating),
            _ => Ok(position),
        }
    }

    /// The marks.
    #[inline]
    pub const fn board(self) -> Board {
        Board(self.bits & !O_MOVED_FIRST)
    }

    /// Who moved first.
    #[inline]
    pub const fn first(self) -> Player {
        if self.bits < O_MOVED_FIRST {
            Player::X
        } else {
            Player::O
        }
    }

    /// The stored form: the board's code, plus 2<sup>15</sup> if O moved first.
    pub const fn to_bits(self) -> u16 {
        self.bits
    }

    /// Reads what [`to_bits`](Self::to_bits) wrote.
    ///
    /// # Errors
    ///
    /// [`PositionError`] if the code is invalid or no game reaches its board.
    ///
    /// ```
    /// # use noughts::{Player, Position};
    /// let position = Position::start(Player::O).play(0)?;
    /// assert_eq!(Position::from_bits(position.to_bits()), Ok(position));
    /// # Ok::<(), noughts::MoveError>(())
    /// ```
    #[inline]
    pub const fn from_bits(bits: u16) -> Result<Position, PositionError> {
        if bits as usize >= STANDINGS.len() {
            return Err(PositionError::InvalidCode);
        }
        let position = Position { bits };
        let standing = position.standing();
        // This is one comparison, where a `match` would compile to an unpredictable jump.
        if standing as u8 <= Standing::Draw as u8 {
            return Ok(position);
        }
        Err(match standing.illegal() {
            Some(reason) => PositionError::Illegal(reason),
            None => PositionError::InvalidCode,
        })
    }

    /// Whose turn it is, or how the game ended.
    #[inline]
    pub const fn status(self) -> Status {
        match self.standing() {
            Standing::XToMove => Status::ToMove(Player::X),
            Standing::OToMove => Status::ToMove(Player::O),
            Standing::XWon => Status::Won(Player::X),
            Standing::OWon => Status::Won(Player::O),
            // `new` let no illegal standing through.
            _ => Status::Draw,
        }
    }

    /// The position after the player to move marks a cell.
    ///
    /// # Errors
    ///
    /// The first that applies of [`GameOver`](MoveError::GameOver),
    /// [`OffBoard`](MoveError::OffBoard) and [`Taken`](MoveError::Taken).
    #[inline]
    pub const fn play(self, cell: usize) -> Result<Position, MoveError> {
        let Status::ToMove(player) = self.status() else {
            return Err(MoveError::GameOver);
        };
        match self.board().get(cell) {
            Some(Cell::Empty) => Ok(Position {
                bits: self.bits + player.mark() as u16 * PLACE_VALUES[cell],
            }),
            Some(_) => Err(MoveError::Taken),
            None => Err(MoveError::OffBoard),
        }
    }

    /// The empty cells, or none once the game is over.
    #[inline]
    pub const fn legal_moves(self) -> Moves {
        if self.status().is_over() {
            Moves::NONE
        } else {
            self.board().empty_cells()
        }
    }

    /// Whether nobody has won, and no sequence of legal moves lets anybody: one array index. It is
    /// true of a drawn game too.
    ///
    /// ```
    /// # use noughts::{Player, Position};
    /// assert!(Position::new("XXO/OOX/X..".parse()?, Player::X)?.is_dead_draw());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn is_dead_draw(self) -> bool {
        DEAD_DRAWS[self.index()] != 0
    }

    #[inline]
    const fn standing(self) -> Standing {
        STANDINGS[self.index()]
    }

    /// The bits are always in range. Clamping them removes the bounds check.
    #[inline]
    const fn index(self) -> usize {
        let (bits, invalid) = (self.bits as usize, STANDINGS.len() - 1);
        if bits < invalid { bits } else { invalid }
    }
}

/// The empty board, with X to move.
impl Default for Position {
    fn default() -> Position {
        Position::start(Player::X)
    }
}

impl From<Position> for Board {
    #[inline]
    fn from(position: Position) -> Board {
        position.board()
    }
}

/// Writes the board, as [`Board`] does.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board().fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Position")
            .field("board", &self.board())
            .field("first", &self.first())
            .finish()
    }
}
