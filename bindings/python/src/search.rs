//! `Solver` and `Opponent`. Both think about a copy of the game, with the GIL released.

use crate::convert::{lock, refuse, seed_or_any};
use crate::game::Game;
use crate::signals::{Stop, until_signal};
use noughts::{Cell, Difficulty, Forecast, SolveError};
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

type Search<T> = fn(&mut noughts::Solver, &noughts::Game, u64, Stop<'_>) -> Result<T, SolveError>;

impl Solver {
    fn run<T: Send>(
        &self,
        py: Python<'_>,
        game: &Game,
        max_nodes: u64,
        search: Search<T>,
    ) -> PyResult<T> {
        let game = game.get(py).clone();
        let solver = &mut *lock(py, &self.solver);
        until_signal(py, |stop| search(solver, &game, max_nodes, stop))?.map_err(refuse)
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
        self.run(py, game, max_nodes, noughts::Solver::forecast_until)
            .map(as_tuple)
    }

    /// Every cell that wins fastest, else draws, else loses slowest.
    #[pyo3(signature = (game, max_nodes=50_000_000))]
    fn best_moves(&self, py: Python<'_>, game: &Game, max_nodes: u64) -> PyResult<Vec<usize>> {
        self.run(py, game, max_nodes, noughts::Solver::best_moves_until)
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
        let forecasts = self.run(py, game, max_nodes, noughts::Solver::forecasts_until)?;
        Ok(Vec::from_iter(
            forecasts
                .into_iter()
                .map(|(cell, after)| (cell, as_tuple(after))),
        ))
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

    /// A cell for the player to move, or None once the game is over. With a time_limit in seconds,
    /// "hard" thinks for that long, whatever its effort, unless it proves the result sooner.
    #[pyo3(signature = (game, time_limit=None))]
    fn choose(
        &self,
        py: Python<'_>,
        game: &Game,
        time_limit: Option<f64>,
    ) -> PyResult<Option<usize>> {
        let (start, game) = (Instant::now(), game.get(py).clone());
        let opponent = &mut *lock(py, &self.opponent);
        let Some(limit) = time_limit else {
            return Ok(py.detach(|| opponent.choose(&game)));
        };
        if limit.is_nan() {
            return Err(refuse("time_limit is not a number"));
        }
        until_signal(py, |stop| {
            opponent.choose_until(&game, || stop() || start.elapsed().as_secs_f64() >= limit)
        })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (&str, u64, u32)) {
        (
            py.get_type::<Opponent>(),
            (&self.difficulty, self.seed, self.effort),
        )
    }
}
