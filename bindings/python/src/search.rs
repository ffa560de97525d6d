//! `Solver` and `Opponent`. Both think about a copy of the game, with the GIL released.

use crate::convert::{lock, refuse, seed_or_any};
use crate::game::Game;
use crate::signals::{Stop, until_signal};
use crate::ultimate::Ultimate;
use noughts::{Cell, Difficulty, Forecast, ReviewedMove, SolveError};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyType;
use std::sync::Mutex;
use std::time::Instant;

/// Perfect play on up to 64 cells. memory is a ceiling in bytes. A board that is too large, or a
/// search that passes max_nodes, raises ValueError.
#[pyclass(module = "noughts", frozen)]
pub struct Solver {
    solver: Mutex<noughts::Solver>,
    memory: Option<usize>,
}

impl Solver {
    fn run<T: Send>(
        &self,
        py: Python<'_>,
        game: &Game,
        search: impl FnOnce(&mut noughts::Solver, &noughts::Game, Stop<'_>) -> Result<T, SolveError>
        + Send,
    ) -> PyResult<T> {
        let game = game.copied(py)?;
        let solver = &mut *lock(py, &self.solver);
        until_signal(py, |stop| search(solver, &game, stop))?.map_err(refuse)
    }
}

fn as_tuple(forecast: Forecast) -> (Option<char>, u8) {
    let winner = forecast.winner().map(|winner| Cell::from(winner).into());
    (winner, forecast.moves_left())
}

#[pymethods]
impl Solver {
    #[new]
    #[pyo3(signature = (memory=None))]
    fn new(memory: Option<usize>) -> Solver {
        let solver = memory.map(noughts::Solver::with_memory).unwrap_or_default();
        Solver {
            solver: Mutex::new(solver),
            memory,
        }
    }

    /// The winner ("X", "O" or None), and how many moves are left, counting both players'.
    #[pyo3(signature = (game, max_nodes=50_000_000))]
    fn forecast(
        &self,
        py: Python<'_>,
        game: &Game,
        max_nodes: u64,
    ) -> PyResult<(Option<char>, u8)> {
        self.run(py, game, |solver, game, stop| {
            solver.forecast_until(game, max_nodes, stop)
        })
        .map(as_tuple)
    }

    /// Every cell that wins fastest, else draws, else loses slowest.
    #[pyo3(signature = (game, max_nodes=50_000_000))]
    fn best_moves(&self, py: Python<'_>, game: &Game, max_nodes: u64) -> PyResult<Vec<usize>> {
        self.run(py, game, |solver, game, stop| {
            solver.best_moves_until(game, max_nodes, stop)
        })
    }

    /// Each legal cell, with the forecast of the game after it.
    #[pyo3(signature = (game, max_nodes=50_000_000))]
    #[expect(clippy::type_complexity, reason = "it is the shape that Python sees")]
    fn forecasts(
        &self,
        py: Python<'_>,
        game: &Game,
        max_nodes: u64,
    ) -> PyResult<Vec<(usize, (Option<char>, u8))>> {
        let forecasts = self.run(py, game, |solver, game, stop| {
            solver.forecasts_until(game, max_nodes, stop)
        })?;
        Ok(Vec::from_iter(
            forecasts
                .into_iter()
                .map(|(cell, after)| (cell, as_tuple(after))),
        ))
    }

    /// For each move of the game's history, whether it gave away a win or a draw. Each position may take
    /// max_nodes, and None stands where that is too few to tell.
    #[pyo3(signature = (game, max_nodes=50_000_000))]
    fn review(&self, py: Python<'_>, game: &Game, max_nodes: u64) -> PyResult<Vec<Option<bool>>> {
        let moves = self.run(py, game, |solver, game, stop| {
            solver.review_until(game, max_nodes, stop)
        })?;
        Ok(moves.into_iter().map(ReviewedMove::is_mistake).collect())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (Option<usize>,)) {
        (py.get_type::<Solver>(), (self.memory,))
    }
}

/// A player for any rules: "easy", "medium" or "hard". The same seed gives the same moves, and with
/// none, one is drawn from the system. "hard" does effort times its usual work for a move.
#[pyclass(module = "noughts", frozen)]
pub struct Opponent {
    opponent: Mutex<noughts::Opponent>,
    /// How well it plays.
    #[pyo3(get)]
    difficulty: String,
    seed: u64,
    #[pyo3(get)]
    effort: u32,
}

impl Opponent {
    /// `choose` is given a `stop` only if there is a limit.
    fn think<T: Send>(
        &self,
        py: Python<'_>,
        time_limit: Option<f64>,
        choose: impl FnOnce(&mut noughts::Opponent, Option<Stop<'_>>) -> T + Send,
    ) -> PyResult<T> {
        let (start, opponent) = (Instant::now(), &mut *lock(py, &self.opponent));
        match time_limit {
            None => Ok(py.detach(|| choose(opponent, None))),
            Some(limit) if limit.is_nan() => Err(refuse("time_limit is not a number")),
            Some(limit) => until_signal(py, |stop| {
                choose(
                    opponent,
                    Some(&mut || stop() || start.elapsed().as_secs_f64() >= limit),
                )
            }),
        }
    }
}

#[pymethods]
impl Opponent {
    #[new]
    #[pyo3(signature = (difficulty="hard", seed=None, effort=1))]
    fn new(py: Python<'_>, difficulty: &str, seed: Option<u64>, effort: u32) -> PyResult<Opponent> {
        let seed = seed_or_any(py, seed)?;
        let difficulty: Difficulty = difficulty.parse().map_err(refuse)?;
        let opponent = noughts::Opponent::new(difficulty, seed).with_effort(effort);
        Ok(Opponent {
            difficulty: difficulty.to_string(),
            seed,
            effort: opponent.effort(),
            opponent: Mutex::new(opponent),
        })
    }

    /// A new opponent of the same difficulty and seed, with this effort.
    fn with_effort(&self, py: Python<'_>, times: u32) -> PyResult<Opponent> {
        Opponent::new(py, &self.difficulty, Some(self.seed), times)
    }

    /// A cell for the player to move, or in an Ultimate a board and a cell. None once the game is over.
    /// With a time_limit in seconds, "hard" thinks for that long, whatever its effort, unless it proves
    /// the result sooner.
    #[pyo3(signature = (game, time_limit=None))]
    fn choose(&self, game: &Bound<'_, PyAny>, time_limit: Option<f64>) -> PyResult<Py<PyAny>> {
        let py = game.py();
        if let Ok(game) = game.cast::<Ultimate>() {
            let game = game.get().get(py);
            let chosen = self.think(py, time_limit, |opponent, stop| match stop {
                Some(stop) => opponent.choose_ultimate_until(game, stop),
                None => opponent.choose_ultimate(game),
            });
            return chosen?.into_py_any(py);
        }
        let Ok(game) = game.cast::<Game>() else {
            return Err(PyTypeError::new_err("game must be a Game or an Ultimate"));
        };
        let game = game.get().copied(py)?;
        let chosen = self.think(py, time_limit, |opponent, stop| match stop {
            Some(stop) => opponent.choose_until(&game, stop),
            None => opponent.choose(&game),
        });
        chosen?.into_py_any(py)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (&str, u64, u32)) {
        (
            py.get_type::<Opponent>(),
            (&self.difficulty, self.seed, self.effort),
        )
    }
}
