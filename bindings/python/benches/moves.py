"""Times `replay` and a loop over `Game`, on 10,000 random games of connect four. It needs polars and pyarrow."""

import importlib
import random
import timeit
from collections.abc import Callable
from functools import partial
from statistics import median

import noughts
import numpy as np

COUNT = 10_000
RULES = noughts.Rules.CONNECT_FOUR


def random_columns() -> list[int]:
    game = noughts.Game(RULES)
    while legal := game.legal_moves():
        game.play(random.choice(legal))
    return [cell % 7 for cell in game.history]


def by_loop(columns: list[int]) -> noughts.Standing:
    game = noughts.Game(RULES)
    for column in columns:
        game.play_column(column)
    return game.status


def report(name: str, work: Callable[[], object], count: int) -> None:
    print(f"{name}: {median(timeit.repeat(work, number=1, repeat=15)) / count * 1e9:.0f} ns")


def main() -> None:
    random.seed(0)
    lists = [random_columns() for _ in range(COUNT)]
    game = noughts.Game(RULES)
    report("a game by a loop", lambda: [by_loop(columns) for columns in lists], COUNT)
    report("play and undo", lambda: [(game.play(38), game.undo()) for _ in range(COUNT)], COUNT)
    report("status", lambda: [game.status for _ in range(COUNT)], COUNT)
    for name, moves in [
        ("a padded array", np.array([columns + [-1] * (42 - len(columns)) for columns in lists], np.int8)),
        ("a polars column of lists", importlib.import_module("polars").Series(lists)),
        ("an Arrow column of lists", importlib.import_module("pyarrow").array(lists)),
        ("Python's lists", lists),
        ("text", ["".join(map(str, columns)) for columns in lists]),
    ]:
        replay = partial(noughts.replay, RULES, moves, columns=True, moves_from=0)
        assert replay()[0].tolist() == [by_loop(columns) for columns in lists]
        report(f"a game by replay, from {name}", replay, COUNT)
    spoiled = ["?"] + ["".join(map(str, columns)) for columns in lists[1:]]
    report("the same, with one bad row", partial(noughts.replay, RULES, spoiled, columns=True, moves_from=0), COUNT)


if __name__ == "__main__":
    main()
