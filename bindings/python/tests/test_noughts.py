"""The installed package, against plain Python and the known counts."""

import pickle
import re
import tracemalloc
from functools import cache

import dask.array
import noughts
import numpy as np
import pytest
from noughts import Game, Opponent, Rules, Solver, Standing, Winner

CODES = np.arange(3**9)
BOARDS = (CODES[:, None] // 3 ** np.arange(9) % 3).reshape(-1, 3, 3)
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def plain_winner(cells):
    return sum(mark for mark in (1, 2) if any(all(cells[cell] == mark for cell in line) for line in LINES))


WINNERS = np.array([plain_winner(board.ravel().tolist()) for board in BOARDS])


@cache
def minimax(cells, mover):
    """A score for X that prefers a sooner win, and the best cells."""
    if won := plain_winner(cells):
        return (1 + cells.count(0)) * (1 if won == 1 else -1), []
    scores = {i: minimax((*cells[:i], mover, *cells[i + 1 :]), 3 - mover)[0] for i in range(9) if cells[i] == 0}
    best = (max if mover == 1 else min)(scores.values(), default=0)
    return best, [cell for cell, score in scores.items() if score == best]


@pytest.mark.parametrize("dtype", ["i1", "u1", "i2", ">i4", "i8", "u8", "f2", "f4", "c16", "O"])
def test_every_board_in_every_dtype_and_layout(dtype):
    boards = BOARDS.astype(dtype)
    forms = [boards, np.asfortranarray(boards), boards.repeat(2, axis=2)[:, :, ::2], boards.reshape(27, -1, 3, 3)]
    if boards.dtype.kind != "u":
        forms.append(np.where(BOARDS == 2, -1, BOARDS).astype(dtype))
    for form in forms:
        assert np.array_equal(noughts.encode(form), CODES.reshape(form.shape[:-2]))
        assert np.array_equal(noughts.winner(form).ravel(), WINNERS)
        assert np.bincount(noughts.standing(form).ravel())[:5].tolist() == [2423, 2097, 626, 316, 16]


def test_codes_lists_and_odd_shapes():
    for dtype in ["u2", ">u2", "i2", "i8", "f8", "c8", "O"]:
        assert np.array_equal(noughts.has_won(CODES.astype(dtype)[::-1]), WINNERS[::-1])
    assert noughts.has_won(229) is Winner.X
    assert noughts.winner([[1, 1, 1], [2, 2, 0], [0, 0, 0]]) == Winner.X
    assert noughts.winner(np.ones((2, 5), bool), k=5) == Winner.X
    assert noughts.winner(np.ones((1, 5)), k=4, exact=True) == Winner.NOBODY
    assert noughts.best_moves(np.zeros((0, 4, 3, 3))).shape == (0, 4, 3, 3)
    assert noughts.standing([[1, 0], [0, 0]], gravity=True) == Standing.FLOATING
    assert noughts.standing([[1, 0], [2, 0]], gravity=True) == Standing.UNREACHABLE
    assert noughts.standing([[1] * 2049, [2] * 2049], k=5, exact=True) == Standing.UNDECIDED


@pytest.mark.parametrize("first", ["X", "O"])
def test_perfect_play_matches_minimax(first):
    standings = noughts.standing(BOARDS, first=first)
    legal = standings <= Standing.DRAW
    answers = zip(BOARDS[legal], standings[legal], noughts.value(BOARDS[legal], first), noughts.best_moves(BOARDS[legal], first))
    assert legal.sum() == 5478
    for board, standing, value, best in answers:
        score, cells = minimax(tuple(board.ravel().tolist()), 1 + int(standing) % 2)
        assert (value, np.flatnonzero(best).tolist()) == (np.sign(score), cells)


@pytest.mark.parametrize(("bad", "dtype"), [(3, "i1"), (255, "u1"), (257, "i8"), (2**64 - 1, "u8"), (1.5, "f4"), (np.nan, "f8"), (1 + 1j, "c8"), (2**70 + 1, "O")])
def test_no_value_is_truncated_into_a_mark(bad, dtype):
    for side, calls in [(3, [noughts.winner, noughts.encode, noughts.value, noughts.best_moves]), (5, [noughts.winner])]:
        boards = np.zeros((2, 3000, side, side), dtype)
        boards[1, 2500, 2, 1] = bad
        for call in calls:
            with pytest.raises(ValueError, match=re.escape("(1, 2500, 2, 1)")):
                call(boards)
        assert np.argwhere(noughts.standing(boards) == Standing.INVALID).tolist() == [[1, 2500]]


def test_other_bad_input_is_named():
    for code in [19683, 65536 + 229, -1, 229.5, np.nan, 2**70]:
        with pytest.raises(ValueError, match=r"invalid code .* at index \(1,\)"):
            noughts.has_won([0, code])
    for call, cause in [
        (lambda: noughts.value(BOARDS), r"index \(2,\): wrong_counts"),
        (lambda: noughts.winner(np.zeros((6, 7))), "needs k"),
        (lambda: noughts.encode(np.zeros((4, 8))), "shape"),
        (lambda: noughts.standing(BOARDS, first="Q"), "'X' or 'O'"),
        (lambda: Game().play(-1), "off the board"),
        (lambda: Game(moves=[4, 4]), "index 1"),
        (lambda: Solver().forecast(Game(Rules.GOMOKU)), "too large"),
        (lambda: Opponent("expert"), "medium"),
    ]:
        with pytest.raises(ValueError, match=cause):
            call()


def test_bytes_are_not_copied_whole():
    boards = np.zeros((1_000_000, 3, 3), np.int8)
    tracemalloc.start()
    noughts.winner(boards)
    assert tracemalloc.get_traced_memory()[1] < boards.nbytes / 4
    tracemalloc.stop()


def test_dask_threads():
    blocks = dask.array.from_array(BOARDS.astype(np.int8), chunks=(1000, 3, 3))
    winners = blocks.map_blocks(noughts.winner, drop_axis=(1, 2), dtype=np.uint8)
    assert np.array_equal(winners.compute(scheduler="threads"), WINNERS)


def test_a_game_is_played_solved_and_pickled():
    game = Game.parse(Rules.CONNECT_FOUR, "......./" * 4 + "...O.../...X...")
    assert [game.play_column(4), game.play_column(4)] == [Standing.O_TO_MOVE, Standing.X_TO_MOVE]
    assert (Solver().forecast(game), Solver().best_moves(game)) == (("X", 3), [37, 40])
    rules, copy = pickle.loads(pickle.dumps((game.rules, game)))
    assert (rules, copy, copy.history) == (Rules(7, 6, 4, gravity=True), game, [39, 32])
    opponent = Opponent("hard", seed=1)
    while (cell := opponent.choose(game)) is not None:
        game.play(cell)
    assert game.status is Standing.X_WON and noughts.winner(game.board, k=4) == Winner.X
    assert [copy.undo(), copy.undo(), copy.undo()] == [32, 39, None]
