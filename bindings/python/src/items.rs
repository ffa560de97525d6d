//! Moves that are Python objects of any type, as numbers.

use crate::convert::room;
use crate::texts::text_of;
use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList};

const PADDING: i64 = -1;
const OFF_BOARD: i64 = -2;

#[derive(Clone, Copy)]
enum Kind {
    Number,
    /// The text of a number, or blank text.
    Digits,
    Text,
    Other,
}

type Numbers<'py> = (Bound<'py, PyArray1<i64>>, Bound<'py, PyArray1<u8>>);

/// Each item's number and its `Kind`. No value is truncated into a move, or into padding.
#[pyfunction]
pub fn numbers_of<'py>(items: &Bound<'py, PyList>) -> PyResult<Numbers<'py>> {
    let (mut numbers, mut kinds) = (room(items.len())?, room(items.len())?);
    for item in items {
        let (number, kind) = number_of(&item);
        numbers.push(number);
        kinds.push(kind as u8);
    }
    Ok((
        numbers.into_pyarray(items.py()),
        kinds.into_pyarray(items.py()),
    ))
}

fn number_of(item: &Bound<'_, PyAny>) -> (i64, Kind) {
    if item.is_exact_instance_of::<PyInt>() {
        return (item.extract().unwrap_or(OFF_BOARD), Kind::Number);
    } else if item.is_none() {
        return (PADDING, Kind::Number);
    }
    let Some(text) = text_of(item).map(str::trim) else {
        return item.extract().map_or((OFF_BOARD, Kind::Other), |number| {
            (whole(number), Kind::Number)
        });
    };
    // `04` is more likely two moves run together than the number 4.
    let has_leading_zero = matches!(text.as_bytes(), [b'0', b'0'..=b'9', ..]);
    match text.parse() {
        _ if text.is_empty() => (PADDING, Kind::Digits),
        Ok(number) if !has_leading_zero => (whole(number), Kind::Digits),
        _ => (OFF_BOARD, Kind::Text),
    }
}

fn whole(number: f64) -> i64 {
    match number {
        _ if number.is_nan() => PADDING,
        _ if number.fract() == 0.0 => number as i64,
        _ => OFF_BOARD,
    }
}
