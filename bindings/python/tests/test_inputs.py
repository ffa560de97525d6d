"""Boards as they come: tables, other marks, and text."""

import re

import noughts
import numpy as np
import pandas as pd
import pytest
from noughts import Game, Rules, Standing

CLASSIC = Rules.TIC_TAC_TOE
CELLS = np.arange(0, 3**9, 7)[:, None] // 3 ** np.arange(9) % 3
GRIDS = CELLS.reshape(-1, 3, 3)


@pytest.mark.parametrize(
    ("marks", "dtype"),
    [(("x", "o", "b"), "U"), (("x", "o", "b"), "S"), (("red", "yellow", ""), "O"), (("X", "O", None), "O"), ((0, 1, -1), "i1"), ((1, 0, np.nan), "f4")],
)
def test_other_marks_in_tables_and_grids(marks, dtype):
    table = np.array([marks[2], *marks[:2]], dtype)[CELLS]
    for boards in [table, table.reshape(-1, 3, 3), table.tolist(), pd.DataFrame(table), pd.DataFrame(table).convert_dtypes()]:
        assert np.array_equal(noughts.standing(boards, rules=CLASSIC, marks=marks), noughts.standing(GRIDS))
        assert np.array_equal(noughts.winner(boards, rules=CLASSIC, marks=marks), noughts.winner(GRIDS))
    legal = noughts.standing(GRIDS) <= Standing.DRAW
    for call in [noughts.encode, noughts.best_moves, noughts.value]:
        assert np.array_equal(call(table.reshape(-1, 3, 3)[legal], marks=marks), call(GRIDS[legal]))


@pytest.mark.parametrize("count", [0, 1, 9, 500])
def test_boards_as_text(count):
    rows = [["".join(".XO"[cell] for cell in row) for row in grid] for grid in GRIDS[-500:][:count]]
    expected = noughts.standing(GRIDS[-500:][:count])
    for between in ["", "/", "\r\n", " "]:
        texts = [between.join(board) for board in rows]
        for boards in [texts, np.array(texts, "S"), pd.Series(texts)]:
            assert np.array_equal(noughts.standing(boards, rules=CLASSIC), expected)
    texts = ["".join(board).translate(str.maketrans(".XO", " ry")) for board in rows]
    assert np.array_equal(noughts.standing(texts, rules=CLASSIC, marks="ry "), expected)


def test_a_bad_board_costs_only_its_slot_or_is_named():
    texts = ["XXX/OO./...", "XX/XOO./...", "XXXOO...Q", None, "", "X" * 10]
    assert noughts.standing(texts, rules=CLASSIC).tolist() == [Standing.X_WON] + 5 * [Standing.INVALID]
    table = [list("xxxoobbbb"), [*"xxxoobbb", "undefined"]]
    assert noughts.standing(table, rules=CLASSIC, marks="xob").tolist() == [Standing.X_WON, Standing.INVALID]
    large = np.zeros((2048, 2048), np.int8)
    large[-1, -2] = -2
    for call, cause in [
        (lambda: noughts.winner(texts, rules=CLASSIC), "'XX/XOO./...' at index (1,) is no board"),
        (lambda: noughts.winner(table, rules=CLASSIC, marks="xob"), "undefined at index (1, 8) is no mark"),
        (lambda: noughts.winner(large, k=5), "-2 at index (2047, 2046)"),
        (lambda: noughts.winner(CELLS), "rules="),
        (lambda: noughts.standing(np.zeros((5000, 9)), k=3), "rules="),
        (lambda: noughts.standing(["XXXOO...."]), "rules="),
        (lambda: noughts.standing(np.zeros((4, 10)), rules=CLASSIC), "(..., 3, 3) or (..., 9), not (4, 10)"),
        (lambda: noughts.standing(GRIDS, 3, rules=CLASSIC), "not both"),
        (lambda: noughts.encode(GRIDS, marks=(1, 1.0, 0)), "three different"),
        (lambda: Game.from_board(CLASSIC, GRIDS), "one board"),
        (lambda: Game.from_board(CLASSIC, np.ones(9)), "numbers of marks"),
    ]:
        with pytest.raises(ValueError, match=re.escape(cause)):
            call()


def test_a_game_starts_from_any_form_of_board():
    expected = Game(moves=[0, 4, 8])
    for board, marks in [(expected.board, None), (np.array([1, 0, 0, 0, -1, 0, 0, 0, 1], np.int8), None), ("x../.o./..x", None), (list("abbbcbbba"), "acb")]:
        game = Game.from_board(CLASSIC, board, marks=marks)
        assert (game, game.key, game.status, game.history) == (expected, expected.key, Standing.O_TO_MOVE, [])
