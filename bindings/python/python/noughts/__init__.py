"""Who has won a tic-tac-toe, connect-four or gomoku board, for whole numpy arrays.

Boards are arrays of any numeric dtype and layout, or nested lists, whose last two axes are the rows
and columns. 0 is empty, 1 is X, and O is 2 or -1.
"""

from ._arrays import best_moves, encode, has_won, standing, value, winner
from ._enums import Standing, Winner
from ._native import Game, Opponent, Rules, Solver

__all__ = [
    "Game",
    "Opponent",
    "Rules",
    "Solver",
    "Standing",
    "Winner",
    "best_moves",
    "encode",
    "has_won",
    "standing",
    "value",
    "winner",
]
