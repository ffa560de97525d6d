"""What calls give and raise, beside the enums."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Tally(NamedTuple):
    """How some games ended."""

    x_wins: int
    o_wins: int
    draws: int


class Forecasts(NamedTuple):
    """The result of perfect play after each action on each board."""

    #: For the player to move: 1 wins, 0 draws and -1 loses. NaN if the action is illegal or the board unsolved.
    values: NDArray[np.float32]
    #: The moves of both players that follow the action. 0 where the value is NaN.
    moves_left: NDArray[np.uint8]
    solved: NDArray[np.bool_]


class Replayed(NamedTuple):
    """How each game stands after its last move, or before its first refused one."""

    standings: NDArray[np.uint8]
    refused: NDArray[np.int64]
    boards: NDArray[np.uint8]
    #: None, a MoveError's reason, "missing", or a sentence that says why a record cannot be read.
    reasons: NDArray[np.object_]


class MoveError(ValueError):
    """A refused move.

    reason is "game_over", "off_board", "taken", "in_air", "column_full", "no_gravity" or "forbidden", or in
    ultimate "wrong_board" or "closed_board". index is the move's place in its list, or its game's place among
    many. It is None for a single move.
    """

    __module__ = "noughts"

    def __init__(self, message: str, reason: str = "", index: int | None = None) -> None:
        super().__init__(message)
        self.reason = reason
        self.index = index
