//! `Solver` and `Opponent`. Both think about a copy of the game, with the GIL released.

use crate::convert::{BETWEEN_SIGNALS, lock, refuse};
use crate::game::Game;
use noughts::{Cell, Difficulty, Forecast, SolveError};
use pyo3::prelude::*;
use pyo3::types::PyType;
use std::sync::Mutex;
use std::time::Instant;

/// The solver looks for Ctrl-C after this many nodes, which take about a twentieth of a second.
const SLICE_NODES: u64 = 250_000;
/// A smaller table may forget a slice's work before the next can use it.
const LEAST_BYTES_FOR_SLICES: usize = 4 << 20;

/// Perfect play on up to 64 cells. memory is a ceiling in bytes. A board that is too large, or a
/// search that passes max_nodes, raises ValueError.
#[pyclass(module = "noughts", frozen)]
pub struct Solver {
    solver: Mutex<noughts::Solver>,
    memory: Option<usize>,
}

type Search<T> = fn(&mut noughts::Solver, &noughts::Game, u64) -> Result<T, SolveError>;

impl Solver {
    fn in_slices<T: Send>(
        &self,
        py: Python<'_>,
        game: &Game,
        max_nodes: u64,
        search: Search<T>,
    ) -> PyResult<T> {
        let game = game.get(py).clone();
        let forgets = self
            .memory
            .is_some_and(|bytes| bytes < LEAST_BYTES_FOR_SLICES);
        let mut spent = 0;
        loop {
            // Slices grow, so that even a search that outruns its table ends. One that starts
            // afresh each time doubles, and its last slice has all the nodes.
            let (slice, left) = match forgets {
                true => (SLICE_NODES.max(spent), max_nodes),
                false => (SLICE_NODES.max(spent / 100), max_nodes - spent),
            };
            let answer = {
                let solver = &mut *lock(py, &self.solver);
                py.detach(|| search(solver, &game, slice.min(left)))
            };
            match answer {
                Err(SolveError::OutOfNodes) if slice < left => spent += slice,
                answer => return answer.map_err(refuse),
            }
            py.check_signals()?;
        }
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
        self.in_slices(py, game, max_nodes, noughts::Solver::forecast)
            .map(as_tuple)
    }

    /// Every cell that wins fastest, else draws, else loses slowest.
    #[pyo3(signature = (game, max_nodes=50_000_000))]
    fn best_moves(&self, py: Python<'_>, game: &Game, max_nodes: u64) -> PyResult<Vec<usize>> {
        self.in_slices(py, game, max_nodes, noughts::Solver::best_moves)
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
        let forecasts = self.in_slices(py, game, max_nodes, noughts::Solver::forecasts)?;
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

/// A player for any rules: "easy", "medium" or "hard". The same seed gives the same moves. "hard"
/// does effort times its usual work for a move.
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
    #[pyo3(signature = (difficulty="hard", seed=0, effort=1))]
    fn new(difficulty: &str, seed: u64, effort: u32) -> PyResult<Opponent> {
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
    fn with_effort(&self, times: u32) -> PyResult<Opponent> {
        Opponent::new(&self.difficulty, self.seed, times)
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
        let (mut signals, mut next_look) = (Ok(()), BETWEEN_SIGNALS);
        let stop = || {
            let taken = start.elapsed();
            if taken > next_look {
                (signals, next_look) = (
                    Python::attach(|py| py.check_signals()),
                    taken + BETWEEN_SIGNALS,
                );
            }
            signals.is_err() || taken.as_secs_f64() >= limit
        };
        let cell = py.detach(|| opponent.choose_until(&game, stop));
        signals.map(|()| cell)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (&str, u64, u32)) {
        (
            py.get_type::<Opponent>(),
            (&self.difficulty, self.seed, self.effort),
        )
    }
}
