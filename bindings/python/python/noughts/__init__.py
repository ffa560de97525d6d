"""Who has won a tic-tac-toe, connect-four or gomoku board, for whole numpy arrays.

Boards are arrays of any numeric dtype and layout, or nested lists, whose last two axes are the rows
and columns. 0 is empty, 1 is X, and O is 2 or -1. marks=(x, o, empty) names other values. With
rules=, a board may also be one axis of cells, or text such as "XXX/OO./...".
"""

from ._arrays import best_moves, encode, has_won, standing, value, winner
from ._enums import Standing, Winner
from ._moves import replay
from ._native import Game, Games, Opponent, Rules, Solver
from ._results import MoveError, Tally

__all__ = [
    "Game",
    "Games",
    "MoveError",
    "Opponent",
    "Rules",
    "Solver",
    "Standing",
    "Tally",
    "Winner",
    "best_moves",
    "encode",
    "has_won",
    "replay",
    "standing",
    "value",
    "winner",
]
