"""What the searches say: weak solves, forced wins, analyses and reviews."""

import math

import pytest
from noughts import Game, Opponent, Solver, Standing, Ultimate

OPEN_THREE = [111, 0, 112, 14, 113, 210]


def test_the_weak_solve_names_the_winner():
    assert [Solver().winner(Game(moves=moves)) for moves in ([4, 1], [4, 0])] == ["X", None]


def test_a_forced_win_is_a_line_or_a_proof_of_none():
    game, solver = Game("gomoku", OPEN_THREE), Solver()
    assert solver.forced_win(game, 1) is None
    with pytest.raises(ValueError, match="nodes"):
        solver.forced_win(game, 2, max_nodes=0)
    assert Game("gomoku", OPEN_THREE + solver.forced_win(game, 2)).status == Standing.X_WON


def test_an_analysis_resumes_until_it_is_settled():
    game, opponent = Game("gomoku", OPEN_THREE), Opponent("easy")
    opponent.analyse(Game("gomoku"), time_limit=0)
    assert not opponent.is_settled
    for _ in range(100):
        moves = opponent.analyse(game, count=2, time_limit=0)
    assert opponent.is_settled
    assert sorted((rated.move, rated.score, rated.proved, len(rated.line)) for rated in moves) == [
        (cell, 1.0, Standing.X_WON, 3) for cell in (110, 114)
    ]
    with pytest.raises(ValueError, match="not a number"):
        opponent.analyse(game, time_limit=math.nan)


def test_ultimate_is_analysed_in_boards_and_cells():
    game = Ultimate()
    best = Opponent().analyse(game, time_limit=0.01)[0]
    assert best.line[0] == best.move and best.proved is None and 0 < best.score < 1
    for move in best.line:
        game.play(*move)


def test_a_review_of_gomoku_marks_wins_that_were_allowed_and_missed():
    game = Game("gomoku", [*OPEN_THREE, 224])
    allows, misses = Solver().review(game, details=True)[-2:]
    assert (allows.player, allows.proved, allows.is_mistake, len(allows.allowed_win)) == ("O", Standing.X_WON, None, 3)
    assert (misses.cell, misses.missed_win, misses.allowed_win) == (224, allows.allowed_win, None)
    assert Solver().review(game)[-2:] == [None, None]
