"""The calls that answer for a whole array of boards."""

import os
from typing import overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._boards import Boards, Marks, read
from ._enums import Winner
from ._inputs import as_array, has_text, index, is_missing
from ._native import Rules
from ._results import Forecasts

_STATES = 19_683
_MAX_NODES = 50_000_000


@overload
def has_won(codes: int) -> Winner: ...
@overload
def has_won(codes: ArrayLike) -> NDArray[np.uint8]: ...
def has_won(codes: ArrayLike) -> Winner | NDArray[np.uint8]:
    """Who has a line on each 3×3 board, by its code: 0 nobody, 1 X, 2 O, 3 both."""
    array = as_array(codes)
    if has_text(array):
        raise TypeError("codes are numbers, not text")
    flat = array.reshape(-1)
    if flat.dtype.kind == "O":
        flat = np.where([is_missing(code) for code in flat], _STATES, flat)
    if flat.dtype != np.uint16:
        is_code = (flat.real >= 0) & (flat.real < _STATES)
        narrowed = np.where(is_code, flat.real, 0).astype(np.uint16)
        flat = np.where(narrowed == flat, narrowed, np.uint16(_STATES))
    winners = _native.has_won(np.require(flat, requirements=["C", "A"]))
    if winners is None:
        where = index(int(np.argmax(flat >= _STATES)), array.shape)
        value = "a missing value" if is_missing(array[where]) else array[where]
        raise ValueError(f"invalid code {value} at index {where}: expected 0 to {_STATES - 1}")
    return Winner(int(winners[0])) if isinstance(codes, int) else winners.reshape(array.shape)


def encode(boards: ArrayLike, *, marks: Marks = None) -> NDArray[np.uint16]:
    """The code of each 3×3 board: the sum of cell[i] * 3**i, with 2 for O."""
    found = read(boards, Rules.TIC_TAC_TOE, marks)
    return found.shaped(_native.encode(found.cells))


def winner(
    boards: ArrayLike, k: int | None = None, exact: bool = False, *, rules: Rules | str | None = None, marks: Marks = None
) -> NDArray[np.uint8]:
    """Who has k in a row on each board, as Winner's values. Only a square of up to 5 a side needs no k."""
    found = read(boards, rules, marks, (k, exact, False, "X"))
    return found.shaped(_native.winner(found.cells, found.rules))


def standing(
    boards: ArrayLike,
    k: int | None = None,
    exact: bool = False,
    gravity: bool = False,
    first: str = "X",
    *,
    rules: Rules | str | None = None,
    marks: Marks = None,
) -> NDArray[np.uint8]:
    """Where each game stands, as Standing's values. A bad board is an answer, not an error."""
    found = read(boards, rules, marks, (k, exact, gravity, first))
    return found.shaped(_native.standing(found.cells, found.rules))


def find_moves(board: ArrayLike, rules: Rules | str | None = None, *, marks: Marks = None) -> list[int]:
    """Cells, in an order that plays one board from an empty one. It raises ValueError if there is none."""
    found = read(board, rules, marks)
    return _native.find_moves(found.only_one(), found.rules)


def best_moves(boards: ArrayLike, first: str = "X", *, rules: Rules | str | None = None, marks: Marks = None) -> NDArray[np.bool_]:
    """True at each best cell of each legal board. A finished game has none. The rules are 3×3's by default."""
    found = _legal(boards, first, rules, marks)
    size = (found.rules.height, found.rules.width)
    if _has_table(found.rules):
        return found.shaped(_native.best_moves(found.cells, found.rules.first), *size)
    return _all_solved(found, "best_moves", size[0] * size[1]).astype(bool).reshape(found.shape + size)


def value(boards: ArrayLike, first: str = "X", *, rules: Rules | str | None = None, marks: Marks = None) -> NDArray[np.int8]:
    """The result of perfect play on each legal board: 1 if X wins, 0 a draw, -1 if O wins."""
    found = _legal(boards, first, rules, marks)
    if _has_table(found.rules):
        return found.shaped(_native.value(found.cells, found.rules.first))
    return np.array([0, 1, -1], np.int8)[_all_solved(found, "value", 1)].reshape(found.shape)


def forecasts(
    boards: ArrayLike, rules: Rules | str | None = None, *, max_nodes: int = _MAX_NODES, threads: int | None = None, marks: Marks = None
) -> Forecasts:
    """The result of perfect play after each action on each legal board, of up to 64 cells.

    max_nodes is for each board, and one that needs more is left unsolved. By default every core is used.
    """
    found = read(boards, rules, marks)
    actions = found.rules.width * (1 if found.rules.gravity else found.rules.height)
    rows = _solved(found, "forecasts", 2 * actions, max_nodes, threads)
    return Forecasts(np.array([np.nan, -1, 0, 1], np.float32)[rows[..., 1::2]], rows[..., 2::2].copy(), rows[..., 0] == 1)


def _legal(boards: ArrayLike, first: str, rules: Rules | str | None, marks: Marks) -> Boards:
    if rules is None:
        return read(boards, Rules(3, 3, first=first), marks)
    return read(boards, rules, marks, (None, False, False, first))


def _has_table(rules: Rules) -> bool:
    return (rules.width, rules.height, rules.k, rules.gravity) == (3, 3, 3, False)


def _solved(found: Boards, question: str, each: int, max_nodes: int, threads: int | None) -> NDArray[np.uint8]:
    """Each board's row starts with whether it was solved."""
    if threads is None:
        threads = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if threads < 1 or max_nodes < 0:
        raise ValueError("threads must be at least 1, and max_nodes at least 0")
    return found.shaped(_native.solve(found.cells, found.rules, question, max_nodes, threads), 1 + each)


def _all_solved(found: Boards, question: str, each: int) -> NDArray[np.uint8]:
    rows = _solved(found, question, each, _MAX_NODES, None)
    if not rows[..., 0].all():
        where = index(int(rows[..., 0].argmin()), found.shape)
        raise ValueError(f"the board at index {where} needs over {_MAX_NODES} nodes; forecasts takes max_nodes=")
    return rows[..., 1:]
