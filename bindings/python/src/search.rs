//! `Solver` and `Opponent`. Both release the GIL while they think.

use crate::game::Game;
use crate::refuse;
use noughts::Difficulty;
use pyo3::prelude::*;

const MAX_NODES: u64 = 50_000_000;

/// Perfect play on up to 64 cells. memory is a ceiling in bytes. A board that is too large, or a
/// search that passes max_nodes, raises ValueError.
#[pyclass(module = "noughts")]
pub struct Solver(noughts::Solver);

#[pymethods]
impl Solver {
    #[new]
    #[pyo3(signature = (memory=None))]
    fn new(memory: Option<usize>) -> Solver {
        Solver(memory.map(noughts::Solver::with_memory).unwrap_or_default())
    }

    /// The winner ("X", "O" or None), and how many moves are left, counting both players'.
    #[pyo3(signature = (game, max_nodes=MAX_NODES))]
    fn forecast(
        &mut self,
        py: Python<'_>,
        game: &Game,
        max_nodes: u64,
    ) -> PyResult<(Option<String>, u8)> {
        let forecast = py
            .detach(|| self.0.forecast(&game.0, max_nodes))
            .map_err(refuse)?;
        Ok((
            forecast.winner().map(|winner| winner.to_string()),
            forecast.moves_left(),
        ))
    }

    /// Every cell that wins fastest, else draws, else loses slowest.
    #[pyo3(signature = (game, max_nodes=MAX_NODES))]
    fn best_moves(&mut self, py: Python<'_>, game: &Game, max_nodes: u64) -> PyResult<Vec<usize>> {
        py.detach(|| self.0.best_moves(&game.0, max_nodes))
            .map_err(refuse)
    }
}

/// A player for any rules: "easy", "medium" or "hard". The same seed gives the same moves.
#[pyclass(module = "noughts")]
pub struct Opponent(noughts::Opponent);

#[pymethods]
impl Opponent {
    #[new]
    #[pyo3(signature = (difficulty="hard", seed=0))]
    fn new(difficulty: &str, seed: u64) -> PyResult<Opponent> {
        let difficulty: Difficulty =
            serde_json::from_value(difficulty.to_lowercase().into()).map_err(refuse)?;
        Ok(Opponent(noughts::Opponent::new(difficulty, seed)))
    }

    /// A cell for the player to move, or None once the game is over.
    fn choose(&mut self, py: Python<'_>, game: &Game) -> Option<usize> {
        py.detach(|| self.0.choose(&game.0))
    }
}
