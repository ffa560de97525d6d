//! Between `Game` and `ConnectFour`.

use super::Game;
use crate::{ConnectFour, ConnectFourError};

/// The game goes on from the position, and [`undo`](Game::undo) stops there.
impl From<ConnectFour> for Game {
    #[inline]
    fn from(position: ConnectFour) -> Game {
        Game::new(position.rules()).with_marks(position.cells().into_iter(), position.status())
    }
}

/// Takes a game of connect four, whoever moved first.
impl TryFrom<&Game> for ConnectFour {
    type Error = ConnectFourError;

    #[inline]
    fn try_from(game: &Game) -> Result<ConnectFour, ConnectFourError> {
        ConnectFour::try_from(game.grid())
    }
}
