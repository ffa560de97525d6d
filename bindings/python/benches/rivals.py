"""The fastest environments that we could write in numpy. They check no action, and keep no final board."""

from typing import Any

import noughts
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def bits(width: int) -> Array:
    """The bools of every set of this many bits."""
    return np.asarray(np.arange(1 << width)[:, None] >> np.arange(width) & 1 == 1)


class Lists:
    """Draws evenly from sets of bits, by table."""

    def __init__(self, sets: Array) -> None:
        self.width = sets.shape[1]
        self.counts = sets.sum(1).astype(np.float32)
        self.members = np.argsort(~sets, axis=1, kind="stable").ravel()
        self.rng = np.random.default_rng(0)

    def draw(self, sets: Array) -> Array:
        places = (self.rng.random(len(sets), np.float32) * self.counts.take(sets)).astype(np.intp)
        return np.asarray(self.members.take(sets * self.width + places))


class TicTacToe:
    """Bitboards worked out in advance: a game is the number of its position, and each call a lookup."""

    def __init__(self, count: int) -> None:
        lines = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124]
        positions, numbers = [(0, 0)], {(0, 0): 0}
        moves = []
        for own, other in positions:
            for cell in range(9):
                after = (other, own | 1 << cell)
                wins = any(after[1] & line == line for line in lines)
                ends = wins or after[0] | after[1] == 0o777 or bool((own | other) >> cell & 1)
                if not ends and after not in numbers:
                    numbers[after] = len(positions)
                    positions.append(after)
                moves.append((0 if ends else numbers[after], wins))
        self.next, wins_after = np.array(moves).T.copy()
        self.rewards = wins_after.astype(np.float32)
        self.planes = bits(9)[np.array(positions)].transpose(0, 2, 1).reshape(-1, 3, 3, 2).copy()
        self.empty = ~self.planes.any(3).reshape(-1, 9)
        self.lists = Lists(self.empty)
        self.games = np.zeros(count, np.intp)

    @property
    def observation(self) -> Array:
        return np.asarray(self.planes.take(self.games, axis=0))

    @property
    def legal(self) -> Array:
        return np.asarray(self.empty.take(self.games, axis=0))

    def sample(self) -> Array:
        return self.lists.draw(self.games)

    def step(self, actions: Array) -> tuple[Array, Array]:
        moves = self.games * 9 + actions
        self.games = self.next.take(moves)
        return self.rewards.take(moves), self.games == 0


class Planes:
    """Each player's view is kept up to date, so an observation is one copy."""

    def __init__(self, count: int, height: int, width: int) -> None:
        self.views = [np.zeros((count, height, width, 2), bool) for _ in range(2)]
        self.starts = np.arange(count) * height * width

    @property
    def observation(self) -> Array:
        return self.views[0].copy()

    def mark(self, cells: Array, ended: Array) -> None:
        places = 2 * (self.starts + cells)
        for plane, view in enumerate(self.views):
            view.ravel()[places + plane] = True
            view[ended] = False
        self.views.reverse()


class ConnectFour(Planes):
    """A byte for each row, so that no line wraps. Row 0 is the lowest byte."""

    def __init__(self, count: int) -> None:
        super().__init__(count, 6, 7)
        self.own, self.other = np.zeros((2, count), np.uint64)
        self.columns = np.uint64(0x0101_0101_0101) << np.arange(7, dtype=np.uint64)
        self.open = ~bits(7)
        self.lists = Lists(self.open)
        self.top = np.zeros(count, np.intp)

    @property
    def legal(self) -> Array:
        return self.open.take(self.top, axis=0)

    def sample(self) -> Array:
        return self.lists.draw(self.top)

    def step(self, actions: Array) -> tuple[Array, Array]:
        empty = ~(self.own | self.other) & self.columns.take(actions)
        own = self.own | empty & ~(empty >> 8)
        found = np.zeros_like(own)
        for stride in (1, 7, 8, 9):
            twos = own & own >> stride
            found |= twos & twos >> 2 * stride
        wins = found != 0
        self.top = ((own | self.other) & 127).view(np.int64)
        ended = wins | (self.top == 127)
        over = np.flatnonzero(ended)
        self.mark(7 * (np.bitwise_count(empty) - 1) + actions, over)
        self.own, self.other = self.other, own
        self.own[over], self.other[over], self.top[over] = 0, 0, 0
        return wins.astype(np.float32), ended


class Gomoku(Planes):
    """numpy around `noughts.standing`."""

    def __init__(self, count: int) -> None:
        super().__init__(count, 15, 15)
        self.boards = np.zeros((count, 15, 15), np.int8)
        self.movers = np.ones(count, np.int8)
        self.rng = np.random.default_rng(0)

    @property
    def legal(self) -> Array:
        return np.asarray(self.boards.reshape(-1, 225) == 0)

    def sample(self) -> Array:
        cells, actions = self.boards.ravel(), self.rng.integers(225, size=len(self.boards))
        again = np.flatnonzero(cells.take(self.starts + actions))
        while again.size:
            actions[again] = self.rng.integers(225, size=again.size)
            again = again[cells.take(self.starts[again] + actions[again]) != 0]
        return actions

    def step(self, actions: Array) -> tuple[Array, Array]:
        self.boards.ravel()[self.starts + actions] = self.movers
        standings = noughts.standing(self.boards, 5)
        ended = standings >= noughts.Standing.X_WON
        over = np.flatnonzero(ended)
        self.mark(actions, over)
        self.movers = -self.movers
        self.boards[over], self.movers[over] = 0, 1
        return (ended & (standings != noughts.Standing.DRAW)).astype(np.float32), ended
