"""Lists of moves, actions and masks, as the arrays that the compiled half takes."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._native import Rules

_PADDING = -1
_OFF_BOARD = -2


def replay(rules: Rules, moves: ArrayLike, columns: bool = False) -> tuple[NDArray[np.uint8], NDArray[np.int64]]:
    """The standing after each list of moves, and the index of its first refused move, or -1.

    moves is (N, L), each row padded at its end with -1 or NaN, or else lists of unequal length. They
    are cells, or with columns=True columns. After a refusal, the standing is the one before that move.
    """
    if columns and not rules.gravity:
        raise ValueError("columns=True needs rules with gravity")
    array = _padded(moves)
    if array.ndim == 0:
        raise ValueError("moves have the shape (games, moves), not ()")
    shape = array.shape[:-1]
    if array.size == 0:
        array = np.full((*shape, 1), _PADDING, np.int8)
    lists = np.require(_integers(array), requirements=["C", "A"]).reshape(-1, array.shape[-1])
    standings, refused = _native.replay(rules, lists, bool(columns))
    return standings.reshape(shape), refused.reshape(shape)


def _padded(moves: Any) -> NDArray[Any]:
    try:
        array = np.asarray(moves)
        if array.dtype.kind != "O" or array.ndim != 1 or not array.size or np.ndim(array[0]) != 1:
            return array
    except ValueError:  # numpy refuses rows of unequal length.
        pass
    rows = [_integers(np.asarray(row)) for row in moves]
    array = np.full((len(rows), max(map(len, rows))), _PADDING, np.int64)
    for padded, row in zip(array, rows):
        padded[: len(row)] = row
    return array


def _integers(array: NDArray[Any]) -> NDArray[Any]:
    """int8 or int64. No value is truncated into a move, or into padding."""
    if array.dtype.kind == "i" or (array.dtype.kind == "u" and array.itemsize < 8):
        return array if array.dtype == np.int8 else array.astype(np.int64, copy=False)
    if array.dtype.kind not in "ufO":
        raise TypeError(f"moves are whole numbers, not {array.dtype}")
    numbers = array.astype(np.float64)
    is_move = (np.abs(numbers) < 2**32) & (numbers == np.floor(numbers))
    return np.where(is_move, numbers, np.where(np.isnan(numbers), _PADDING, _OFF_BOARD)).astype(np.int64)


def _one_each(values: ArrayLike, count: int, kinds: str, what: str) -> NDArray[Any]:
    array = np.asarray(values)
    if array.shape != (count,):
        raise ValueError(f"expected {what} of the shape ({count},), not {array.shape}")
    if count and array.dtype.kind not in kinds:
        raise TypeError(f"expected {what}, not {array.dtype}")
    return array


def actions(values: ArrayLike, count: int) -> NDArray[np.int64]:
    return _one_each(values, count, "iu", "integer actions").astype(np.int64)


def mask(values: ArrayLike, count: int) -> bytes:
    return _one_each(values, count, "b", "a bool mask").tobytes()
