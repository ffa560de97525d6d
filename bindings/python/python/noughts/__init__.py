"""Who has won a tic-tac-toe, connect-four, gomoku or renju board, for whole numpy arrays.

Boards are arrays, data frames or nested lists, whose last two axes are the rows
and columns. 0 is empty, 1 is X, and O is 2 or -1. marks=(x, o, empty) names other values. A board may
also be text, such as "XXX/OO./...", or with rules= one axis of cells.
"""

from ._arrays import (
    best_moves,
    encode,
    find_moves,
    forecasts,
    has_won,
    standing,
    value,
    winner,
)
from ._enums import Standing, Winner
from ._moves import play, replay
from ._native import Game, Games, Opponent, Rules, Solver, Ultimate
from ._results import Forecasts, MoveError, RatedMove, Replayed, ReviewedMove, Tally

__all__ = [
    "Forecasts",
    "Game",
    "Games",
    "MoveError",
    "Opponent",
    "RatedMove",
    "Replayed",
    "ReviewedMove",
    "Rules",
    "Solver",
    "Standing",
    "Tally",
    "Ultimate",
    "Winner",
    "best_moves",
    "encode",
    "find_moves",
    "forecasts",
    "has_won",
    "play",
    "replay",
    "standing",
    "value",
    "winner",
]
