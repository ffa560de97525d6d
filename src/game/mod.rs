//! A game in play, with undo.

mod bit_lines;

use crate::grid::walk::wins_through;
use crate::{Cell, Grid, Illegal, MoveError, Player, Rules, Status};
use alloc::{vec, vec::Vec};
use bit_lines::BitLines;
use core::{fmt, hash};

/// A game in play on a board of any size. Needs the `alloc` feature.
///
/// It knows its status after each move without a scan. All its memory is taken when it is made,
/// so [`play`](Self::play) and [`undo`](Self::undo) never allocate. `Eq` and `Hash` look at the
/// rules and the cells, not at the order of the moves.
///
/// ```
/// use noughts::{Game, Player, Rules, Status};
///
/// let mut game = Game::new(Rules::CONNECT_FOUR);
/// for column in [3, 4, 3, 4, 3, 4, 3] {
///     game.play(game.landing(column)?)?;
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
pub struct Game {
    rules: Rules,
    status: Status,
    cells: Vec<Cell>,
    lines: BitLines,
    history: Vec<u32>,
    /// How many cells were empty when the history began.
    longest_history: usize,
    /// The empty cells in each column. No entries without gravity.
    room: Vec<u16>,
}

impl Game {
    /// An empty board.
    pub fn new(rules: Rules) -> Game {
        let falling_columns = if rules.has_gravity() {
            rules.width()
        } else {
            0
        };
        Game {
            rules,
            status: Status::ToMove(rules.first()),
            cells: vec![Cell::Empty; rules.cell_count()],
            lines: BitLines::new(rules),
            history: Vec::with_capacity(rules.cell_count()),
            longest_history: rules.cell_count(),
            room: vec![rules.height() as u16; falling_columns],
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
    pub fn from_grid(grid: Grid<'_>) -> Result<Game, Illegal> {
        let mut game = Game {
            status: grid.status()?,
            ..Game::new(grid.rules)
        };
        for (cell, mark) in grid.cells.iter().enumerate() {
            if let Some(player) = mark.player() {
                game.put(cell, player);
                game.longest_history -= 1;
            }
        }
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
        if *self.cells.get(cell).ok_or(MoveError::OffBoard)? != Cell::Empty {
            return Err(MoveError::Taken);
        }
        if self.rules.has_gravity()
            && self.cells.get(cell + self.rules.width()) == Some(&Cell::Empty)
        {
            return Err(MoveError::InAir);
        }
        // The bits rule out nearly every move that does not win, and a walk settles the rest.
        let wins = self.put(cell, player) && self.walk(cell, player);
        self.history.push(cell as u32);
        self.status = if wins {
            Status::Won(player)
        } else if self.history.len() == self.longest_history {
            Status::Draw
        } else {
            Status::ToMove(player.other())
        };
        Ok(self.status)
    }

    /// Takes back the last move and gives its cell, or `None` if there is none.
    #[inline]
    pub fn undo(&mut self) -> Option<usize> {
        let cell = self.history.pop()? as usize;
        let player = core::mem::take(&mut self.cells[cell]).player()?;
        let place @ (_, column) = self.rules.locate(cell);
        self.lines.toggle(place, player);
        if let Some(room) = self.room.get_mut(column) {
            *room += 1;
        }
        self.status = Status::ToMove(player);
        Some(cell)
    }

    /// Returns false if the mark cannot have made a line.
    #[inline(always)]
    fn put(&mut self, cell: usize, player: Player) -> bool {
        let place @ (_, column) = self.rules.locate(cell);
        self.cells[cell] = player.mark();
        if let Some(room) = self.room.get_mut(column) {
            *room -= 1;
        }
        self.lines.toggle(place, player)
    }

    #[cold]
    fn walk(&self, cell: usize, player: Player) -> bool {
        wins_through(self.rules, &self.cells, cell, player.mark())
    }

    /// The cell where a piece dropped into this column comes to rest, even if the game is over.
    ///
    /// # Errors
    ///
    /// The first that applies of [`NoGravity`](MoveError::NoGravity),
    /// [`OffBoard`](MoveError::OffBoard) and [`ColumnFull`](MoveError::ColumnFull).
    #[inline]
    pub fn landing(&self, column: usize) -> Result<usize, MoveError> {
        match self.room.get(column) {
            Some(0) => Err(MoveError::ColumnFull),
            Some(&room) => Ok(usize::from(room - 1) * self.rules.width() + column),
            None if self.rules.has_gravity() => Err(MoveError::OffBoard),
            None => Err(MoveError::NoGravity),
        }
    }

    /// Whether this player's mark in this cell would make a line. False unless the cell is empty.
    ///
    /// It ignores turns and gravity, so it finds threats too.
    #[inline]
    pub fn would_win(&self, cell: usize, player: Player) -> bool {
        self.cells.get(cell) == Some(&Cell::Empty)
            && self.lines.may_win(self.rules.locate(cell), player)
            && self.walk(cell, player)
    }

    /// Whose turn it is, or how the game ended.
    #[inline]
    pub fn status(&self) -> Status {
        self.status
    }

    /// The cells that [`play`](Self::play) accepts: ascending, or by column under gravity.
    #[inline]
    pub fn legal_moves(&self) -> impl Iterator<Item = usize> + Clone {
        let gravity = self.rules.has_gravity();
        let choices = if gravity {
            self.room.len()
        } else {
            self.cells.len()
        };
        (0..if self.status.is_over() { 0 } else { choices }).filter_map(move |choice| {
            if gravity {
                self.landing(choice).ok()
            } else {
                (self.cells[choice] == Cell::Empty).then_some(choice)
            }
        })
    }

    /// A view of the board.
    #[inline]
    pub fn grid(&self) -> Grid<'_> {
        Grid {
            rules: self.rules,
            cells: &self.cells,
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
        self.history.iter().map(|&cell| cell as usize)
    }
}

impl Clone for Game {
    fn clone(&self) -> Game {
        // A derived clone would lose the spare room, and then `play` would allocate.
        let mut history = Vec::with_capacity(self.longest_history);
        history.extend_from_slice(&self.history);
        Game {
            cells: self.cells.clone(),
            lines: self.lines.clone(),
            history,
            room: self.room.clone(),
            ..*self
        }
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
            .field("history", &self.history)
            .finish()
    }
}
