"""Arrays of any shape and dtype, to and from the flat bytes that the compiled half takes."""

from typing import Any, TypeVar, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._enums import Standing, Winner

_Answer = TypeVar("_Answer", bound=np.generic)
_STATES = 19_683


def _numbers(values: ArrayLike) -> NDArray[Any]:
    array = np.asarray(values)
    if array.dtype.kind not in "biufcO":
        raise TypeError(f"expected numbers, not {array.dtype}")
    return array


def _boards(values: ArrayLike, size: tuple[int, int] | None = None) -> NDArray[Any]:
    boards = _numbers(values)
    if boards.ndim < 2 or size not in (None, boards.shape[-2:]):
        wanted = "(..., 3, 3)" if size else "(..., height, width)"
        raise ValueError(f"boards have the shape {wanted}, not {boards.shape}")
    return boards


def _cells(boards: NDArray[Any]) -> tuple[NDArray[np.uint8], bool]:
    """Flat bytes, and whether they are signed. Wider values are compared, and never truncated."""
    if boards.dtype not in (np.int8, np.uint8):
        is_o = (boards == 2) | (boards == -1)
        boards = np.uint8(3) - np.uint8(3) * (boards == 0) - np.uint8(2) * (boards == 1) - is_o
    return np.ascontiguousarray(boards).reshape(-1).view(np.uint8), boards.dtype == np.int8


def _index(flat: int, shape: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(int(axis) for axis in np.unravel_index(flat, shape)) if shape else ()


def _shaped(
    result: tuple[NDArray[_Answer], int | None],
    boards: NDArray[Any],
    first: str = "X",
    each: tuple[int, ...] = (),
) -> NDArray[_Answer]:
    answers, bad = result
    if bad is None:
        return answers.reshape(boards.shape[:-2] + each)
    index = _index(bad, boards.shape[:-2])
    board = boards[index]
    for cell, mark in np.ndenumerate(board):
        if all(mark != known for known in (0, 1, 2, -1)):
            raise ValueError(f"{mark} at index {index + cell} is no mark: use 0, 1 (X), and 2 or -1 (O)")
    reason = Standing(int(standing(board, first=first))).name.lower()
    raise ValueError(f"no game reaches the board at index {index}: {reason}")


@overload
def has_won(codes: int) -> Winner: ...
@overload
def has_won(codes: ArrayLike) -> NDArray[np.uint8]: ...
def has_won(codes: ArrayLike) -> Winner | NDArray[np.uint8]:
    """Who has a line on each 3×3 board, by its code: 0 nobody, 1 X, 2 O, 3 both."""
    array = _numbers(codes)
    flat = array.reshape(-1)
    if flat.dtype != np.uint16:
        is_code = (flat.real >= 0) & (flat.real < _STATES)
        narrowed = np.where(is_code, flat.real, 0).astype(np.uint16)
        flat = np.where(narrowed == flat, narrowed, np.uint16(_STATES))
    winners = _native.has_won(np.require(flat, requirements=["C", "A"]))
    if winners is None:
        index = _index(int(np.argmax(flat >= _STATES)), array.shape)
        raise ValueError(f"{array[index]} at index {index} is no code: they run from 0 to {_STATES - 1}")
    return Winner(int(winners[0])) if isinstance(codes, int) else winners.reshape(array.shape)


def encode(boards: ArrayLike) -> NDArray[np.uint16]:
    """The code of each 3×3 board: the sum of cell[i] * 3**i, with 2 for O."""
    array = _boards(boards, (3, 3))
    return _shaped(_native.encode(_cells(array)), array)


def winner(boards: ArrayLike, k: int | None = None, exact: bool = False) -> NDArray[np.uint8]:
    """Who has k in a row on each board, as Winner's values. By default k is the side of a square."""
    array = _boards(boards)
    rules = _native.Rules(array.shape[-1], array.shape[-2], k, exact)
    return _shaped(_native.winner(_cells(array), rules), array)


def standing(
    boards: ArrayLike, k: int | None = None, exact: bool = False, gravity: bool = False, first: str = "X"
) -> NDArray[np.uint8]:
    """Where each game stands, as Standing's values. A bad board is an answer, not an error."""
    array = _boards(boards)
    rules = _native.Rules(array.shape[-1], array.shape[-2], k, exact, gravity, first)
    return _shaped(_native.standing(_cells(array), rules), array)


def best_moves(boards: ArrayLike, first: str = "X") -> NDArray[np.bool_]:
    """True at each best move of each legal 3×3 board. A finished game has none."""
    array = _boards(boards, (3, 3))
    return _shaped(_native.best_moves(_cells(array), first), array, first, (3, 3))


def value(boards: ArrayLike, first: str = "X") -> NDArray[np.int8]:
    """The result of perfect play on each legal 3×3 board: 1 if X wins, 0 a draw, -1 if O wins."""
    array = _boards(boards, (3, 3))
    return _shaped(_native.value(_cells(array), first), array, first)
