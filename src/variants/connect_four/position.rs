//! `ConnectFour`: two bitboards, with every mask and shift a constant.

use crate::engine::bitboard::{Shape, State, playout, unpack};
use crate::engine::dead_draw::{Gap, Unfinished};
use crate::engine::facts;
use crate::engine::rng::mix;
use crate::types::write_rows;
use crate::{Cell, GameState, MoveError, Moves, MovesIter, Player, PositionError, Rules, Status};
use core::fmt;

pub(super) const SHAPE: &Shape = Shape::CONNECT_FOUR;
const WIDTH: usize = SHAPE.rules.width();
const CELLS: usize = SHAPE.rules.cell_count();

/// These flags share a player's bitboard. They lie too far past the last cell to form a line.
const IS_O: u64 = 1 << 62;
const HAS_WON: u64 = 1 << 63;

/// A position of connect four, and who moved first, in 16 bytes. It needs no heap.
///
/// It is the fastest way to play this one game. `Game` adds a history and other rules, and the two
/// convert both ways. Columns count from 0.
///
/// ```
/// use noughts::{ConnectFour, Player, Status};
///
/// let start = ConnectFour::start(Player::X);
/// let position = [3, 3, 4, 4, 5, 5].into_iter().try_fold(start, ConnectFour::play)?;
/// // . . . . . . .
/// // . . . O O O .
/// // . . . X X X .
/// assert!(position.winning_columns(Player::X).into_iter().eq([2, 6]));
/// assert_eq!(position.play(6)?.status(), Status::Won(Player::X));
/// # Ok::<(), noughts::MoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConnectFour {
    /// The marks and flags of the player who did not move last, even once the game is over.
    mine: u64,
    theirs: u64,
}

impl ConnectFour {
    /// The empty board.
    #[inline]
    pub const fn start(first: Player) -> ConnectFour {
        ConnectFour::from_bitboards([0; 2], first)
    }

    /// Takes X's marks and O's, which must be legal.
    #[inline]
    pub(super) const fn from_bitboards([x, o]: [u64; 2], first: Player) -> ConnectFour {
        let (mine, theirs) = if (x | o).count_ones() % 2 == first as u32 {
            (x, o | IS_O)
        } else {
            (o | IS_O, x)
        };
        ConnectFour {
            mine,
            theirs: judged(theirs),
        }
    }

    /// The position after the player to move drops a piece into a column.
    ///
    /// # Errors
    ///
    /// The first that applies of [`GameOver`](MoveError::GameOver),
    /// [`OffBoard`](MoveError::OffBoard) and [`ColumnFull`](MoveError::ColumnFull).
    #[inline(always)]
    pub const fn play(self, column: usize) -> Result<ConnectFour, MoveError> {
        if self.status().is_over() {
            return Err(MoveError::GameOver);
        }
        if column >= WIDTH {
            return Err(MoveError::OffBoard);
        }
        match SHAPE.in_column(self.open(), column) {
            0 => Err(MoveError::ColumnFull),
            mark => Ok(ConnectFour {
                mine: self.theirs,
                theirs: judged(self.mine | mark),
            }),
        }
    }

    /// Whose turn it is, or how the game ended.
    #[inline(always)]
    pub const fn status(self) -> Status {
        if self.theirs & HAS_WON != 0 {
            Status::Won(self.mover().other())
        } else if self.columns_with_room() == 0 {
            Status::Draw
        } else {
            Status::ToMove(self.mover())
        }
    }

    /// The columns that [`play`](Self::play) accepts.
    #[inline]
    pub const fn legal_columns(self) -> Moves {
        Moves::from_columns(if self.theirs & HAS_WON == 0 {
            self.columns_with_room() as u16
        } else {
            0
        })
    }

    /// The legal columns in which a piece of this player's would win, whoever's turn it is.
    #[inline]
    pub fn winning_columns(self, player: Player) -> Moves {
        let cells = SHAPE.completing(self.mask(player)) & self.open();
        Moves::from_mask(SHAPE.columns_of(cells) as u16) & self.legal_columns()
    }

    /// The cell where a piece dropped into this column comes to rest, even if the game is over.
    /// `None` if the column is full or off the board.
    #[inline]
    pub const fn landing(self, column: usize) -> Option<usize> {
        if column < WIDTH && self.columns_with_room() >> column & 1 == 1 {
            Some(SHAPE.in_column(self.open(), column).trailing_zeros() as usize)
        } else {
            None
        }
    }

    /// Whether nobody has won, and no sequence of legal moves lets anybody. It is exact, and is
    /// true of a drawn game too.
    pub fn is_dead_draw(self) -> bool {
        let Status::ToMove(mover) = self.status() else {
            return self.status() == Status::Draw;
        };
        let (rules, empty) = (SHAPE.rules, CELLS - self.moves_played());
        Unfinished {
            rules,
            cells: &self.cells(),
            mover,
            empty,
        }
        .is_dead(&mut [Gap::default(); 4])
    }

    /// How many pieces are on the board.
    #[inline]
    pub const fn moves_played(self) -> usize {
        ((self.mine | self.theirs) & SHAPE.all).count_ones() as usize
    }

    /// Who moved first.
    #[inline]
    pub const fn first(self) -> Player {
        if self.moves_played().is_multiple_of(2) {
            self.mover()
        } else {
            self.mover().other()
        }
    }

    /// [`Rules::CONNECT_FOUR`], with this game's first player.
    #[inline]
    pub const fn rules(self) -> Rules {
        Rules::CONNECT_FOUR.with_first(self.first())
    }

    /// A player's marks, with bit `i` for cell `i`. Cells count row by row from the top left.
    #[inline]
    pub const fn mask(self, player: Player) -> u64 {
        SHAPE.all
            & if player as u8 == self.mover() as u8 {
                self.mine
            } else {
                self.theirs
            }
    }

    /// The cells, row by row, as a [`Grid`](crate::Grid) takes them.
    #[inline]
    pub fn cells(self) -> [Cell; CELLS] {
        let cells = unpack([self.mask(Player::X), self.mask(Player::O)]);
        core::array::from_fn(|cell| cells[cell])
    }

    /// The same position, with left and right swapped.
    ///
    /// ```
    /// # use noughts::ConnectFour;
    /// let start = ConnectFour::default();
    /// assert_eq!(start.play(1)?.mirrored(), start.play(5)?);
    /// # Ok::<(), noughts::MoveError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn mirrored(self) -> ConnectFour {
        ConnectFour {
            mine: mirrored(self.mine),
            theirs: mirrored(self.theirs),
        }
    }

    /// A number that no other position has, for transposition tables. It is the same on any
    /// machine, and is well mixed in every bit.
    ///
    /// Do not store it: it may change between releases.
    #[inline]
    pub const fn key(self) -> u64 {
        // This is the usual sentinel key. Move the board down a row, and set a bit on top of each
        // column. Beneath that bit, a 1 is the mover's mark and a 0 the other player's.
        let filled =
            ((self.mine | self.theirs) & SHAPE.all) << WIDTH | SHAPE.top_row() << (CELLS + WIDTH);
        let lids = filled >> WIDTH & !filled;
        mix(lids | (self.mine & SHAPE.all) << WIDTH | self.mine & IS_O)
    }

    #[inline(always)]
    pub(super) const fn mover(self) -> Player {
        if self.mine & IS_O == 0 {
            Player::X
        } else {
            Player::O
        }
    }

    #[inline(always)]
    pub(super) const fn state(self) -> State {
        State {
            mine: self.mine & SHAPE.all,
            theirs: self.theirs & SHAPE.all,
            open: self.open(),
        }
    }

    #[inline(always)]
    const fn open(self) -> u64 {
        SHAPE.open_cells(self.mine | self.theirs)
    }

    #[inline(always)]
    const fn columns_with_room(self) -> u64 {
        SHAPE.top_row() & !(self.mine | self.theirs)
    }
}

/// Sets `HAS_WON` in a player's bitboard if it has a line.
#[inline(always)]
const fn judged(bits: u64) -> u64 {
    if SHAPE.may_have_line(bits) {
        bits | HAS_WON
    } else {
        bits
    }
}

#[inline]
const fn mirrored(bits: u64) -> u64 {
    let (mut image, mut column) = (bits & !SHAPE.all, 0);
    while column < WIDTH {
        image |= SHAPE.in_column(bits, column) >> column << (WIDTH - 1 - column);
        column += 1;
    }
    image
}

/// The empty board, with X to move.
impl Default for ConnectFour {
    #[inline]
    fn default() -> ConnectFour {
        ConnectFour::start(Player::X)
    }
}

impl ConnectFour {
    /// A random playout: how the game ends if every move is chosen uniformly from the legal ones.
    ///
    /// A seed gives the same result as in `Game::playout`. Seeds 0, 1, 2… are as good as any.
    ///
    /// ```
    /// # use noughts::{ConnectFour, Player, Status};
    /// let start = ConnectFour::default();
    /// let wins = (0..10_000).filter(|&seed| start.playout(seed) == Status::Won(Player::X));
    /// assert!((5_400..5_750).contains(&wins.count()));
    /// ```
    #[inline]
    pub fn playout(self, seed: u64) -> Status {
        self.play_out(seed, false)
    }

    /// As [`playout`](Self::playout), but the mover takes a winning move if there is one, else
    /// blocks one of the other player's, and only otherwise draws evenly.
    #[inline]
    pub fn tactical_playout(self, seed: u64) -> Status {
        self.play_out(seed, true)
    }

    #[inline]
    fn play_out(self, seed: u64, is_tactical: bool) -> Status {
        match self.status() {
            Status::ToMove(mover) => playout(SHAPE, self.state(), mover, seed, is_tactical),
            over => over,
        }
    }
}

impl ConnectFour {
    /// The position with these marks, each as [`mask`](Self::mask) gives them. It may be
    /// composed: no order of moves need lead to it.
    ///
    /// # Errors
    ///
    /// [`InvalidMasks`](PositionError::InvalidMasks), or the reason that
    /// [`Grid::status`](crate::Grid::status) gives, but never `Unreachable`.
    ///
    /// ```
    /// # use noughts::{ConnectFour, Player};
    /// assert_eq!(ConnectFour::from_masks(1 << 38, 0, Player::X)?, ConnectFour::default().play(3)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn from_masks(x: u64, o: u64, first: Player) -> Result<ConnectFour, PositionError> {
        if x & o | (x | o) & !SHAPE.all != 0 {
            return Err(PositionError::InvalidMasks);
        }
        let rules = SHAPE.rules.with_first(first);
        let standing = facts::standing(rules, Shape::new(rules).facts([x, o]).0);
        standing.into_result().map_err(PositionError::Illegal)?;
        Ok(ConnectFour::from_bitboards([x, o], first))
    }
}

/// Writes the board, as [`Grid`](crate::Grid) does.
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

#[allow(
    refining_impl_trait,
    reason = "the state can be changed while this iterator is in scope"
)]
impl GameState for ConnectFour {
    type Undo = ConnectFour;

    #[inline]
    fn status(&self) -> Status {
        ConnectFour::status(*self)
    }

    #[inline]
    fn action_count(&self) -> usize {
        WIDTH
    }

    #[inline]
    fn legal_actions(&self) -> MovesIter {
        self.legal_columns().iter()
    }

    #[inline(always)]
    fn apply(&mut self, action: usize) -> Result<ConnectFour, MoveError> {
        Ok(core::mem::replace(self, self.play(action)?))
    }

    #[inline]
    fn revert(&mut self, before: ConnectFour) {
        *self = before;
    }

    #[inline]
    fn key(&self) -> u64 {
        ConnectFour::key(*self)
    }

    #[inline]
    fn rollout(&mut self, seed: u64) -> Status {
        self.playout(seed)
    }
}
