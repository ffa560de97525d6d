//! `Rules` and `Game`.

use crate::{index, player, refuse};
use noughts::{Standing, Status};
use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyType;

/// A board's shape, how many in a row win, and who moves first. By default k is the side of a square.
#[pyclass(module = "noughts", frozen, eq, hash)]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules(pub noughts::Rules);

#[pymethods]
impl Rules {
    #[classattr]
    const TIC_TAC_TOE: Rules = Rules(noughts::Rules::TIC_TAC_TOE);
    #[classattr]
    const CONNECT_FOUR: Rules = Rules(noughts::Rules::CONNECT_FOUR);
    #[classattr]
    const GOMOKU: Rules = Rules(noughts::Rules::GOMOKU);

    #[new]
    #[pyo3(signature = (width, height, k=None, exact=false, gravity=false, first="X"))]
    fn new(
        width: i128,
        height: i128,
        k: Option<i128>,
        exact: bool,
        gravity: bool,
        first: &str,
    ) -> PyResult<Rules> {
        let k = k.or((width == height).then_some(width));
        let k =
            k.ok_or_else(|| refuse(format!("a board {width} wide and {height} high needs k")))?;
        if width.min(height).min(k) < 0 {
            return Err(refuse("a side or k is negative"));
        }
        let rules = noughts::Rules::new(index(width), index(height), index(k)).map_err(refuse)?;
        Ok(Rules(
            rules
                .with_exact_length_if(exact)
                .with_gravity_if(gravity)
                .with_first(player(first)?),
        ))
    }

    #[getter]
    fn width(&self) -> usize {
        self.0.width()
    }

    #[getter]
    fn height(&self) -> usize {
        self.0.height()
    }

    #[getter]
    fn k(&self) -> usize {
        self.0.k()
    }

    #[getter]
    fn exact(&self) -> bool {
        self.0.has_exact_length()
    }

    #[getter]
    fn gravity(&self) -> bool {
        self.0.has_gravity()
    }

    #[getter]
    fn first(&self) -> String {
        self.0.first().to_string()
    }

    fn __getnewargs__(&self) -> (usize, usize, usize, bool, bool, String) {
        (
            self.width(),
            self.height(),
            self.k(),
            self.exact(),
            self.gravity(),
            self.first(),
        )
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Rules{}", self.__getnewargs__().into_pyobject(py)?))
    }
}

/// A game in play, with undo. Cells are numbered row by row from 0. A refused move raises ValueError.
#[pyclass(module = "noughts", eq)]
#[derive(PartialEq)]
pub struct Game(pub noughts::Game);

fn standing(py: Python<'_>, status: Status) -> PyResult<Bound<'_, PyAny>> {
    py.import("noughts")?
        .getattr("Standing")?
        .call1((Standing::from(status) as u8,))
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (rules=None, moves=Vec::new()))]
    fn new(rules: Option<&Rules>, moves: Vec<i128>) -> PyResult<Game> {
        let rules = rules.map(|rules| rules.0).unwrap_or_default();
        noughts::Game::from_moves(rules, moves.into_iter().map(index))
            .map(Game)
            .map_err(refuse)
    }

    /// The game that goes on from a board such as "XO./.X./...". Undo stops there.
    #[staticmethod]
    fn parse(rules: &Rules, text: &str) -> PyResult<Game> {
        noughts::Game::parse(rules.0, text)
            .map(Game)
            .map_err(refuse)
    }

    /// Reads what to_json wrote, here or in Rust or JavaScript.
    #[staticmethod]
    fn from_json(text: &str) -> PyResult<Game> {
        serde_json::from_str(text).map(Game).map_err(refuse)
    }

    /// The rules, the starting board if there was one, and the moves.
    fn to_json(&self) -> PyResult<String> {
        serde_json::to_string(&self.0).map_err(refuse)
    }

    /// Marks a cell for the player to move, and gives the new status.
    fn play<'py>(&mut self, py: Python<'py>, cell: i128) -> PyResult<Bound<'py, PyAny>> {
        standing(py, self.0.play(index(cell)).map_err(refuse)?)
    }

    /// Drops a piece into a column, and gives the new status.
    fn play_column<'py>(&mut self, py: Python<'py>, column: i128) -> PyResult<Bound<'py, PyAny>> {
        standing(py, self.0.play_column(index(column)).map_err(refuse)?)
    }

    /// Takes back the last move and gives its cell, or None if there is none.
    fn undo(&mut self) -> Option<usize> {
        self.0.undo()
    }

    /// The cells that play accepts: ascending, or by column under gravity.
    fn legal_moves(&self) -> Vec<usize> {
        self.0.legal_moves().collect()
    }

    /// How the game ends if every move is random. The game is left as it was.
    fn playout<'py>(&mut self, py: Python<'py>, seed: u64) -> PyResult<Bound<'py, PyAny>> {
        standing(py, self.0.playout(seed))
    }

    /// Whose turn it is, or how the game ended.
    #[getter]
    fn status<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        standing(py, self.0.status())
    }

    #[getter]
    fn rules(&self) -> Rules {
        Rules(self.0.rules())
    }

    /// The cells played, oldest first.
    #[getter]
    fn history(&self) -> Vec<usize> {
        self.0.history().collect()
    }

    /// A copy of the cells, by row and column: 0 is empty, 1 is X and 2 is O.
    #[getter]
    fn board<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<u8>>> {
        let cells =
            PyArray1::from_iter(py, self.0.grid().cells().iter().map(|&cell| u8::from(cell)));
        cells.reshape([self.0.rules().height(), self.0.rules().width()])
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, (Rules,), String)> {
        Ok((
            py.get_type::<Game>(),
            (Rules::TIC_TAC_TOE,),
            self.to_json()?,
        ))
    }

    fn __setstate__(&mut self, json: &str) -> PyResult<()> {
        *self = Game::from_json(json)?;
        Ok(())
    }

    fn __str__(&self) -> String {
        format!("{:#}", self.0)
    }

    fn __repr__(&self) -> String {
        format!("<Game {}: {}>", self.0, self.0.status())
    }
}
