//! Move generation: the legal moves, and the threats that a bot asks about.

use super::store::{Store, on_store};
use super::{CellIter, Game, NearMoves};
use crate::Player;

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

    /// Whether some *stretch*, a window of k cells in a line, holds none of the other player's
    /// marks. If neither player has one, the game can only be drawn.
    #[inline]
    pub fn has_open_stretch(&self, player: Player) -> bool {
        on_store!(&self.store, store => store.has_open_stretch(player))
    }
}
