"""Records as text, and the solver on many boards."""

import io
import re

import noughts
import numpy as np
import pandas as pd
import polars as pl
import pytest
from noughts import Game, MoveError, Rules, Solver, Standing
from test_noughts import BOARDS, minimax

FOUR = Rules.CONNECT_FOUR


def test_a_game_reads_and_writes_each_notation():
    game = Game.from_record(FOUR, "4453", moves_from=1)
    assert (game.history, game.record(moves_from=1), game.record(), game.record("letters")) == ([38, 31, 39, 37], "4453", "3342", "d1 d2 e1 c1")
    for notation in ["cells", "columns", "pairs", "letters", "letters-without-i", "sgf", "psq"]:
        assert Game.from_record(FOUR, game.record(notation, moves_from=1), moves_from=1, notation=notation) == game
    assert Game.from_record(Rules.RENJU, "f8 a1 g8 a3 h7 a5 h6 a7 h8").forfeit == "double_three"
    with pytest.raises(MoveError, match="column 7") as raised:
        Game.from_record(FOUR, "4444444", moves_from=1)
    assert (raised.value.reason, raised.value.index) == ("column_full", 6)
    for call, cause in [(lambda: Game.from_record(FOUR, "4453"), "moves_from=1"), (lambda: game.record("chess"), "sgf"), (lambda: game.record(moves_from=2), "0 or 1")]:
        with pytest.raises(ValueError, match=cause):
            call()


def test_a_column_of_records():
    records = ["4453", "", "12121211", None, "44x", "4444444"]
    for column in [records, pd.Series(records), pl.Series(records), pd.DataFrame({"moves": records})]:
        found = noughts.replay(FOUR, column, moves_from=1, details=True)
        assert found.standings.tolist() == [0, 0, Standing.X_WON, Standing.INVALID, Standing.INVALID, 0]
        assert found.refused.tolist() == [-1, -1, 7, 0, 0, 6]
        assert found.reasons[[0, 2, 3, 5]].tolist() == [None, "game_over", "missing", "column_full"] and "x" in found.reasons[4]
        assert np.count_nonzero(found.boards, axis=(1, 2)).tolist() == [4, 0, 7, 0, 0, 6]
    assert np.array_equal(found.boards[0], Game.from_columns(FOUR, [3, 3, 4, 2]).board)
    assert np.array_equal(noughts.replay(Rules.GOMOKU, [["h8", "i9"], ["h8", "h8"], []]), [[0, 1, 0], [-1, 1, -1]])
    for column, cause in [
        (pd.Series(["", "4453"]), "index 1: .*moves_from"),
        (pd.read_csv(io.StringIO("moves\n4\n4453")).moves, "4453 at index 1.*as text"),
        (pd.DataFrame({"moves": [4, 34]}), "34 at index 1.*as text"),
        ([[[5, 3], [4, 3]]], "one number"),
    ]:
        with pytest.raises(ValueError, match=cause):
            noughts.replay(FOUR, column, columns=True)


def test_a_foul_loses_only_as_the_last_move():
    cells = [110, 210, 111, 180, 127, 150, 142, 120, 112]
    for games in [[cells, [*cells, 0]], [str(cells), str([*cells, 0])]]:
        found = noughts.replay(Rules.RENJU, games, moves_from=0, details=True)
        assert (found.standings.tolist(), found.reasons.tolist()) == ([Standing.O_WON, Standing.X_TO_MOVE], [None, "forbidden"])
        assert found.boards[:, 7, 7].tolist() == [1, 0]


def test_find_moves_plays_the_board():
    board = Game.from_record(FOUR, "44536", moves_from=1).board
    assert np.array_equal(Game(FOUR, noughts.find_moves(board, FOUR)).board, board)
    with pytest.raises(ValueError, match="no order"):
        noughts.find_moves("......./" * 4 + "X....../O......", FOUR)


def test_forecasts_match_minimax():
    boards = BOARDS[noughts.standing(BOARDS) <= Standing.DRAW]
    found = noughts.forecasts(boards, rules=Rules.TIC_TAC_TOE, threads=3)
    assert (found.values.dtype, found.moves_left.dtype, found.solved.all()) == (np.float32, np.uint8, True)
    for board, standing, values, left in zip(boards.reshape(-1, 9).tolist(), noughts.standing(boards), found.values, found.moves_left):
        for cell in range(9):
            if board[cell] or standing > Standing.O_TO_MOVE:
                assert np.isnan(values[cell]) and left[cell] == 0
                continue
            after, mover = list(board), 1 + int(standing)
            after[cell] = mover
            score = minimax(tuple(after), 3 - mover)[0]
            assert (values[cell], left[cell]) == (np.sign(score) * (3 - 2 * mover), after.count(0) - max(abs(score) - 1, 0))


def test_a_hard_board_costs_only_its_row():
    games = [Game.from_columns(FOUR, columns) for columns in [[], [0, 0, 0, 6, 6, 6, 0, 0, 6], [3] * 6]]
    boards = np.array([game.board for game in games])
    found = noughts.forecasts(boards, rules=FOUR, max_nodes=100)
    assert found.solved.tolist() == [True, False, True] and np.isnan(found.values).sum(1).tolist() == [0, 7, 1]
    assert found.values[0].tolist() == [-1, -1, 0, 1, 0, -1, -1] and found.moves_left[0, 3] == 40
    assert noughts.value(boards, rules=FOUR).tolist() == [{"X": 1, None: 0, "O": -1}[Solver().forecast(game)[0]] for game in games]
    assert np.flatnonzero(noughts.best_moves(boards[0], rules=FOUR)).tolist() == [38]
    assert noughts.forecasts(boards[:0], rules=FOUR).values.shape == (0, 7)
    boards[2, 0, 0] = 1
    for call, cause in [(lambda: noughts.forecasts(boards, FOUR), "(2,): floating"), (lambda: noughts.forecasts([], Rules.GOMOKU), "too large")]:
        with pytest.raises(ValueError, match=re.escape(cause)):
            call()
