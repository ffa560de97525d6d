//! One alpha-beta search, written once on `GameState`, plays all four games against itself.
//!
//! ```sh
//! cargo run --release --features ultimate --example any_game
//! ```

use noughts::{ConnectFour, Game, GameState, Position, Rules, Status, Ultimate};
use std::fmt::Display;

/// The rollouts that estimate a position at the search's horizon.
const ROLLOUTS: i32 = 16;

/// Negamax with alpha-beta pruning. Returns the value for the player to move, and the best action.
fn search(
    state: &mut impl GameState,
    depth: i32,
    mut alpha: i32,
    beta: i32,
) -> (i32, Option<usize>) {
    let mover = match state.status() {
        Status::ToMove(player) => player,
        // The other player has just won. Adding the depth makes a quicker win worth more.
        Status::Won(_) => return (-ROLLOUTS - 1 - depth, None),
        Status::Draw => return (0, None),
    };
    if depth == 0 {
        let key = state.key();
        let results = (0..ROLLOUTS).filter_map(|index| state.rollout(key ^ index as u64).winner());
        return (
            results
                .map(|winner| if winner == mover { 1 } else { -1 })
                .sum(),
            None,
        );
    }
    let mut best = None;
    for action in 0..state.action_count() {
        if alpha < beta
            && let Ok(undo) = state.apply(action)
        {
            let value = -search(state, depth - 1, -beta, -alpha).0;
            state.revert(undo);
            if value > alpha {
                (alpha, best) = (value, Some(action));
            }
        }
    }
    (alpha, best)
}

fn self_play(name: &str, mut state: impl GameState + Display, depth: i32) {
    while let (_, Some(action)) = search(&mut state, depth, -i32::MAX, i32::MAX) {
        state
            .apply(action)
            .expect("the search chooses a legal action");
    }
    println!("{name}: {}\n{state:#}\n", state.status());
}

fn main() {
    self_play("tic-tac-toe", Position::default(), 9);
    self_play("connect four", ConnectFour::default(), 6);
    self_play("ultimate", Ultimate::default(), 3);
    self_play("gomoku", Game::new(Rules::GOMOKU), 1);
}
