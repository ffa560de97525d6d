//! Renju's forbidden moves in a `Game`.

use super::Game;
use super::store::{Store, on_store};
use crate::engine::bitboard::Bits;
use crate::variants::renju::{CELLS, Foul, Stones};
use crate::{MoveError, Player, Status};

const WORDS: usize = CELLS.div_ceil(64);

impl Game {
    /// The empty cells that are forbidden to the player to move, ascending: Black's fouls in renju.
    ///
    /// ```
    /// use noughts::text::Notation;
    /// use noughts::{Foul, Game, MoveError, Rules};
    ///
    /// let mut game = Game::from_record(Rules::RENJU, "f8 a1 g8 a3 h7 a5 h6 a7", Notation::Letters)?;
    /// let h8 = 112;
    /// assert!(game.forbidden_moves().eq([h8]));
    /// assert_eq!(game.foul(h8), Some(Foul::DoubleThree));
    /// assert_eq!(game.play(h8), Err(MoveError::Forbidden));
    /// # Ok::<(), noughts::text::TextError>(())
    /// ```
    pub fn forbidden_moves(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let mut words = [0; WORDS];
        if let Some(stones) = self.stones_if_black_moves() {
            (stones.forbidden()).for_each(|cell| words[cell / 64] |= 1 << (cell % 64));
        }
        (0..WORDS).flat_map(move |word| Bits(words[word]).map(move |bit| 64 * word + bit))
    }

    /// Which foul a cell would be, if it is one of the [`forbidden_moves`](Self::forbidden_moves).
    pub fn foul(&self, cell: usize) -> Option<Foul> {
        self.grid()
            .get(cell)
            .filter(|mark| mark.player().is_none())?;
        self.stones_if_black_moves()?.foul(cell)
    }

    /// As [`play`](Self::play), but a forbidden move is made, and loses the game, as in a
    /// tournament. That is how the last move of a record or of a stored game is played.
    ///
    /// # Errors
    ///
    /// Those of `play`, except [`Forbidden`](MoveError::Forbidden).
    pub fn play_or_forfeit(&mut self, cell: usize) -> Result<Status, MoveError> {
        match self.play(cell) {
            Err(MoveError::Forbidden) => {
                on_store!(&mut self.store, store => store.play(cell, Player::X));
                self.status = Status::Won(Player::O);
                Ok(self.status)
            }
            played => played,
        }
    }

    /// The foul with which Black lost this game, by [`play_or_forfeit`](Self::play_or_forfeit).
    pub fn forfeit(&self) -> Option<Foul> {
        let (stones, last) = (self.stones()?, self.history().next_back()?);
        let is_blacks_loss = self.status == Status::Won(Player::O) && stones.has(last, Player::X);
        stones.foul(last).filter(|_| is_blacks_loss)
    }

    #[inline(always)]
    pub(super) fn stones(&self) -> Option<&Stones> {
        match &self.store {
            Store::Small(_) => None,
            Store::Large(store) => store.stones(),
        }
    }

    fn stones_if_black_moves(&self) -> Option<&Stones> {
        self.stones()
            .filter(|_| self.status == Status::ToMove(Player::X))
    }

    /// Plays an open cell, unless it is a foul.
    #[inline(never)]
    pub(super) fn play_renju(&mut self, cell: usize, player: Player) -> Result<Status, MoveError> {
        if self.foul(cell).is_some() {
            return Err(MoveError::Forbidden);
        }
        let wins = on_store!(&mut self.store, store => store.play(cell, player));
        self.end_turn(player, wins);
        if (self.stones_if_black_moves()).is_some_and(|stones| self.grid().black_is_stuck(stones)) {
            self.status = Status::Draw;
        }
        Ok(self.status)
    }
}
