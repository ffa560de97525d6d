"""The numbers in the arrays of answers."""

from enum import Enum, IntEnum


class _Number(IntEnum):
    """Equal to its number, so that it can be found in an array, but never to a member of another enum."""

    def __eq__(self, other: object) -> bool:
        return self is other if isinstance(other, Enum) else int.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return self is not other if isinstance(other, Enum) else int.__ne__(self, other)

    def __hash__(self) -> int:
        return int.__hash__(self)


class Winner(_Number):
    """Who has a line, whether or not a game could reach the board."""

    NOBODY = 0
    X = 1
    O = 2
    BOTH = 3


class Standing(_Number):
    """Where a game stands, or from FLOATING on, why the board is not accepted as one.

    UNDECIDED is not a verdict: the search for an order of moves reached its limit.
    """

    X_TO_MOVE = 0
    O_TO_MOVE = 1
    X_WON = 2
    O_WON = 3
    DRAW = 4
    FLOATING = 5
    WRONG_COUNTS = 6
    BOTH_WON = 7
    PLAYED_AFTER_WIN = 8
    INVALID = 9
    UNREACHABLE = 10
    UNDECIDED = 11
