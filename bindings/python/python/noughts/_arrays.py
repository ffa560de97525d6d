"""The calls that answer for a whole array of boards."""

from typing import TypeVar, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._boards import Boards, Marks, as_array, grids, index, under
from ._enums import Standing, Winner
from ._native import Rules

_Answer = TypeVar("_Answer", bound=np.generic)
_STATES = 19_683
_USE_RULES = "for a board in each row, or boards as text, give rules="


def _classic(values: ArrayLike, marks: Marks) -> Boards:
    array = as_array(values, marks)
    if array.shape[-2:] != (3, 3):
        raise ValueError(f"boards have the shape (..., 3, 3), not {array.shape}")
    return grids(array, marks)


def _any_size(
    values: ArrayLike, rules: Rules | None, marks: Marks, options: tuple[int | None, bool, bool, str]
) -> tuple[Boards, Rules]:
    """The options are k, exact, gravity and first."""
    array = as_array(values, marks)
    if rules is not None:
        if options != (None, False, False, "X"):
            raise ValueError("give rules, or k, exact, gravity and first, but not both")
        if not isinstance(rules, Rules):
            raise TypeError(f"rules is a noughts.Rules, not {type(rules).__name__}")
        return under(rules, array, marks), rules
    if array.ndim < 2:
        raise ValueError(f"boards have the shape (..., height, width), not {array.shape}; {_USE_RULES}")
    try:
        rules = Rules(array.shape[-1], array.shape[-2], *options)
    except ValueError as error:
        raise ValueError(f"{error}; {_USE_RULES}" if array.ndim == 2 else str(error)) from None
    return grids(array, marks), rules


def _shaped(
    result: tuple[NDArray[_Answer], int | None], boards: Boards, rules: Rules, each: tuple[int, ...] = ()
) -> NDArray[_Answer]:
    answers, bad = result
    if bad is None:
        return answers.reshape(boards.shape + each)
    boards.check_marks(bad, rules.width * rules.height)
    reason = Standing(int(_native.standing(boards.cells, rules)[0][bad])).name.lower()
    raise ValueError(f"no game reaches the board at index {index(bad, boards.shape)}: {reason}")


@overload
def has_won(codes: int) -> Winner: ...
@overload
def has_won(codes: ArrayLike) -> NDArray[np.uint8]: ...
def has_won(codes: ArrayLike) -> Winner | NDArray[np.uint8]:
    """Who has a line on each 3×3 board, by its code: 0 nobody, 1 X, 2 O, 3 both."""
    array = np.asarray(codes)
    if array.dtype.kind not in "biufcO":
        raise TypeError(f"expected numbers, not {array.dtype}")
    flat = array.reshape(-1)
    if flat.dtype != np.uint16:
        is_code = (flat.real >= 0) & (flat.real < _STATES)
        narrowed = np.where(is_code, flat.real, 0).astype(np.uint16)
        flat = np.where(narrowed == flat, narrowed, np.uint16(_STATES))
    winners = _native.has_won(np.require(flat, requirements=["C", "A"]))
    if winners is None:
        where = index(int(np.argmax(flat >= _STATES)), array.shape)
        raise ValueError(f"{array[where]} at index {where} is no code: they run from 0 to {_STATES - 1}")
    return Winner(int(winners[0])) if isinstance(codes, int) else winners.reshape(array.shape)


def encode(boards: ArrayLike, *, marks: Marks = None) -> NDArray[np.uint16]:
    """The code of each 3×3 board: the sum of cell[i] * 3**i, with 2 for O."""
    read = _classic(boards, marks)
    return _shaped(_native.encode(read.cells), read, Rules.TIC_TAC_TOE)


def winner(
    boards: ArrayLike, k: int | None = None, exact: bool = False, *, rules: Rules | None = None, marks: Marks = None
) -> NDArray[np.uint8]:
    """Who has k in a row on each board, as Winner's values. By default k is the side of a square."""
    read, rules = _any_size(boards, rules, marks, (k, exact, False, "X"))
    return _shaped(_native.winner(read.cells, rules), read, rules)


def standing(
    boards: ArrayLike,
    k: int | None = None,
    exact: bool = False,
    gravity: bool = False,
    first: str = "X",
    *,
    rules: Rules | None = None,
    marks: Marks = None,
) -> NDArray[np.uint8]:
    """Where each game stands, as Standing's values. A bad board is an answer, not an error."""
    read, rules = _any_size(boards, rules, marks, (k, exact, gravity, first))
    return _shaped(_native.standing(read.cells, rules), read, rules)


def best_moves(boards: ArrayLike, first: str = "X", *, marks: Marks = None) -> NDArray[np.bool_]:
    """True at each best move of each legal 3×3 board. A finished game has none."""
    read = _classic(boards, marks)
    return _shaped(_native.best_moves(read.cells, first), read, Rules(3, 3, first=first), (3, 3))


def value(boards: ArrayLike, first: str = "X", *, marks: Marks = None) -> NDArray[np.int8]:
    """The result of perfect play on each legal 3×3 board: 1 if X wins, 0 a draw, -1 if O wins."""
    read = _classic(boards, marks)
    return _shaped(_native.value(read.cells, first), read, Rules(3, 3, first=first))
