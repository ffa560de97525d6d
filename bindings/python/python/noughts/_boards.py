"""Boards of any shape, dtype and marks, to the flat bytes that the compiled half takes."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import repeat
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._native import Rules

Marks: TypeAlias = Sequence[object] | None

_NO_MARK = 3
_DIGITS: dict[object, int] = {0: 0, 1: 1, 2: 2, -1: 2}
_LETTERS: dict[object, int] = {".": 0, "X": 1, "x": 1, "O": 2, "o": 2}


@dataclass
class Boards:
    """Boards end to end. In `digits`, 0 is empty, 1 is X, and O is 2 or -1."""

    given: NDArray[Any]
    digits: NDArray[np.int8] | NDArray[np.uint8]
    shape: tuple[int, ...]
    marks: Marks

    @property
    def cells(self) -> tuple[NDArray[np.uint8], bool]:
        """The bytes, and whether they are signed."""
        return self.digits.view(np.uint8), self.digits.dtype == np.int8

    def check_marks(self, board: int, cell_count: int) -> None:
        """Raises if this board has something that is no mark."""
        start = board * cell_count
        digits = self.digits[start : start + cell_count]
        is_bad = (digits > 2) | (digits.view(np.int8) < -1)
        if not is_bad.any():
            return
        if self.given.size < self.digits.size:
            where = index(board, self.shape)
            raise ValueError(f"{str(self.given[where])[:60]!r} at index {where} is no board of {cell_count} marks")
        where = index(start + int(is_bad.argmax()), self.given.shape)
        usual = "0, 1 (X), and 2 or -1 (O), or give marks=" if self.marks is None else f"one of {self.marks}"
        raise ValueError(f"{str(self.given[where])[:60]} at index {where} is no mark: use {usual}")


def index(flat: int, shape: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(int(axis) for axis in np.unravel_index(flat, shape)) if shape else ()


def as_array(values: ArrayLike, marks: Marks) -> NDArray[Any]:
    # Left alone, numpy would turn the numbers in a list with strings into strings too.
    is_mixed = marks is not None and isinstance(values, (list, tuple)) and any(isinstance(m, str) for m in marks)
    array = np.asarray(values, dtype=object if is_mixed else None)
    if array.dtype.kind not in "biufcOSUT":
        raise TypeError(f"expected numbers or text, not {array.dtype}")
    return array


def grids(array: NDArray[Any], marks: Marks) -> Boards:
    """The last two axes are the rows and columns."""
    return Boards(array, _digits(array, marks), array.shape[:-2], marks)


def under(rules: Rules, array: NDArray[Any], marks: Marks) -> Boards:
    """The last axes are the rows and columns, or the cells; or else each item is a board's text."""
    size, cell_count = (rules.height, rules.width), rules.height * rules.width
    axes = 2 if array.shape[-2:] == size else int(array.shape[-1:] == (cell_count,))
    if axes:
        digits = _digits(array, marks)
        # Nine boards as text have the shape of one board's cells, but not one of them is a mark.
        if array.dtype.kind in "biufc" or (digits % _NO_MARK).any() or not _has_text(array, max(cell_count, 2), marks):
            return Boards(array, digits, array.shape[:-axes], marks)
    elif array.size and not _has_text(array, 2, marks):
        raise ValueError(f"these boards have the shape (..., {size[0]}, {size[1]}) or (..., {cell_count}), not {array.shape}")
    texts = array.astype(str) if array.dtype.kind == "S" else array
    return Boards(array, _native.read_texts(texts.ravel().tolist(), rules, _symbols(marks)), array.shape, marks)


def one_board(board: ArrayLike, rules: Rules, marks: Marks) -> NDArray[np.uint8]:
    """Its digits, with 2 for O."""
    boards = under(rules, as_array(board, marks), marks)
    if boards.shape:
        raise ValueError(f"expected one board, not an array of the shape {boards.given.shape}")
    boards.check_marks(0, boards.digits.size)
    return (boards.digits % 3).astype(np.uint8)


def _has_text(array: NDArray[Any], shortest: int, marks: Marks) -> bool:
    meanings = _meanings(marks)
    items = array.flat if array.dtype.kind in "OSUT" else ()
    return any(isinstance(item, (str, bytes)) and len(item) >= shortest and item not in meanings for item in items)


def _symbols(marks: Marks) -> list[str] | None:
    return None if marks is None else ["" if _is_missing(mark) else str(mark) for mark in marks]


def _is_missing(value: object) -> bool:
    """None, NaN, or pandas' NA, which is not even unequal to itself."""
    is_itself: object = value == value  # noqa: PLR0124
    return value is None or (is_itself is not True and is_itself is not np.True_)


def _meanings(marks: Marks) -> dict[object, int]:
    """The digit for each mark. None stands for every missing value."""
    if marks is None:
        meanings = _DIGITS | _LETTERS
    else:
        meanings = {None if _is_missing(mark) else mark: digit for mark, digit in zip(marks, (1, 2, 0))}
        if len(marks) != 3 or len(meanings) != 3:
            raise ValueError(f"marks are three different values, for X, O and empty, not {marks}")
    return meanings | {mark.encode(): digit for mark, digit in meanings.items() if isinstance(mark, str)}


def _digits(array: NDArray[Any], marks: Marks) -> NDArray[np.int8] | NDArray[np.uint8]:
    """Values are compared, and never truncated."""
    if marks is None and array.dtype in (np.int8, np.uint8):
        return np.ascontiguousarray(array).reshape(-1)
    meanings = _meanings(marks)
    if array.dtype.kind == "O":
        items = array.ravel()
        digits = np.fromiter(map(meanings.get, items, repeat(_NO_MARK)), np.uint8, items.size)
        if None in meanings:
            unknown = np.flatnonzero(digits == _NO_MARK)
            digits[unknown[np.fromiter(map(_is_missing, items[unknown]), bool, unknown.size)]] = meanings[None]
        return digits
    text_type = {"S": bytes, "U": str, "T": str}.get(array.dtype.kind)
    digits = np.full(array.shape, _NO_MARK, np.uint8)
    for mark, digit in meanings.items():
        if mark is None:
            digits -= np.uint8(_NO_MARK - digit) * (array != array)  # noqa: PLR0124
        elif isinstance(mark, text_type) if text_type else not isinstance(mark, (str, bytes)):
            digits -= np.uint8(_NO_MARK - digit) * (array == mark)
    return digits.reshape(-1)
