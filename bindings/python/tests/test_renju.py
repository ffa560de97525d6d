"""Renju, and the opponent's clock."""

import json
import pickle

import noughts
import numpy as np
import pytest
from noughts import Game, Games, MoveError, Opponent, Rules, Standing

# Two open threes would meet at h8.
MOVES, H8 = [110, 210, 111, 180, 127, 150, 142, 120], 112


def test_a_foul_is_listed_named_and_refused():
    game = Game(Rules.RENJU, MOVES)
    assert (game.forbidden_moves(), game.foul(H8), game.foul(0), game.foul(-1)) == ([H8], "double_three", None, None)
    assert H8 not in game.legal_moves()
    with pytest.raises(MoveError) as refusal:
        game.play(H8)
    assert refusal.value.reason == "forbidden"


def test_the_rules_are_stored():
    assert Rules(15, 15, 5, renju=True) == Rules.RENJU != Rules.GOMOKU
    assert eval(repr(Rules.RENJU)) == pickle.loads(pickle.dumps(Rules.RENJU)) == Rules.RENJU
    assert pickle.loads(pickle.dumps(Game(Rules.RENJU, MOVES))).forbidden_moves() == [H8]
    lost = json.loads(Game(Rules.RENJU, MOVES).to_json()) | {"moves": [*MOVES, H8]}
    assert Game.from_json(json.dumps(lost)).status == Standing.O_WON
    with pytest.raises(ValueError, match="15×15"):
        Rules(19, 19, 5, renju=True)


def test_only_white_wins_with_six():
    boards = np.zeros((2, 15, 15), np.int8)
    boards[:, 7, :6] = [[1], [2]]
    assert noughts.winner(boards, rules=Rules.RENJU).tolist() == [0, 2]


@pytest.mark.parametrize("rules", [Rules.RENJU, Rules(15, 15, 5, gravity=True, first="O", renju=True)])
def test_many_games_keep_to_the_rule(rules):
    games, twins, fouls = Games(rules, 16, seed=1), [Game(rules) for _ in range(16)], 0
    width = games.legal.shape[1]
    for step in range(300):
        if step == 150:
            games = pickle.loads(pickle.dumps(games))
        for index, (twin, legal) in enumerate(zip(twins, games.legal)):
            assert np.flatnonzero(legal).tolist() == [cell % width for cell in twin.legal_moves()]
            assert np.array_equal(games.observation[index, ..., 0], twin.board == 1 + twin.status)
            for cell in twin.forbidden_moves()[:1] if width == 225 else []:
                with pytest.raises(MoveError) as refusal:
                    games.step(np.where(np.arange(16) == index, cell, games.sample()))
                assert (refusal.value.reason, refusal.value.index) == ("forbidden", index)
                fouls += 1
        actions = games.sample()
        for twin, action, reward, ended in zip(twins, actions, *games.step(actions)):
            status = twin.play_column(action) if rules.gravity else twin.play(action)
            assert (reward, ended) == (status in (Standing.X_WON, Standing.O_WON), status >= Standing.X_WON)
            if ended:
                twin.reset()
    assert fouls > 20 or rules.gravity


def test_a_timed_move_is_sound_however_short_the_time():
    game = Game(Rules.GOMOKU, [0, 30, 1, 31, 2, 32, 3])
    assert [Opponent().choose(game, time_limit=limit) for limit in (-1, 0, 0.01, float("inf"))] == [4] * 4
    quiet = Game(Rules.RENJU, MOVES)
    assert Opponent().choose(quiet, time_limit=0.02) in quiet.legal_moves()
    with pytest.raises(ValueError, match="not a number"):
        Opponent().choose(quiet, time_limit=float("nan"))
