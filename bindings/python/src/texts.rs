//! Boards and records as text.

use crate::convert::{no_memory, refuse, refuse_move, room};
use crate::rules::Rules;
use noughts::text::{Counting, PictureReader, Remedy, Style, Symbols, TextError};
use numpy::{IntoPyArray, PyArray1};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString};

const NO_MARK: u8 = 3;

/// X, O and empty.
type Marks = Option<[String; 3]>;

/// `None` for anything but a string, or bytes of UTF-8.
pub fn text_of<'a>(item: &'a Bound<'_, PyAny>) -> Option<&'a str> {
    match item.cast::<PyString>() {
        Ok(text) => text.to_str().ok(),
        Err(_) => str::from_utf8(item.cast::<PyBytes>().ok()?.as_bytes()).ok(),
    }
}

pub fn style(notation: Option<&str>, moves_from: Option<i64>) -> PyResult<Style> {
    let style = match moves_from {
        None => Style::new(),
        Some(0) => Counting::FromZero.into(),
        Some(1) => Counting::FromOne.into(),
        Some(other) => return Err(refuse(format!("moves_from is 0 or 1, not {other}"))),
    };
    notation.map_or(Ok(style), |name| {
        Ok(style.with_notation(name.parse().map_err(refuse)?))
    })
}

/// The library's message, with the remedy as Python spells it.
pub fn explain(error: TextError) -> String {
    let advice = match error.remedy() {
        Some(Remedy::Counting) => "; give moves_from=0 or moves_from=1",
        Some(Remedy::Notation) => "; give notation=",
        Some(Remedy::Size | Remedy::AnyShape) => "; give rules= of the board's size",
        _ => "",
    };
    format!("{}{advice}", error.cause())
}

pub fn refuse_record(py: Python<'_>, error: TextError) -> PyErr {
    let place = format!("line {}, column {}", error.line(), error.column());
    match error.refused_move() {
        Some((index, reason)) => refuse_move(
            py,
            &format!("the move at index {index}, on {place}"),
            reason,
            Some(index),
        ),
        None if error.is_out_of_memory() => no_memory(error.cause()),
        None => refuse(format!("{place}: {}", explain(error))),
    }
}

fn reader(marks: Marks) -> PyResult<PictureReader> {
    let symbols = marks.map(|[x, o, empty]| Symbols::new(&x, &o, &empty));
    Ok(PictureReader::new().with_symbols(symbols.transpose().map_err(refuse)?.unwrap_or_default()))
}

/// The digits, and what is wrong with the first item that is not a board of this size. Each such item gives
/// cells that are not marks.
#[pyfunction]
pub fn read_texts<'py>(
    texts: &Bound<'py, PyList>,
    rules: &Rules,
    marks: Marks,
) -> PyResult<(Bound<'py, PyArray1<u8>>, Option<String>)> {
    let reader = reader(marks)?.with_size(rules.0.width(), rules.0.height());
    let (cell_count, mut fault) = (rules.0.cell_count(), None);
    let mut digits = room(texts.len().saturating_mul(cell_count))?;
    for item in texts {
        let read = text_of(&item).map(|text| reader.read(text));
        let picture = read.as_ref().and_then(|read| read.as_ref().ok());
        match picture.map(|picture| picture.grid(rules.0)) {
            Some(Ok(grid)) => digits.extend(grid.cells().iter().map(|&cell| u8::from(cell))),
            unread => {
                fault.get_or_insert_with(|| match (unread, &read) {
                    (Some(Err(error)), _) => error.to_string(),
                    (_, Some(Err(error))) => explain(*error),
                    _ => "it is not text".into(),
                });
                digits.resize(digits.len() + cell_count, NO_MARK);
            }
        }
    }
    Ok((digits.into_pyarray(texts.py()), fault))
}

/// The height and width of the items that are boards, which must agree. An oblong is taken only from a
/// caller who gave k, and only if it is drawn in rows of at least three.
#[pyfunction]
pub fn size_of_texts(
    texts: &Bound<'_, PyList>,
    marks: Marks,
    has_k: bool,
) -> PyResult<(usize, usize)> {
    let (usual, mut size, mut fault) = (reader(marks)?, None, None);
    let any_shape = usual.clone().with_any_shape();
    for (index, item) in texts.iter().enumerate() {
        let Some(text) = text_of(&item) else { continue };
        let read = match usual.read(text) {
            Err(error) if has_k && error.remedy() == Some(Remedy::AnyShape) => any_shape
                .read(text)
                .ok()
                .filter(|picture| picture.height().min(picture.width()) >= 3)
                .ok_or(error),
            read => read,
        };
        match read.map(|picture| (picture.height(), picture.width())) {
            Ok(found) if *size.get_or_insert(found) == found => {}
            Ok(_) => {
                return Err(refuse(format!(
                    "the board at index {index} has another size than the first; give rules="
                )));
            }
            Err(error) => drop(fault.get_or_insert_with(|| {
                format!(
                    "the text at index {index} is not a board: {}",
                    explain(error)
                )
            })),
        }
    }
    size.ok_or_else(|| refuse(fault.unwrap_or("no item is a board; give rules=".into())))
}
