//! `Game`: whose turn it is, and which moves are allowed.

use super::store::{BySize, Store, either};
use crate::random::{Random, mix};
use crate::{Cell, Grid, Illegal, MoveError, Player, Rules, Status};
use core::{fmt, hash};

/// A game in play on a board of any size. Needs the `alloc` feature.
///
/// It knows its status after each move without a scan. On up to 64 cells it is a pair of bitboards
/// and takes no heap. A larger game takes all its memory, about 7 bytes a cell, when it is made or
/// cloned. `Eq` and `Hash` look at the rules and the cells, not at the order of the moves.
///
/// ```
/// use noughts::{Game, Player, Rules, Status};
///
/// let mut game = Game::new(Rules::CONNECT_FOUR);
/// for column in [3, 4, 3, 4, 3, 4, 3] {
///     game.play_column(column)?;
/// }
/// assert_eq!(game.status(), Status::Won(Player::X));
/// game.undo();
/// assert_eq!(game.status(), Status::ToMove(Player::X));
/// # Ok::<(), noughts::MoveError>(())
/// ```
///
/// # Searching
///
/// [`legal_moves`](Self::legal_moves) borrows the game, so a search that must not allocate tries
/// each cell, or each column, and lets `play` refuse:
///
/// ```
/// use noughts::{Game, Rules};
///
/// fn count_games(game: &mut Game) -> u32 {
///     let mut games = 0;
///     for cell in 0..game.rules().cell_count() {
///         if let Ok(status) = game.play(cell) {
///             games += if status.is_over() { 1 } else { count_games(game) };
///             game.undo();
///         }
///     }
///     games
/// }
///
/// assert_eq!(count_games(&mut Game::new(Rules::TIC_TAC_TOE)), 255_168);
/// ```
///
/// # Saving
///
/// With the `serde` feature a game is stored as its rules, its starting board if it had one, and its
/// moves. Reading replays them, so a save that was tampered with is an error.
///
/// A few bytes can ask for a board of 4,096², which takes over 100 MB. A server should read the
/// rules alone first:
///
/// ```
/// # #[cfg(feature = "serde")] {
/// use noughts::{Game, Rules};
///
/// #[derive(serde::Deserialize)]
/// struct RulesOnly {
///     rules: Rules,
/// }
///
/// let save = r#"{"rules":{"width":3,"height":3,"k":3},"moves":[4,0]}"#;
/// let RulesOnly { rules } = serde_json::from_str(save)?;
/// if rules.cell_count() <= 32 * 32 {
///     let game: Game = serde_json::from_str(save)?;
///     assert_eq!(game.to_string(), "O../.X./...");
/// }
/// # }
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone)]
pub struct Game {
    rules: Rules,
    status: Status,
    store: Store,
}

impl Game {
    /// An empty board.
    #[inline(always)]
    pub fn new(rules: Rules) -> Game {
        Game {
            rules,
            status: Status::ToMove(rules.first()),
            store: Store::new(rules),
        }
    }

    /// A game that goes on from a copy of this board. [`undo`](Self::undo) stops here.
    ///
    /// # Errors
    ///
    /// The reason that [`Grid::status`] gives.
    ///
    /// ```
    /// # use noughts::{Game, Grid, Player, Rules, Status};
    /// let grid = Grid::from_bytes(Rules::TIC_TAC_TOE, &[1, 1, 0, 2, 2, 0, 0, 0, 0])?;
    /// let mut game = Game::from_grid(grid)?;
    /// assert_eq!(game.undo(), None);
    /// assert_eq!(game.play(2)?, Status::Won(Player::X));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn from_grid(grid: Grid<'_>) -> Result<Game, Illegal> {
        Game::set_up(grid.rules, grid.cells.iter().copied())
    }

    /// Takes exactly one board's cells.
    #[inline]
    pub(super) fn set_up(rules: Rules, cells: impl Iterator<Item = Cell>) -> Result<Game, Illegal> {
        let mut game = Game::new(rules);
        for (cell, mark) in cells.enumerate() {
            if let Some(player) = mark.player() {
                either!(&mut game.store, store => store.set_up(cell, player));
            }
        }
        game.status = game.grid().status()?;
        Ok(game)
    }

    /// Marks a cell for the player to move, and gives the new status.
    ///
    /// # Errors
    ///
    /// The first that applies of [`GameOver`](MoveError::GameOver),
    /// [`OffBoard`](MoveError::OffBoard), [`Taken`](MoveError::Taken) and
    /// [`InAir`](MoveError::InAir). A refused move changes nothing.
    #[inline(always)]
    pub fn play(&mut self, cell: usize) -> Result<Status, MoveError> {
        let Status::ToMove(player) = self.status else {
            return Err(MoveError::GameOver);
        };
        if !either!(&self.store, store => store.is_open(cell)) {
            return Err(self.why_not_open(cell));
        }
        Ok(self.play_open(cell, player))
    }

    /// Drops a piece into a column, counted from 0, and gives the new status.
    ///
    /// # Errors
    ///
    /// [`GameOver`](MoveError::GameOver), or else the error of [`landing`](Self::landing). A
    /// refused move changes nothing.
    #[inline(always)]
    pub fn play_column(&mut self, column: usize) -> Result<Status, MoveError> {
        let Status::ToMove(player) = self.status else {
            return Err(MoveError::GameOver);
        };
        Ok(self.play_open(self.landing(column)?, player))
    }

    #[inline(always)]
    fn play_open(&mut self, cell: usize, player: Player) -> Status {
        self.status = either!(&mut self.store, store => {
            if store.play(cell, player) {
                Status::Won(player)
            } else if store.is_full() {
                Status::Draw
            } else {
                Status::ToMove(player.other())
            }
        });
        self.status
    }

    #[inline]
    fn why_not_open(&self, cell: usize) -> MoveError {
        match self.grid().get(cell) {
            None => MoveError::OffBoard,
            Some(Cell::Empty) => MoveError::InAir,
            Some(_) => MoveError::Taken,
        }
    }

    /// Takes back the last move and gives its cell, or `None` if there is none.
    #[inline]
    pub fn undo(&mut self) -> Option<usize> {
        let (cell, player) = either!(&mut self.store, store => store.undo())?;
        self.status = Status::ToMove(player);
        Some(cell)
    }

    /// The cell where a piece dropped into this column comes to rest, even if the game is over.
    ///
    /// # Errors
    ///
    /// The first that applies of [`NoGravity`](MoveError::NoGravity),
    /// [`OffBoard`](MoveError::OffBoard) and [`ColumnFull`](MoveError::ColumnFull).
    #[inline]
    pub fn landing(&self, column: usize) -> Result<usize, MoveError> {
        if !self.rules.has_gravity() {
            Err(MoveError::NoGravity)
        } else if column >= self.rules.width() {
            Err(MoveError::OffBoard)
        } else {
            either!(&self.store, store => store.landing(column)).ok_or(MoveError::ColumnFull)
        }
    }

    /// Whether this player's mark in this cell would make a line. False unless the cell is empty.
    ///
    /// It ignores turns and gravity, so it finds threats too.
    #[inline]
    pub fn would_win(&self, cell: usize, player: Player) -> bool {
        either!(&self.store, store => store.would_win(cell, player))
    }

    /// The cells for which [`would_win`](Self::would_win) holds, ascending. Under gravity some may
    /// not be playable yet.
    ///
    /// ```
    /// # use noughts::{Game, Player, Rules};
    /// let game = Game::parse(Rules::TIC_TAC_TOE, "XOX/.X./.OO")?;
    /// assert!(game.winning_cells(Player::X).eq([6]));
    /// assert!(game.winning_cells(Player::O).eq([6]));
    /// # Ok::<(), noughts::ParseGameError>(())
    /// ```
    #[inline]
    pub fn winning_cells(&self, player: Player) -> impl Iterator<Item = usize> + Clone {
        match &self.store {
            BySize::Small(store) => BySize::Small(store.winning_cells(player)),
            BySize::Large(store) => BySize::Large(store.winning_cells(player)),
        }
    }

    /// Whether some stretch of k cells holds none of the other player's marks. If neither player
    /// has one, the game can only be drawn.
    #[inline]
    pub fn has_open_stretch(&self, player: Player) -> bool {
        either!(&self.store, store => store.has_open_stretch(player))
    }

    /// A hash of the rules and the cells, for transposition tables. It takes constant time, is the
    /// same on any machine, and is well mixed in every bit.
    ///
    /// Do not store it: it may change between releases.
    #[inline]
    pub fn key(&self) -> u64 {
        mix(either!(&self.store, store => store.key()) ^ mix(self.rules.to_bits()))
    }

    /// How the game ends if every move is drawn evenly from the legal ones. It leaves the game as
    /// it was, and allocates nothing.
    ///
    /// The same seed gives the same result, and seeds 0, 1, 2… are as good as any.
    ///
    /// ```
    /// # use noughts::{Game, Player, Rules, Status};
    /// let mut game = Game::new(Rules::TIC_TAC_TOE);
    /// let wins = (0..10_000).filter(|&seed| game.playout(seed) == Status::Won(Player::X));
    /// assert!((5_700..6_000).contains(&wins.count()));
    /// ```
    #[inline]
    pub fn playout(&mut self, seed: u64) -> Status {
        let Status::ToMove(mover) = self.status else {
            return self.status;
        };
        either!(&mut self.store, store => store.playout(mover, Random::new(seed)))
    }

    /// Whose turn it is, or how the game ended.
    #[inline]
    pub fn status(&self) -> Status {
        self.status
    }

    /// The cells that [`play`](Self::play) accepts: ascending, or by column under gravity.
    #[inline]
    pub fn legal_moves(&self) -> impl Iterator<Item = usize> + Clone {
        match &self.store {
            BySize::Small(store) => BySize::Small(store.legal_moves(self.status.is_over())),
            BySize::Large(store) => BySize::Large(store.legal_moves(self.status.is_over())),
        }
    }

    /// A view of the board.
    #[inline]
    pub fn grid(&self) -> Grid<'_> {
        Grid {
            rules: self.rules,
            cells: either!(&self.store, store => store.cells()),
        }
    }

    /// The rules of this game.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The cells played that [`undo`](Self::undo) can take back, oldest first.
    #[inline]
    pub fn history(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone {
        let len = either!(&self.store, store => store.history_len());
        (0..len).map(|index| either!(&self.store, store => store.history_at(index)))
    }
}

/// An empty board of tic-tac-toe.
impl Default for Game {
    #[inline]
    fn default() -> Game {
        Game::new(Rules::default())
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        self.grid() == other.grid()
    }
}

impl Eq for Game {}

impl hash::Hash for Game {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.grid().hash(state);
    }
}

/// Writes the board, as [`Grid`] does.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid().fmt(f)
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("grid", &self.grid())
            .field("status", &self.status)
            .field("history", &History(self))
            .finish()
    }
}

struct History<'a>(&'a Game);

impl fmt::Debug for History<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.0.history()).finish()
    }
}
