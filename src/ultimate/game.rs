//! The state of a game, and its rules.

use crate::random::mix;
use crate::{Board, MoveError, Moves, Player, Status, has_line};

/// Every cell of a board, or every board.
pub(super) const ALL: u16 = 0b111_111_111;

/// A game of ultimate tic-tac-toe. It is `Copy`, and uses no heap. Needs the `ultimate` feature.
///
/// There are nine boards, numbered like cells. A move's cell names the board for the reply. A board
/// that is won or full is closed, and being sent to one frees the choice. Three won boards in a line
/// win the game. Otherwise it is drawn when no board is open.
///
/// ```
/// use noughts::{MoveError, Player, Ultimate};
///
/// let game = Ultimate::start(Player::X).play(4, 0)?;
/// assert!(game.playable_boards().into_iter().eq([0]));
/// assert_eq!(game.play(5, 5), Err(MoveError::WrongBoard));
/// assert_eq!(game.to_string().parse(), Ok(game));
/// # Ok::<(), MoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ultimate {
    /// By player, then by board.
    pub(super) marks: [[u16; 9]; 2],
    /// The boards that each player has won.
    pub(super) won: [u16; 2],
    /// The boards that are neither won nor full.
    pub(super) open: u16,
    /// None once the game is over.
    pub(super) playable: u16,
    /// Whoever did not move last, even once the game is over.
    pub(super) next: Player,
    pub(super) most_boards_wins: bool,
}

impl Ultimate {
    /// Nine empty boards, any of which may be played.
    pub const fn start(first: Player) -> Ultimate {
        Ultimate {
            marks: [[0; 9]; 2],
            won: [0; 2],
            open: ALL,
            playable: ALL,
            next: first,
            most_boards_wins: false,
        }
    }

    /// This game, but if it ends with no line then whoever won more boards wins.
    #[must_use]
    pub const fn with_most_boards_winning(self) -> Ultimate {
        Ultimate {
            most_boards_wins: true,
            ..self
        }
    }

    /// Whether a game that ends with no line goes to whoever won more boards.
    pub const fn has_most_boards_winning(self) -> bool {
        self.most_boards_wins
    }

    /// The game after the player to move marks a cell of a board.
    ///
    /// # Errors
    ///
    /// The first that applies of [`GameOver`](MoveError::GameOver), [`OffBoard`](MoveError::OffBoard),
    /// [`ClosedBoard`](MoveError::ClosedBoard), [`WrongBoard`](MoveError::WrongBoard) and
    /// [`Taken`](MoveError::Taken).
    #[inline]
    pub fn play(mut self, board: usize, cell: usize) -> Result<Ultimate, MoveError> {
        if self.playable == 0 {
            return Err(MoveError::GameOver);
        } else if board >= 9 || cell >= 9 {
            return Err(MoveError::OffBoard);
        } else if self.open >> board & 1 == 0 {
            return Err(MoveError::ClosedBoard);
        } else if self.playable >> board & 1 == 0 {
            return Err(MoveError::WrongBoard);
        } else if self.empty_cells(board) >> cell & 1 == 0 {
            return Err(MoveError::Taken);
        }
        let mover = self.next as usize;
        self.marks[mover][board] |= 1 << cell;
        let wins_board = has_line(self.marks[mover][board]);
        self.won[mover] |= u16::from(wins_board) << board;
        self.open ^= u16::from(wins_board | (self.empty_cells(board) == 0)) << board;
        self.playable = match self.open & 1 << cell {
            _ if has_line(self.won[mover]) => 0,
            0 => self.open,
            named => named,
        };
        self.next = self.next.other();
        Ok(self)
    }

    /// Whose turn it is, or how the game ended.
    #[inline]
    pub fn status(self) -> Status {
        if self.playable == 0 {
            self.ending(self.won)
        } else {
            Status::ToMove(self.next)
        }
    }

    /// The result of a finished game in which the players won these boards.
    #[inline]
    pub(super) fn ending(&self, [xs, os]: [u16; 2]) -> Status {
        let merit = |boards: u16| {
            (
                has_line(boards),
                if self.most_boards_wins {
                    boards.count_ones()
                } else {
                    0
                },
            )
        };
        match merit(xs).cmp(&merit(os)) {
            core::cmp::Ordering::Greater => Status::Won(Player::X),
            core::cmp::Ordering::Less => Status::Won(Player::O),
            core::cmp::Ordering::Equal => Status::Draw,
        }
    }

    /// The boards in which the next move may be made. None once the game is over.
    #[inline]
    pub fn playable_boards(self) -> Moves {
        Moves::from_mask(self.playable)
    }

    /// The boards that are neither won nor full, even once the game is over.
    #[inline]
    pub fn open_boards(self) -> Moves {
        Moves::from_mask(self.open)
    }

    /// The marks of one board, or `None` for a board above 8.
    #[inline]
    pub fn board(self, board: usize) -> Option<Board> {
        Board::from_masks(*self.marks[0].get(board)?, self.marks[1][board]).ok()
    }

    /// Who has won each board. One that is full with no line is empty here, like an open one.
    #[inline]
    pub fn overview(self) -> Board {
        Board::from_masks(self.won[0], self.won[1]).unwrap_or(Board::EMPTY)
    }

    /// A hash of the whole state, for transposition tables. It is the same on any machine, and well
    /// mixed in every bit. Do not store it: it may change between releases.
    pub fn key(self) -> u64 {
        let turn = u64::from(self.playable) << 2
            | (self.next as u64) << 1
            | u64::from(self.most_boards_wins);
        let pack = |masks: &[u16]| {
            masks
                .iter()
                .fold(0, |word, &mask| word << 9 | u64::from(mask))
        };
        self.marks
            .as_flattened()
            .chunks(6)
            .fold(mix(turn), |key, masks| mix(key ^ pack(masks)))
    }

    #[inline]
    pub(super) fn empty_cells(&self, board: usize) -> u16 {
        ALL ^ self.marks[0][board] ^ self.marks[1][board]
    }
}

/// Nine empty boards, with X to move.
impl Default for Ultimate {
    fn default() -> Ultimate {
        Ultimate::start(Player::X)
    }
}
