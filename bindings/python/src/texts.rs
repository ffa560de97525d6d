//! Whole boards as text, to digits.

use crate::convert::refuse;
use crate::rules::Rules;
use noughts::text::{PictureReader, Symbols};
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
    marks: Option<[String; 3]>,
) -> PyResult<Bound<'py, PyArray1<u8>>> {
    let symbols = marks.map(|[x, o, empty]| Symbols::new(&x, &o, &empty));
    let reader = PictureReader::new()
        .with_symbols(symbols.transpose().map_err(refuse)?.unwrap_or_default())
        .with_size(rules.0.width(), rules.0.height());
    let cell_count = rules.0.cell_count();
    let mut digits = Vec::new();
    digits
        .try_reserve_exact(texts.len().saturating_mul(cell_count))
        .map_err(|error| PyMemoryError::new_err(error.to_string()))?;
    for text in texts {
        let text = text.cast::<PyString>().ok();
        match text.and_then(|text| reader.read(text.to_str().ok()?).ok()) {
            Some(picture) => digits.extend(picture.cells().iter().map(|&cell| u8::from(cell))),
            None => digits.resize(digits.len() + cell_count, NO_MARK),
        }
    }
    Ok(digits.into_pyarray(texts.py()))
}
