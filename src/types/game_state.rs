//! The interface that every game shares, for generic searches.

use super::{MoveError, Status};

/// A game that a generic search can play: `Position`, `ConnectFour`, `Ultimate` or `Game`.
///
/// An *action* is a column under gravity, `9 · board + cell` in ultimate, and otherwise a cell.
/// Each method inlines to the type's own, so a generic search costs nothing extra.
///
/// ```
/// use noughts::{GameState, Position};
///
/// /// Counts the sequences of `depth` moves, as chess programs' perft does.
/// fn perft(state: &mut impl GameState, depth: u32) -> u64 {
///     let mut count = u64::from(depth == 0);
///     for action in 0..if depth == 0 { 0 } else { state.action_count() } {
///         if let Ok(undo) = state.apply(action) {
///             count += perft(state, depth - 1);
///             state.revert(undo);
///         }
///     }
///     count
/// }
/// assert_eq!(perft(&mut Position::default(), 9), 127_872);
/// ```
pub trait GameState: Clone {
    /// What [`revert`](Self::revert) needs to take a move back.
    type Undo;

    /// Whose turn it is, or how the game ended.
    fn status(&self) -> Status;

    /// The number of actions, legal or not. Every action is below it.
    fn action_count(&self) -> usize;

    /// The actions that [`apply`](Self::apply) accepts, ascending. A finished game has none.
    fn legal_actions(&self) -> impl Iterator<Item = usize>;

    /// Plays an action for the player to move.
    ///
    /// # Errors
    ///
    /// [`MoveError`] if the action is not legal. The state is then unchanged.
    fn apply(&mut self, action: usize) -> Result<Self::Undo, MoveError>;

    /// Takes back the last move, given what [`apply`](Self::apply) returned for it.
    fn revert(&mut self, undo: Self::Undo);

    /// A well-mixed hash of the state, for transposition tables. It may change between releases.
    fn key(&self) -> u64;

    /// How the game ends if every move is chosen uniformly at random. The same seed gives the same
    /// result, and the state is left as it was.
    fn rollout(&mut self, seed: u64) -> Status;
}
