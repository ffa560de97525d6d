//! Whole boards as text, to digits.

use crate::rules::Rules;
use noughts::Cell;
use numpy::{IntoPyArray, PyArray1};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

const NO_MARK: u8 = 3;

/// An item that is no board of this size gives cells that are no marks. `marks` is X, O and empty.
#[pyfunction]
pub fn read_texts<'py>(
    texts: &Bound<'py, PyList>,
    rules: &Rules,
    marks: Option<[char; 3]>,
) -> PyResult<Bound<'py, PyArray1<u8>>> {
    let digit = |mark: char| match marks {
        Some([x, o, empty]) => [empty, x, o]
            .iter()
            .position(|&own| own == mark)
            .map(|digit| digit as u8),
        None => Cell::try_from(mark).ok().map(u8::from),
    };
    let (width, cell_count) = (rules.0.width(), rules.0.cell_count());
    let mut digits = Vec::new();
    digits
        .try_reserve_exact(texts.len().saturating_mul(cell_count))
        .map_err(|error| PyMemoryError::new_err(error.to_string()))?;
    for text in texts {
        let start = digits.len();
        let text = text
            .cast::<PyString>()
            .ok()
            .and_then(|text| text.to_str().ok());
        if text.and_then(|text| append(text, width, digit, &mut digits)) != Some(cell_count) {
            digits.truncate(start);
            digits.resize(start + cell_count, NO_MARK);
        }
    }
    Ok(digits.into_pyarray(texts.py()))
}

/// Reads as `Game::parse` does, but takes illegal boards too. Gives the number of cells.
fn append(
    text: &str,
    width: usize,
    digit: impl Fn(char) -> Option<u8>,
    digits: &mut Vec<u8>,
) -> Option<usize> {
    let (start, mut rows) = (digits.len(), 0);
    let mut has_odd_row = false;
    for row in text.split(['/', '\n', '\r']) {
        let row_start = digits.len();
        for mark in row.chars() {
            match digit(mark) {
                Some(digit) => digits.push(digit),
                None if mark.is_whitespace() => {}
                None => return None,
            }
        }
        let len = digits.len() - row_start;
        rows += usize::from(len > 0);
        has_odd_row |= len != 0 && len != width;
    }
    (rows == 1 || !has_odd_row).then_some(digits.len() - start)
}
