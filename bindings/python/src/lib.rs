//! The compiled half of the Python package. `python/noughts` gives arrays their shapes and dtypes.

mod arrays;
mod game;
mod search;

use noughts::Player;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::arrays::{best_moves, encode, has_won, standing, value, winner};
    #[pymodule_export]
    use crate::game::{Game, Rules};
    #[pymodule_export]
    use crate::search::{Opponent, Solver};
}

fn refuse(why: impl ToString) -> PyErr {
    PyValueError::new_err(why.to_string())
}

fn player(name: &str) -> PyResult<Player> {
    match name {
        "X" | "x" => Ok(Player::X),
        "O" | "o" => Ok(Player::O),
        _ => Err(refuse(format!("a player is 'X' or 'O', not {name:?}"))),
    }
}

/// A negative number, or one past 64 bits, is too large for whatever it counts.
fn index(number: i128) -> usize {
    number.try_into().unwrap_or(usize::MAX)
}
