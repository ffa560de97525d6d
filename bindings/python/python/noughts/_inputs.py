"""Turns whatever a user passes into a plain array. Every call goes through here.

A value that is missing, masked or null becomes NaN among numbers, and otherwise stays as an object for which
`is_missing` is true. pandas, polars and Arrow are never imported: a user who passes one of them already has.
"""

import sys
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

MISSING_ROW = -1
_MOST_AXES = 64


@dataclass
class Rows:
    """Lists of any length, end to end."""

    items: NDArray[Any]
    lengths: NDArray[np.int64]

    def stacked(self) -> NDArray[Any]:
        """A row whose length is not the usual one is filled with a note that says so."""
        lengths = self.lengths.ravel()
        usual = int(np.bincount(lengths[lengths >= 0], minlength=1).argmax())
        shape, fits = (*self.lengths.shape, usual, *self.items.shape[1:]), lengths == usual
        if fits.all():
            return self.items.reshape(shape)
        array = np.empty((lengths.size, usual, *self.items.shape[1:]), object)
        array[fits] = self.items[np.repeat(fits, lengths.clip(0))].reshape(int(fits.sum()), *array.shape[1:])
        for row in np.flatnonzero(~fits):
            array[row] = _OddRow(int(lengths[row]), usual)
        return array.reshape(shape)


@dataclass(frozen=True)
class _OddRow:
    length: int
    usual: int

    def __str__(self) -> str:
        return "a missing row" if self.length == MISSING_ROW else f"a row of {self.length}, not {self.usual},"


def as_array(values: object) -> NDArray[Any]:
    read = array_or_rows(values)
    return read.stacked() if isinstance(read, Rows) else read


def array_or_rows(values: Any) -> NDArray[Any] | Rows:
    if isinstance(values, (list, tuple)):
        values = _from_list(values)
    elif not isinstance(values, np.ndarray):
        values = _from_frame(values)
    if isinstance(values, Rows):
        return values
    array = _unmasked(values)
    if array.dtype.kind not in "biufcOSU":
        raise TypeError(f"expected numbers or text, not {array.dtype}")
    if array.dtype.kind == "O" and _is_list(next((item for item in array.flat if _is_list(item) or not is_missing(item)), None)):
        rows = _rows(array.ravel())
        return Rows(rows.items, rows.lengths.reshape(array.shape))
    return array


def is_missing(value: object) -> bool:
    """None, NaN, or pandas' NA, which is not even unequal to itself."""
    is_itself: object = value == value  # noqa: PLR0124
    return value is None or (is_itself is not True and is_itself is not np.True_)


def has_text(array: NDArray[Any]) -> bool:
    return array.dtype.kind in "SU" or (array.dtype.kind == "O" and _any_is(array.flat, (str, bytes)))


def joined(parts: NDArray[Any], between: str) -> str:
    return between.join(part.decode(errors="replace") if isinstance(part, bytes) else str(part) for part in parts)


def index(flat: int, shape: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(int(axis) for axis in np.unravel_index(flat, shape)) if shape else ()


def _any_is(items: Any, types: Any) -> bool:
    return any(issubclass(kind, types) for kind in set(map(type, items)))


def _is_list(value: object) -> bool:
    return isinstance(value, (list, tuple, range)) or (isinstance(value, np.ndarray) and value.ndim > 0)


def _unmasked(values: NDArray[Any]) -> NDArray[Any]:
    array = np.asarray(values)
    if array.dtype.kind == "T":
        array = array.astype(object)
    if not isinstance(values, np.ma.MaskedArray) or not np.ma.is_masked(values):
        return array
    return np.where(values.mask, np.nan, array if array.dtype.kind in "biufc" else array.astype(object))


def _from_list(values: list[Any] | tuple[Any, ...]) -> NDArray[Any] | Rows:
    if (numbers := _plain_numbers(values)) is not None:
        return numbers
    if _any_is(values, (str, bytes)):
        return np.fromiter(values, object, len(values))
    values = [_unmasked(item) if isinstance(item, np.ndarray) else item for item in values]
    return _rows(values) if any(map(_is_list, values)) else np.asarray(values)


def _plain_numbers(values: Any) -> NDArray[Any] | None:
    """The quick way, where numpy is right. It would drop masks, and turn the numbers beside text into text."""
    first = values
    for _ in range(_MOST_AXES):
        if not (_is_list(first) and len(first)):
            break
        first = first[0]
    if not isinstance(first, (int, float, np.number, np.bool_)):
        return None
    try:
        array = np.asarray(values)
    except ValueError:  # The rows are of unequal length.
        return None
    for axis in range(array.ndim - 1):
        values = list(chain.from_iterable(values)) if axis else values
        if _any_is(values, np.ma.MaskedArray):
            return None
        values = [item for item in values if not isinstance(item, np.ndarray)] if axis < array.ndim - 2 else ()
    return array if array.dtype.kind in "biufc" else None


def _rows(rows: Any) -> Rows:
    lengths = np.fromiter((len(row) if _is_list(row) else MISSING_ROW for row in rows), np.int64, len(rows))
    for row in np.flatnonzero(lengths == MISSING_ROW):
        if not is_missing(rows[row]):
            raise TypeError(f"the row at index {row} is no list, though others are")
    filled = [row for row, length in zip(rows, lengths.tolist()) if length > 0]
    if set(map(type, filled)) == {np.ndarray} and len({(row.dtype, row.shape[1:]) for row in filled}) == 1:
        return Rows(as_array(np.concatenate(filled)), lengths)
    return Rows(as_array(list(chain.from_iterable(filled))), lengths)


def _from_frame(values: Any) -> NDArray[Any] | Rows:
    """Takes apart the columns that numpy would turn into an object for each value."""
    pandas, polars, arrow = map(sys.modules.get, ("pandas", "polars", "pyarrow"))
    if polars and isinstance(values, polars.Series) and values.dtype == polars.List:
        lengths = values.list.len().cast(polars.Int64).fill_null(MISSING_ROW)
        return Rows(as_array(values.filter(lengths > 0).explode()), lengths.to_numpy())
    if arrow and hasattr(getattr(values, "dtype", None), "pyarrow_dtype"):
        values = arrow.array(values)
    if arrow and isinstance(values, (arrow.Array, arrow.ChunkedArray)) and hasattr(values.type, "value_field"):
        compute = __import__("pyarrow.compute").compute
        lengths = compute.list_value_length(values).cast(arrow.int64()).fill_null(MISSING_ROW)
        return Rows(as_array(compute.list_flatten(values)), np.asarray(lengths))
    if pandas and isinstance(values, (pandas.Series, pandas.DataFrame)):
        dtypes = set(values.dtypes) if values.ndim == 2 else {values.dtype}
        if any(hasattr(dtype, "numpy_dtype") for dtype in dtypes) and all(dtype.kind in "biuf" for dtype in dtypes):
            if values.isna().any(axis=None):
                return np.asarray(values.to_numpy(np.float64, na_value=np.nan))
            values = values.to_numpy(np.result_type(*(getattr(dtype, "numpy_dtype", dtype) for dtype in dtypes)))
    array: NDArray[Any] = np.asanyarray(values)
    return array
