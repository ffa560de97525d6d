//! Arguments, answers and errors, between Python's forms and the library's.

use noughts::{MoveError, ParseGameError, Player, Standing, Status};
use pyo3::call::PyCallArgs;
use pyo3::exceptions::{PyMemoryError, PyOverflowError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::{MutexExt, PyOnceLock};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub fn refuse(why: impl ToString) -> PyErr {
    PyValueError::new_err(why.to_string())
}

pub fn no_memory(why: impl ToString) -> PyErr {
    PyMemoryError::new_err(why.to_string())
}

/// Every list that grows with the input is made by this, since a failed allocation would end the process.
pub fn room<T>(len: usize) -> PyResult<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).map_err(no_memory)?;
    Ok(items)
}

pub fn collect<T>(items: impl ExactSizeIterator<Item = T>) -> PyResult<Vec<T>> {
    let mut all = room(items.len())?;
    all.extend(items);
    Ok(all)
}

/// For an iterator that does not know its length. It is run twice, first to count its items.
pub fn listed<T>(items: impl Iterator<Item = T> + Clone) -> PyResult<Vec<T>> {
    let mut all = room(items.clone().count())?;
    all.extend(items);
    Ok(all)
}

pub fn refuse_start(error: ParseGameError) -> PyErr {
    match error {
        ParseGameError::OutOfMemory => no_memory(error),
        _ => refuse(error),
    }
}

/// Calls a function or class of the package's Python half.
pub fn call<'py>(
    py: Python<'py>,
    (module, name): (&str, &str),
    args: impl PyCallArgs<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    py.import(module)?.getattr(name)?.call1(args)
}

/// `noughts.MoveError`. `what` names the move as the user wrote it.
pub fn refuse_move(py: Python<'_>, what: &str, reason: MoveError, index: Option<usize>) -> PyErr {
    let args = (format!("{what}: {reason}"), reason.name(), index);
    call(py, ("noughts", "MoveError"), args).map_or_else(|error| error, PyErr::from_value)
}

pub fn player(name: &str) -> PyResult<Player> {
    match name {
        "X" | "x" => Ok(Player::X),
        "O" | "o" => Ok(Player::O),
        _ => Err(refuse(format!("a player is 'X' or 'O', not {name:?}"))),
    }
}

/// A cell or column. A negative number, or one past 64 bits, is too large for any board.
pub fn index(number: &Bound<'_, PyAny>) -> PyResult<usize> {
    match number.extract::<i64>() {
        Ok(number) => Ok(number.try_into().unwrap_or(usize::MAX)),
        Err(error) if error.is_instance_of::<PyOverflowError>(number.py()) => Ok(usize::MAX),
        Err(error) => Err(error),
    }
}

/// The same for a number in an array. No number becomes `Games::WAIT`.
#[inline]
pub fn action(number: i64) -> usize {
    (number as u64).min(i32::MAX as u64) as usize
}

/// In signed bytes, 255 is -1 and stands for O.
#[inline]
pub fn digit(byte: u8, is_signed: bool) -> u8 {
    if is_signed & (byte == 255) { 2 } else { byte }
}

pub fn seed_or_any(py: Python<'_>, seed: Option<u64>) -> PyResult<u64> {
    seed.map_or_else(|| call(py, ("secrets", "randbits"), (64,))?.extract(), Ok)
}

/// Calling the enum costs many times as much as a move, so its members are kept.
pub fn standing(py: Python<'_>, status: Status) -> PyResult<Py<PyAny>> {
    static MEMBERS: PyOnceLock<Vec<Py<PyAny>>> = PyOnceLock::new();
    let members = MEMBERS.get_or_try_init(py, || {
        let members = py.import("noughts")?.getattr("Standing")?.try_iter()?;
        members.map(|member| member.map(Bound::unbind)).collect()
    })?;
    Ok(members[Standing::from(status) as usize].clone_ref(py))
}

/// Waits for its turn, and lets other threads run meanwhile. The holder must run no Python code
/// that might want the same lock.
pub fn lock<'a, T>(py: Python<'_>, mutex: &'a Mutex<T>) -> MutexGuard<'a, T> {
    mutex
        .lock_py_attached(py)
        .unwrap_or_else(PoisonError::into_inner)
}
