"""What a release pickled still opens. The files in stored/ were written by it, and never change."""

import pickle
from pathlib import Path

import pytest
from noughts import Game, Rules, Standing, Ultimate, Winner, winner


@pytest.mark.parametrize("protocol", [2, 5])
def test_pickles_of_format_2(protocol):
    stored = pickle.loads((Path(__file__).parent / f"stored/format-2-protocol-{protocol}.pickle").read_bytes())
    assert stored["rules"] == Rules(9, 8, 4, gravity=True, exact=True, first="O")
    assert stored["standing"] is Standing.O_WON and stored["winner"] is Winner.BOTH
    assert (stored["won"].history, stored["won"].status) == ([0, 3, 1, 4, 2], Standing.X_WON)
    assert (stored["gomoku"].rules, stored["gomoku"].history) == (Rules.GOMOKU, [112, 113, 97])
    for game in [stored["from_a_board"], Game.from_json(stored["json"])]:
        assert [game.undo(), game.undo(), game.undo()] == [32, 39, None]
        assert game == Game.parse(Rules.CONNECT_FOUR, "......./" * 4 + "...O.../...X...")


@pytest.mark.parametrize("protocol", [2, 5])
def test_pickles_of_format_3(protocol):
    stored = pickle.loads((Path(__file__).parent / f"stored/format-3-protocol-{protocol}.pickle").read_bytes())
    all_rules = [Rules.TIC_TAC_TOE, Rules.CONNECT_FOUR, Rules(9, 8, 3, first="O")]
    for case, rules in zip(stored["games"], all_rules, strict=True):
        games = case.pop("games")
        assert games.rules == rules
        assert {name: getattr(games, name).tolist() for name in case} == case
        assert len(games.step(games.sample())[0]) == len(case["legal"])
    opponent = stored["opponent"]
    assert (opponent.difficulty, opponent.effort) == ("hard", 3)
    assert opponent.choose(Game.parse(Rules.TIC_TAC_TOE, "XX./OO./...")) == 2


@pytest.mark.parametrize("protocol", [2, 5])
def test_pickles_of_format_4(protocol):
    stored = pickle.loads((Path(__file__).parent / f"stored/format-4-protocol-{protocol}.pickle").read_bytes())
    ultimate = Ultimate("O", most_boards_wins=True)
    for move in [(4, 0), (0, 8), (8, 4)]:
        ultimate.play(*move)
    assert stored["ultimate"] == Ultimate.from_json(stored["ultimate_json"]) == ultimate
    assert stored["renju"] == Game(Rules.RENJU, [112, 113, 97])

    # The player is O, and the last step brought wins, losses and draws.
    games = stored["games"]
    rewards, finals = games.rewards[games.ended], games.final_boards
    assert set(rewards) == {-1, 0, 1}
    assert winner(finals).tolist() == [{-1: 1, 0: 0, 1: 2}[reward] for reward in rewards]
    assert ((finals == 1).sum((1, 2)) - (finals == 2).sum((1, 2))).tolist() == [reward != 1 for reward in rewards]
