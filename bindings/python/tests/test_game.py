"""`Game`, `Solver` and `Opponent`: their calls, their errors, threads and Ctrl-C."""

import copy
import importlib.metadata
import itertools
import pickle
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from noughts import Game, Games, MoveError, Opponent, Rules, Solver, Standing, forecasts


def test_threats_lines_and_copies():
    game = Game.from_columns(Rules.CONNECT_FOUR, np.array([0, 0, 1, 1, 2, 2]))
    assert (game.winning_moves("X"), game.winning_moves("O"), game.winning_cells("O")) == ([38], [], [31])
    assert (game.landing(0), game.mask("X"), game.moves_near(1)) == (21, 0b111 << 35, [21, 22, 23, 38])
    assert game.tactical_playout(0) is Standing.X_WON and game.winning_lines() == []
    for twin in [game.copy(), copy.copy(game), copy.deepcopy(game)]:
        assert twin.play(np.int64(38)) is Standing.X_WON and twin.winning_lines() == [[35, 36, 37, 38]]
        assert twin != game and twin.key != game.key
        twin.reset()
        assert twin == Game(Rules.CONNECT_FOUR) and len(game.history) == 6
    assert Game(Rules.GOMOKU).mask("X") is None
    tally = Game().playouts(4_000_000, seed=1)
    assert np.allclose(np.array(tally) / 4_000_000, [737 / 1260, 121 / 420, 8 / 63], atol=0.002) and sum(tally) == 4_000_000


def test_a_refused_move_says_why_and_where():
    for call, reason, index, words in [
        (lambda: Game().play(-1), "off_board", None, "cell -1"),
        (lambda: Game().play(2**200), "off_board", None, "off the board"),
        (lambda: Game().play_column(0), "no_gravity", None, "column 0"),
        (lambda: Game(Rules.CONNECT_FOUR).play(0), "in_air", None, "cell 0"),
        (lambda: Game(moves=[4, -1]), "off_board", 1, "cell -1:"),
        (lambda: Game(moves=range(10**10)), "game_over", 7, "index 7"),
        (lambda: Game(moves=range(2**62)), "game_over", 7, "index 7"),
        (lambda: Game.from_columns(Rules.CONNECT_FOUR, itertools.repeat(3)), "column_full", 6, "column 3"),
    ]:
        with pytest.raises(MoveError, match=words) as raised:
            call()
        error = pickle.loads(pickle.dumps(raised.value))
        assert isinstance(error, ValueError) and (error.reason, error.index) == (reason, index)


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_every_pickle_protocol(protocol):
    game, games = Game(Rules(4, 3, 3, first="O"), [5]), Games(Rules.GOMOKU, 2, opponent="easy", seat="O")
    things = [game, Opponent("hard", 3).with_effort(2), Solver(1 << 20), games]
    same_game, opponent, solver, same_games = pickle.loads(pickle.dumps(things, protocol))
    assert (same_game, same_game.rules, opponent.difficulty, opponent.effort) == (game, game.rules, "hard", 2)
    assert opponent.choose(game) in solver.best_moves(game)
    assert np.array_equal(same_games.observation, games.observation)


def test_long_searches_with_any_memory():
    assert Solver().forecasts(Game.parse(Rules.TIC_TAC_TOE, "XOX/OO./XX.")) == [(5, ("O", 0)), (8, (None, 1))]
    game = Game.from_columns(Rules.CONNECT_FOUR, [0, 0, 0, 6, 6, 6, 0, 0, 6])
    assert [winner for _, (winner, _) in Solver().forecasts(game)] == ["X", None, None, "O", "X", "X", "X"]
    assert Solver(1 << 18).forecast(game) == Solver().forecast(game)
    for memory in [None, 0]:
        with pytest.raises(ValueError, match="limit of nodes"):
            Solver(memory).forecast(game, 600_000)


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="it needs an alarm")
def test_ctrl_c_stops_work_that_would_take_hours():
    games, saved = Games(Rules.GOMOKU, 100_000, opponent="hard"), []

    def interrupt(*_):
        saved.append(games.observation.any())
        raise KeyboardInterrupt

    usual = signal.signal(signal.SIGALRM, interrupt)
    for work in [
        lambda: Solver().forecast(Game(Rules(8, 8, 4, gravity=True)), 2**63),
        lambda: Game(Rules.GOMOKU).playouts(2**32 - 1, 0),
        lambda: Game(Rules(2048, 2048, 2048)).playouts(2**32 - 1, 0),
        lambda: forecasts(np.zeros((9, 8, 8)), Rules(8, 8, 4, gravity=True), max_nodes=2**63),
        lambda: games.step(np.full(100_000, 112)),
    ]:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.1)
            work()
    signal.signal(signal.SIGALRM, usual)
    assert saved == [False] * 5 and not games.observation.any() and games.steps == 0


@pytest.mark.skipif(sys.platform != "linux", reason="it needs a limit on memory")
def test_what_does_not_fit_raises_memory_error():
    program = """
import pickle, resource
import numpy as np
from noughts import *
games, large = Games(Rules.GOMOKU, 400_000), Rules(512, 512, 5)
empty, codes = np.zeros((40_000_000, 0), np.int8), np.zeros(100_000_000, np.uint16)
boards = np.zeros((20_000_000, 9), np.int8)
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 20_000_000,) * 2)
for call in [
    lambda: games.observation, lambda: games.legal, lambda: pickle.dumps(games), lambda: Games(large, 1000),
    lambda: replay(large, empty), lambda: replay(large, [""] * 1000, details=True), lambda: standing([""] * 1000, rules=large),
    lambda: has_won(codes), lambda: best_moves(boards), lambda: forecasts(boards, Rules.TIC_TAC_TOE),
]:
    try:
        call()
    except MemoryError:
        print(end="!")
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout == b"!" * 10


def test_threads_take_turns():
    game, opponent, solver = Game(Rules(5, 5, 4), [12, 6]), Opponent(), Solver()
    games = Games(Rules(1, 64, 64, gravity=True), 50, opponent="easy")
    calls = [
        lambda: opponent.choose(game),
        lambda: solver.forecast(game),
        lambda: games.step([0] * 50),
        lambda: (game.playout(1), game.board, game == game.copy(), games.observation),
        lambda: game.__setstate__(game.to_json()),
    ]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda call: call(), calls * 10))
    assert games.observation.sum() == 50 * 20 and game.history == [12, 6]


def test_the_wheel_has_its_licences_and_readme():
    wheel = importlib.metadata.distribution("noughts")
    texts = [file.read_text() for file in wheel.files if "LICENSE" in file.name]
    assert len(texts) == 2 and min(map(len, texts)) > 1000
    assert "noughts.Games" in wheel.read_text("METADATA")


def test_a_stretch_is_open_if_the_other_player_has_no_mark_in_it():
    game = Game.parse(Rules.TIC_TAC_TOE, "XOX/OOX/.X.")
    assert [game.has_open_stretch(player) for player in "XO"] == [True, False]


def test_a_review_marks_the_moves_that_threw_a_result_away():
    assert Solver().review(Game(moves=[4, 1, 7])) == [False, True, True]
    assert Solver().review(Game.from_record(Rules.CONNECT_FOUR, "4444443312", moves_from=1), max_nodes=0)[-1] is None


def test_a_dead_draw_is_told_before_the_board_is_full():
    dead, alive = (Game.parse(Rules.TIC_TAC_TOE, text) for text in ("XXO/OOX/X..", "XOX/OOX/.X."))
    assert (dead.is_dead_draw(), dead.status, alive.is_dead_draw()) == (True, Standing.O_TO_MOVE, False)
