import copy
import pickle
import random

import noughts
import pytest
from noughts import MoveError, Opponent, Standing, Ultimate


@pytest.mark.parametrize("seed", range(6))
def test_a_whole_game_keeps_to_the_rules_and_is_stored_at_every_move(seed):
    game, opponent = Ultimate("XO"[seed % 2]), Opponent("easy", seed)
    while (move := opponent.choose(game)) is not None:
        before = copy.copy(game)
        assert game.play(*move) == game.status and game != before and game.key != before.key
        winners = noughts.winner(game.boards)
        is_open = (winners == 0) & (game.boards == 0).any(axis=(1, 2))
        boards = [] if noughts.winner(winners.reshape(3, 3)) else [move[1]] if is_open[move[1]] else list(is_open.nonzero()[0])
        assert game.playable_boards() == boards
        assert game.legal_moves() == [(board, cell) for board in boards for cell in range(9) if game.boards[board].flat[cell] == 0]
        assert game == game.copy() == pickle.loads(pickle.dumps(game)) == Ultimate.from_json(game.to_json()) == Ultimate.parse(game.text)
    assert game.status == game.playout(1) == game.tactical_playout(1) >= Standing.X_WON


def test_a_refused_move_gives_its_reason_and_changes_nothing():
    game = Ultimate(most_boards_wins=True)
    game.play(4, 4)
    for move, reason in [((0, 0), "wrong_board"), ((4, 4), "taken"), ((4, -1), "off_board")]:
        with pytest.raises(MoveError) as caught:
            game.play(*move)
        assert caught.value.reason == reason
    assert game.to_json() == '"' + "........./" * 4 + "....X...." + "/........." * 4 + ' 4 O most-boards"'
    assert Opponent().choose(game, time_limit=0.01) in game.legal_moves()
    with pytest.raises(TypeError, match="Game or an Ultimate"):
        Opponent().choose("XO.......")


def test_a_dead_draw_ends_in_a_draw():
    told_early = 0
    for seed in range(60):
        game, rng = Ultimate(), random.Random(seed)
        while (moves := game.legal_moves()) and not game.is_dead_draw():
            game.play(*rng.choice(moves))
        if moves:
            told_early += 1
            assert game.playout(seed) == Standing.DRAW
    assert told_early > 0
