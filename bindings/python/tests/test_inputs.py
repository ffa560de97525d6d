"""Boards as they come: tables, other marks, and text."""

import re

import noughts
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from noughts import Game, Rules, Standing, Winner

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
        (lambda: noughts.winner(texts, rules=CLASSIC), "'XX/XOO./...' at index (1,) is not a board"),
        (lambda: noughts.winner(table, rules=CLASSIC, marks="xob"), "invalid mark undefined at index (1, 8)"),
        (lambda: noughts.winner(large, k=5), "-2 at index (2047, 2046)"),
        (lambda: noughts.winner(CELLS), "rules="),
        (lambda: noughts.standing(np.zeros((5000, 9)), k=3), "rules="),
        (lambda: noughts.standing(["XXXOO....", "X" + 15 * "."]), "rules="),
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


def list_columns(rows):
    arrow = pa.array([rows[0], *rows])[1:]
    polars = pl.Series(arrow)
    return [rows, arrow, pa.chunked_array([arrow[:1], arrow[1:]]), polars, pd.Series(rows), arrow.to_pandas(), pd.Series(arrow, dtype=pd.ArrowDtype(arrow.type))]


def test_list_columns_of_boards():
    expected = noughts.standing(GRIDS[:50])
    for column in list_columns(CELLS[:50].tolist()) + list_columns(GRIDS[:50].tolist()) + [pl.Series(CELLS[:50])]:
        assert np.array_equal(noughts.standing(column, rules=CLASSIC), expected)
    for column in list_columns([[0] * 9, None, [0] * 8, [1] + [None] * 8, [1] + [0] * 8]):
        assert noughts.standing(column, rules=CLASSIC).tolist() == [0, 9, 9, 9, 1]
        with pytest.raises(ValueError, match=re.escape("a missing row at index (1, 0)")):
            noughts.winner(column, rules=CLASSIC)


def test_lists_of_moves_in_every_kind_of_frame():
    rows = [[3, 3, 4], [], [0, 1, 0, 1, 0, 1, 0, 1], [3, None, 3], [7]]
    expected = [[1, 0, Standing.X_WON, 1, 0], [-1, -1, 7, 1, 0]]
    table = pd.DataFrame([row + [None] * (8 - len(row)) for row in rows], dtype=float)
    padded = np.ma.masked_array(table.fillna(2).astype(int), table.isna())
    tables = [table, table.astype("Int64"), table.astype("int8[pyarrow]"), table.astype("Int64").astype(object), pl.from_pandas(table), padded, list(padded)]
    for moves in list_columns(rows) + tables:
        assert np.array_equal(noughts.replay(Rules.CONNECT_FOUR, moves, columns=True), expected)
    assert np.array_equal(noughts.replay(Rules.CONNECT_FOUR, table + 1, columns=True, moves_from=1), expected)
    for moves in list_columns([[4], None]):
        assert noughts.replay(CLASSIC, moves, details=True).reasons.tolist() == [None, "missing"]
    for moves in [[], np.zeros((0, 5)), pd.Series([], dtype=str), pl.Series([], dtype=pl.List(pl.Int8))]:
        assert np.shape(noughts.replay(CLASSIC, moves)) == (2, 0)


def test_a_mask_or_a_null_costs_only_its_board():
    masked = np.ma.masked_array(np.zeros((2, 3, 3), np.int8))
    masked[1, 2, 0] = np.ma.masked
    for boards in [masked, list(masked), [masked[0].tolist(), list(masked[1])], np.ma.masked_array(np.full((2, 3, 3), "."), masked.mask)]:
        assert noughts.standing(boards).tolist() == [Standing.X_TO_MOVE, Standing.INVALID]
        with pytest.raises(ValueError, match=re.escape("a missing value at index (1, 2, 0)")):
            noughts.winner(boards)
    assert noughts.standing(np.ma.masked_equal([[1, 9, 9], [9, 2, 9], [9, 9, 9]], 9), marks=(1, 2, None)) == Standing.X_TO_MOVE
    one_masked = np.ma.masked_array([0, 1], [False, True])
    for call in [noughts.has_won, noughts.Games(CLASSIC, 2).step, lambda actions: noughts.play(CLASSIC, np.zeros((2, 9)), actions)]:
        for values in [one_masked, pd.Series([0, None], dtype="Int64")]:
            with pytest.raises(ValueError, match=r"(?=.*missing).*index \(1,\)"):
                call(values)
    for null in [None, np.nan]:
        strings = np.dtypes.StringDType(na_object=null)
        assert noughts.standing(np.array(["XXX/OO./...", null], strings), rules=CLASSIC).tolist() == [Standing.X_WON, Standing.INVALID]
        assert noughts.standing(np.array([["X"] + [null] * 8], strings), rules=CLASSIC, marks=("X", "O", None)) == Standing.O_TO_MOVE


def test_text_is_told_from_cells():
    won, drawing = "XXX/OO./...", " X | X | X\n---+---+---\n O | O |\n---+---+---\n   |   |\n"
    for column in [pd.Series, pl.Series, pa.array, np.array, lambda texts: pd.Series([text.encode() for text in texts])]:
        assert noughts.standing(column([won] * 8 + ["X"]), rules=CLASSIC).tolist() == [Standing.X_WON] * 8 + [Standing.INVALID]
        assert noughts.winner(column([won, drawing])).tolist() == [Winner.X] * 2
        assert noughts.value(column([won, "XX./OO./X.."])).tolist() == [1, -1]
    assert noughts.standing(["XXX", "OO.", "..."], rules=CLASSIC) == noughts.standing(won) == Standing.X_WON
    assert noughts.winner([[won] * 3] * 3).tolist() == [[Winner.X] * 3] * 3
    assert noughts.standing(str(Game(Rules.CONNECT_FOUR, [38])), k=4, gravity=True) == Standing.O_TO_MOVE
    with pytest.raises(ValueError, match="index 0 is not a board: invalid mark 'Q'"):
        noughts.standing(["XXX/OO./..Q"])
    assert np.flatnonzero(noughts.best_moves("XX./OO./...")).tolist() == [2]


def test_a_shape_that_is_likely_not_meant_needs_rules():
    for shape, k, cause in [
        ((5, 6, 7, 2), 4, "plane"),
        ((5, 3, 3, 2), 3, "plane"),
        ((6, 7, 3), 4, "plane"),
        *(((count, 9), 3, "table") for count in (1, 5, 9, 100)),
        ((5, 42), 4, "table"),
        ((300, 225), 5, "table"),
        ((15, 15), None, "needs k"),
        ((2, 6, 6), None, "needs k"),
    ]:
        for call in [noughts.winner, noughts.standing]:
            with pytest.raises(ValueError, match=f"{cause}.*rules="):
                call(np.zeros(shape), k)
    for shape, k in [((5, 6, 7), 4), ((6, 7), 4), ((5, 7, 9), 4), ((5, 4, 3), 3), ((16, 16), 5), ((5, 5), None)]:
        assert noughts.winner(np.zeros(shape), k).shape == shape[:-2]
    with pytest.raises(ValueError, match="needs k"):
        Rules(15, 15)


def test_members_of_different_enums_differ():
    for standing in Standing:
        assert all(standing != winner and not winner == standing for winner in Winner)  # noqa: SIM201
        assert standing == int(standing) and (np.arange(12) == standing).sum() == (standing == np.arange(12)).sum() == 1
    assert len({Standing.X_WON, Winner.O}) == 2 and Game(moves=[0, 3, 1, 4, 2]).status not in list(Winner)
