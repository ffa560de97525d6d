//! What `examples/fit_weights.rs` needs from the engine: its weights, and labelled positions.

use super::board::{Board, TEMPO};
use super::kinds::Threat;
use crate::Game;
use crate::engine::rng::Rng;
use crate::search::alpha_beta::Table;
use crate::search::heuristic::{Heuristic, Limit};
use alloc::vec::Vec;

pub use super::weights::{EVALUATION, MOVE_ORDER};

/// A position, with the result of searching it.
#[derive(Debug)]
pub struct Sample {
    /// The row and column of each legal move's weights, for the mover and then the other player.
    pub features: Vec<[[usize; 2]; 2]>,
    /// The index in `features` of the move that the search chose.
    pub best: usize,
    /// The search's value less the tempo bonus, unless either player has an open three.
    pub value: Option<i32>,
}

/// Searches a position of gomoku. `None` if the game is over, or the next move is forced.
pub fn sample(game: &Game, max_nodes: u64) -> Option<Sample> {
    let mover = game.status().to_move()?;
    let (board, players) = (Board::new(game, mover), [mover, !mover]);
    let anyone_has = |threat| {
        players
            .iter()
            .any(|&player| board.count(player, threat) > 0)
    };
    if anyone_has(Threat::Five) {
        return None;
    }
    let (mut table, mut rng) = (Table::UNALLOCATED, Rng::new(game.key()));
    let mut search = Heuristic::new(game, mover, 1, 1, &mut table, &mut rng)?;
    search.run(&mut table, Limit::Total(max_nodes), true, &mut || false);
    let (best, value) = search.moves().next()?;
    let features =
        |cell| players.map(|player| board.kind(board.point(cell), player).weight_index());
    let value = Some(value).filter(|_| !anyone_has(Threat::OpenFour));
    Some(Sample {
        features: game.legal_moves().map(features).collect(),
        best: game.legal_moves().position(|cell| cell == best)?,
        value: value.map(|value| value - TEMPO),
    })
}
