"""What `Game` gives and raises, beside the enums."""

from typing import NamedTuple


class Tally(NamedTuple):
    """How some games ended."""

    x_wins: int
    o_wins: int
    draws: int


class MoveError(ValueError):
    """A refused move.

    reason is "game_over", "off_board", "taken", "in_air", "column_full" or "no_gravity". index is the
    move's place in its list, or its game's place in Games. It is None for a single move.
    """

    __module__ = "noughts"

    def __init__(self, message: str, reason: str = "", index: int | None = None) -> None:
        super().__init__(message)
        self.reason = reason
        self.index = index
