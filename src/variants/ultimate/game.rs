//! The state of a game of ultimate tic-tac-toe, and its rules.

use crate::engine::rng::mix;
use crate::{Board, MoveError, Moves, Player, Status, has_line};
use core::hint::select_unpredictable;

/// Every cell of a board, or every board.
pub(super) const ALL: u16 = 0b111_111_111;

/// A game of ultimate tic-tac-toe. It is `Copy`, and uses no heap. Needs the `ultimate` feature.
///
/// There are nine boards, numbered like cells. A move's cell names the board for the reply. A board
/// that is won or full is closed, and being sent to one frees the choice. Three won boards in a
/// line win the game. Otherwise it is drawn when no board is open.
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
    /// Each player's marks, as `cells_of` reads them. With no array indexed by a variable, a copy
    /// of the game stays in registers.
    pub(super) marks: [u128; 2],
    /// The boards that each player has won.
    pub(super) won: [u16; 2],
    /// The boards that are neither won nor full.
    pub(super) open: u16,
    /// The boards that may be played next. It is empty once the game is over.
    pub(super) playable: u16,
    /// The player who did not move last, even once the game is over.
    pub(super) next: Player,
    pub(super) most_boards_wins: bool,
}

impl Ultimate {
    /// Nine empty boards, any of which may be played.
    pub const fn start(first: Player) -> Ultimate {
        Ultimate {
            marks: [0; 2],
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
    /// The first that applies of [`GameOver`](MoveError::GameOver),
    /// [`OffBoard`](MoveError::OffBoard), [`ClosedBoard`](MoveError::ClosedBoard),
    /// [`WrongBoard`](MoveError::WrongBoard) and [`Taken`](MoveError::Taken).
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
        let (is_x, fills_board) = (self.next == Player::X, self.empty_cells(board) == 1 << cell);
        let ([xs, os], [x_won, o_won]) = (self.marks, self.won);
        let marks = select_unpredictable(is_x, xs, os) | 1 << (9 * board + cell);
        let wins_board = has_line(cells_of(marks, board));
        let won = select_unpredictable(is_x, x_won, o_won) | u16::from(wins_board) << board;
        (self.marks, self.won) = match self.next {
            Player::X => ([marks, os], [won, o_won]),
            Player::O => ([xs, marks], [x_won, won]),
        };
        self.open ^= u16::from(wins_board | fills_board) << board;
        let named = self.open & 1 << cell;
        let playable = select_unpredictable(named == 0, self.open, named);
        self.playable = playable * u16::from(!has_line(won));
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

    /// Whether nobody has won, and no sequence of legal moves lets anybody.
    ///
    /// It ignores turns and where moves are sent, so it may miss a dead draw. It never claims one
    /// wrongly, and is true of a drawn game.
    pub fn is_dead_draw(self) -> bool {
        if self.playable == 0 {
            return self.status() == Status::Draw;
        }
        // These are the open boards in which each player still has an unblocked line.
        let winnable = [1, 0].map(|other| {
            let is_winnable = |&board: &usize| has_line(!cells_of(self.marks[other], board));
            Moves::from_iter(self.open_boards().iter().filter(is_winnable)).mask()
        });
        let may_win = |player: usize| {
            let (most, others) = (self.won[player] | winnable[player], self.won[1 - player]);
            has_line(most) || self.most_boards_wins && most.count_ones() > others.count_ones()
        };
        !may_win(0) && !may_win(1)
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
        let [xs, os] = (board < 9).then(|| self.marks.map(|marks| cells_of(marks, board)))?;
        Board::from_masks(xs, os).ok()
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
        let [xs, os] = self.marks;
        let words = [xs as u64, os as u64, (xs >> 64 << 32 | os >> 64) as u64];
        (words.into_iter()).fold(mix(turn), |key, word| mix(key ^ word))
    }

    #[inline]
    pub(super) fn empty_cells(&self, board: usize) -> u16 {
        cells_of(!(self.marks[0] | self.marks[1]), board)
    }
}

/// One board's part of a set of cells, which has bit `9 · board + cell` for each.
#[inline]
pub(super) fn cells_of(set: u128, board: usize) -> u16 {
    (set >> (9 * board)) as u16 & ALL
}

/// Nine empty boards, with X to move.
impl Default for Ultimate {
    fn default() -> Ultimate {
        Ultimate::start(Player::X)
    }
}
