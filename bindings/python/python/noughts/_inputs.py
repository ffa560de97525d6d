"""Turns whatever a user passes into a plain array. Every call goes through here.

A value that is missing, masked or null becomes NaN among numbers, and otherwise stays as an object for which
`is_missing` is true.
"""

from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._frames import from_frame
from ._native import Rules
from ._rows import MISSING_ROW, Rows, Size

_MOST_AXES = 64


def as_rules(rules: Rules | str) -> Rules:
    if isinstance(rules, str):
        return Rules.parse(rules)
    if not isinstance(rules, Rules):
        raise TypeError(f"rules is a noughts.Rules or its text, not {type(rules).__name__}")
    return rules


def as_array(values: object, size: Size = None) -> NDArray[Any]:
    read = array_or_rows(values)
    return read.stacked(size) if isinstance(read, Rows) else read


def array_or_rows(values: Any) -> NDArray[Any] | Rows:
    if isinstance(values, (list, tuple)):
        values = _from_list(values)
    elif not isinstance(values, np.ndarray):
        values = from_frame(values)
    if isinstance(values, Rows):
        return values
    array = _unmasked(values)
    if array.dtype.kind not in "biufcOSU":
        raise TypeError(f"expected numbers or text, not {array.dtype}")
    # Among the cells or moves of a table, a list is one bad item.
    is_column = array.ndim < 2 or array.shape[-1] == 1 or (array.size > 0 and _is_list(array.flat[0]))
    if array.dtype.kind == "O" and is_column and _any_is(array.flat, (list, tuple, range, np.ndarray)):
        rows = _rows(array.ravel())
        return Rows(rows.items, rows.lengths.reshape(array.shape), rows.texts)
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
    if array.dtype.kind not in "biufc":
        return None
    for axis in range(array.ndim - 1):
        values = list(chain.from_iterable(values)) if axis else values
        if _any_is(values, np.ma.MaskedArray):
            return None
        values = [item for item in values if not isinstance(item, np.ndarray)] if axis < array.ndim - 2 else ()
    return array


def _rows(rows: Any) -> Rows:
    lengths = np.fromiter((len(row) if _is_list(row) else MISSING_ROW for row in rows), np.int64, len(rows))
    others = np.flatnonzero(lengths == MISSING_ROW).tolist()
    texts = {row: rows[row] for row in others if isinstance(rows[row], (str, bytes))}
    filled = [row for row, length in zip(rows, lengths.tolist()) if length > 0]
    if set(map(type, filled)) == {np.ndarray} and len({(row.dtype, row.shape[1:]) for row in filled}) == 1:
        return Rows(array_or_rows(np.concatenate(filled)), lengths, texts)
    return Rows(array_or_rows(list(chain.from_iterable(filled))), lengths, texts)
