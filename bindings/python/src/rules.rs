//! `Rules`.

use crate::convert::{player, refuse};
use noughts::PartialRules;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple, PyType};

/// A board's shape, how many in a row win, and who moves first. Only a square of up to 5 a side needs no k.
#[pyclass(module = "noughts", frozen, eq, hash)]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules(pub noughts::Rules);

/// An argument that is `Rules`, or their text.
pub struct AnyRules(pub noughts::Rules);

impl FromPyObject<'_, '_> for AnyRules {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, '_, PyAny>) -> PyResult<AnyRules> {
        match (given.cast::<Rules>(), given.cast::<PyString>()) {
            (Ok(rules), _) => Ok(AnyRules(rules.get().0)),
            (_, Ok(text)) => Rules::parse(text.to_str()?).map(|rules| AnyRules(rules.0)),
            _ => Err(PyTypeError::new_err("rules is a noughts.Rules or its text")),
        }
    }
}

#[pymethods]
impl Rules {
    #[classattr]
    const TIC_TAC_TOE: Rules = Rules(noughts::Rules::TIC_TAC_TOE);
    #[classattr]
    const CONNECT_FOUR: Rules = Rules(noughts::Rules::CONNECT_FOUR);
    #[classattr]
    const GOMOKU: Rules = Rules(noughts::Rules::GOMOKU);
    #[classattr]
    const RENJU: Rules = Rules(noughts::Rules::RENJU);

    #[new]
    #[pyo3(signature = (width, height, k=None, exact=false, gravity=false, first="X", renju=false))]
    fn new(
        width: i128,
        height: i128,
        k: Option<i128>,
        exact: bool,
        gravity: bool,
        first: &str,
        renju: bool,
    ) -> PyResult<Rules> {
        if width.min(height).min(k.unwrap_or(0)) < 0 {
            return Err(refuse("a side or k is negative"));
        }
        let size = |number: i128| number.try_into().unwrap_or(usize::MAX);
        let rules = PartialRules {
            k: k.map(size),
            exact_length: Some(exact),
            gravity: Some(gravity),
            renju: Some(renju),
            first: Some(player(first)?),
            ..PartialRules::sized(size(width), size(height))
        };
        rules.build().map(Rules).map_err(refuse)
    }

    /// Reads what str() gives: "tic-tac-toe", "connect-four", "gomoku", "renju" or "9x9,k=5"; and then any of
    /// ",exact", ",gravity" and ",first=O". Every call that takes rules takes this text too.
    #[staticmethod]
    fn parse(text: &str) -> PyResult<Rules> {
        text.parse().map(Rules).map_err(refuse)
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

    /// Whether X has Black's restrictions in renju.
    #[getter]
    fn renju(&self) -> bool {
        self.0.is_renju()
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyType>, Bound<'py, PyTuple>)> {
        Ok((py.get_type::<Rules>(), self.arguments(py)?))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Rules{}", self.arguments(py)?))
    }
}

impl Rules {
    /// The arguments from which the constructor makes these rules.
    fn arguments<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let (width, height, k) = (self.width(), self.height(), self.k());
        let (exact, gravity, renju) = (self.exact(), self.gravity(), self.renju());
        (width, height, k, exact, gravity, self.first(), renju).into_pyobject(py)
    }
}
