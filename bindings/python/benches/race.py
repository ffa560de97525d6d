"""Races the package against numpy's best, on 100,000 int8 boards from random games."""

import timeit
from collections.abc import Callable
from statistics import median
from typing import Any

import noughts
import numpy as np
from numpy.typing import NDArray

COUNT = 100_000
Array = NDArray[Any]


def random_boards(rules: noughts.Rules) -> Array:
    rng = np.random.default_rng(0)
    boards = []
    for moves in rng.integers(rules.width * rules.height, size=COUNT):
        game = noughts.Game(rules)
        while len(game.history) <= moves and (legal := game.legal_moves()):
            game.play(legal[int(rng.random() * len(legal))])
        boards.append(game.board)
    return np.array(boards, np.int8)


def codes(boards: Array) -> Array:
    return (boards.reshape(-1, 9).astype(np.float32) @ 3 ** np.arange(9, dtype=np.float32)).astype(np.intp)


def bitboard_standing(boards: Array) -> Array:
    """A byte for each row, so that no line wraps. It checks nothing."""
    padded = np.zeros((len(boards), 8, 8), np.int8)
    padded[:, :6, :7] = boards
    x, o = (np.packbits(padded == mark, bitorder="little").view(np.uint64) for mark in (1, 2))

    def has_line(marks: Array) -> Array:
        found = np.zeros_like(marks)
        for stride in (1, 7, 8, 9):
            twos = marks & (marks >> stride)
            found |= twos & (twos >> 2 * stride)
        return np.asarray(found != 0)

    moves = np.bitwise_count(x | o)
    return np.select([has_line(x), has_line(o), moves == 42], list(np.arange(2, 5, dtype=np.uint8)), moves % 2)


def race(name: str, ours: Callable[[], Array], theirs: Callable[[], Array]) -> None:
    assert np.array_equal(ours(), theirs())
    rounds = [(timeit.timeit(ours, number=3), timeit.timeit(theirs, number=3)) for _ in range(31)]
    mine, other = (median(times) / 3 / COUNT * 1e9 for times in zip(*rounds))
    print(f"{name}: {mine:.2f} ns a board against {other:.2f}, {other / mine:.1f} times as fast")


def main() -> None:
    small, tall = random_boards(noughts.Rules.TIC_TAC_TOE), random_boards(noughts.Rules.CONNECT_FOUR)
    every = (np.arange(3**9)[:, None] // 3 ** np.arange(9) % 3).reshape(-1, 3, 3)
    legal = every * (noughts.standing(every) <= noughts.Standing.DRAW)[:, None, None]
    winners, best, values = noughts.winner(every), noughts.best_moves(legal), noughts.value(legal)
    race("winner", lambda: noughts.winner(small), lambda: winners.take(codes(small)))
    race("standing", lambda: noughts.standing(tall, 4, gravity=True), lambda: bitboard_standing(tall))
    race("best_moves", lambda: noughts.best_moves(small), lambda: best.take(codes(small), axis=0))
    race("value", lambda: noughts.value(small), lambda: values.take(codes(small)))


if __name__ == "__main__":
    main()
