//! Move generation: the legal moves, and the threats that a bot asks about.

use super::small::moves::CellBits;
use super::store::{Store, on_store};
use super::{CellIter, Game, NearMoves};
use crate::{GameState, MoveError, Player, Status};

impl Game {
    /// The cells that [`play`](Self::play) accepts: ascending, or by column under gravity.
    #[inline]
    pub fn legal_moves(&self) -> CellIter<'_> {
        match &self.store {
            _ if self.status.is_over() => CellIter::empty(),
            Store::Small(store) => CellIter::of_bits(store.legal_moves()),
            Store::Large(store) => store.legal_moves(self.status),
        }
    }

    /// Whether this player's mark in this cell would make a line. False unless the cell is empty.
    ///
    /// It ignores turns and gravity, so it finds threats too.
    #[inline]
    pub fn would_win(&self, cell: usize, player: Player) -> bool {
        on_store!(&self.store, store => store.would_win(cell, player))
    }

    /// The cells that [`would_win`](Self::would_win), ascending, even if gravity forbids them.
    ///
    /// ```
    /// # use noughts::{Game, Player, Rules};
    /// let game = Game::parse(Rules::TIC_TAC_TOE, "XOX/.X./.OO")?;
    /// assert!(game.winning_cells(Player::X).eq([6]));
    /// assert!(game.winning_cells(Player::O).eq([6]));
    /// # Ok::<(), noughts::ParseGameError>(())
    /// ```
    #[inline]
    pub fn winning_cells(&self, player: Player) -> CellIter<'_> {
        match &self.store {
            Store::Small(store) => CellIter::of_bits(store.winning_cells(player)),
            Store::Large(store) => store.winning_cells(player),
        }
    }

    /// The legal moves that would win for this player, if it were their turn. They come in the
    /// order of [`legal_moves`](Self::legal_moves), and a finished game has none.
    ///
    /// ```
    /// # use noughts::{Game, Player, Rules};
    /// let game = Game::parse(Rules::new(4, 2, 3)?.with_gravity(), "
    ///     . O O .
    ///     . X X .
    /// ")?;
    /// assert!(game.winning_moves(Player::X).eq([4, 7]));
    /// assert_eq!(game.winning_moves(Player::O).next(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn winning_moves(&self, player: Player) -> CellIter<'_> {
        match &self.store {
            _ if self.status.is_over() => CellIter::empty(),
            Store::Small(store) => CellIter::of_bits(store.winning_moves(player)),
            Store::Large(store) => store.winning_moves(player),
        }
    }

    /// The legal moves that are at most `distance` rows and columns from some mark, in the order of
    /// [`legal_moves`](Self::legal_moves). On an empty board there are none.
    ///
    /// Without gravity, on over 64 cells and with a side over 32, it allocates four bytes a column.
    ///
    /// ```
    /// # use noughts::{Game, Rules};
    /// let game = Game::from_moves(Rules::GOMOKU, [0])?;
    /// assert!(game.moves_near(1).eq([1, 15, 16]));
    /// # Ok::<(), noughts::ReplayError>(())
    /// ```
    #[inline]
    pub fn moves_near(&self, distance: usize) -> NearMoves<'_> {
        match &self.store {
            _ if self.status.is_over() => NearMoves(CellIter::empty(), None),
            Store::Small(store) => NearMoves(CellIter::of_bits(store.moves_near(distance)), None),
            Store::Large(store) => store.moves_near(self.status, distance),
        }
    }

    /// Whether nobody has won, and no sequence of legal moves lets anybody. A server can end such
    /// a game at once. It is true of a drawn game too, and does not change the [`status`].
    ///
    /// It is exact with free placement and under gravity, at any size. Under exact length or renju
    /// it may miss a dead draw, but never claims one wrongly. It allocates nothing, and stops at
    /// the first window that can still be won, which in most games is the first that it reads.
    ///
    /// [`status`]: Self::status
    ///
    /// ```
    /// # use noughts::{Game, Rules};
    /// assert!(Game::parse(Rules::TIC_TAC_TOE, "XXO/OOX/X..")?.is_dead_draw());
    /// # Ok::<(), noughts::ParseGameError>(())
    /// ```
    pub fn is_dead_draw(&self) -> bool {
        let empty = on_store!(&self.store, store => store.empty_cells());
        self.grid().is_dead_draw_given(self.status, empty)
    }

    /// Whether some *stretch*, a window of k cells in a line, holds none of the other player's
    /// marks. To find games that can only be drawn, use [`is_dead_draw`](Self::is_dead_draw).
    #[inline]
    pub fn has_open_stretch(&self, player: Player) -> bool {
        on_store!(&self.store, store => store.has_open_stretch(player))
    }
}

#[allow(
    refining_impl_trait,
    reason = "the state can be changed while this iterator is in scope"
)]
impl GameState for Game {
    type Undo = ();

    #[inline]
    fn status(&self) -> Status {
        self.status
    }

    #[inline]
    fn action_count(&self) -> usize {
        self.rules().action_count()
    }

    #[inline]
    fn legal_actions(&self) -> CellIter<'_> {
        match &self.store {
            _ if self.status.is_over() => CellIter::empty(),
            Store::Small(store) => CellIter::of_bits(CellBits::of_cells(store.legal_actions())),
            Store::Large(store) => store.legal_actions(self.status),
        }
    }

    #[inline(always)]
    fn apply(&mut self, action: usize) -> Result<(), MoveError> {
        match self.rules().has_gravity() {
            true => self.play_column(action).map(drop),
            false => self.play(action).map(drop),
        }
    }

    #[inline]
    fn revert(&mut self, (): ()) {
        self.undo();
    }

    #[inline]
    fn key(&self) -> u64 {
        Game::key(self)
    }

    #[inline]
    fn rollout(&mut self, seed: u64) -> Status {
        self.playout(seed)
    }
}
