"""A row's answer depends on that row alone, in whichever container it comes."""

import pickle
import subprocess
import sys

import noughts
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from noughts import Game, Games, MoveError, Rules, Standing

CLASSIC, FOUR = Rules.TIC_TAC_TOE, Rules.CONNECT_FOUR
WON, OPEN = "XXX/OO./...", "X../.../..."


def test_a_null_among_categories_is_no_other_rows_board(tmp_path):
    texts = [WON, None, OPEN, None, WON]
    pd.DataFrame({"board": pd.Categorical(texts)}).to_parquet(tmp_path / "boards", row_group_size=2)
    table = pq.read_table(tmp_path / "boards")
    chunked = pa.chunked_array([pa.array(part).dictionary_encode() for part in (texts[:2], texts[2:])])
    in_values = pa.DictionaryArray.from_arrays([0, 1, 2, 1, 0], [WON, None, OPEN])
    backed = pd.Series(chunked, dtype=pd.ArrowDtype(chunked.type))
    for column in [table["board"], table, chunked, in_values, backed, backed.to_frame(), pl.from_arrow(table), pl.Series(texts, dtype=pl.Categorical)]:
        assert noughts.standing(column, rules=CLASSIC).ravel().tolist() == [2, 9, 1, 9, 2]
    cells = pa.table({f"c{cell}": pa.chunked_array([pa.array([mark, None]).dictionary_encode()] * 2) for cell, mark in enumerate("XXXOO....")})
    assert noughts.standing(cells, rules=CLASSIC).tolist() == [2, 9, 2, 9]


def test_a_null_row_of_fixed_size_is_missing_and_not_empty():
    for column in [pl.Series([[4, 0], None, [4, None]], dtype=pl.Array(pl.Int8, 2)), pa.array([[4, 0], None, [4, None]], pa.list_(pa.int8(), 2))]:
        played = noughts.replay(CLASSIC, column, details=True)
        assert (played.standings.tolist(), played.reasons.tolist()) == ([0, 9, 1], [None, "missing", None])
    board = [[1, None, None], [None] * 3, [None] * 3]
    column = pl.Series([board, None, [None, *board[1:]]], dtype=pl.Array(pl.Int8, (3, 3)))
    assert noughts.standing(column, rules=CLASSIC, marks=(1, 2, None)).tolist() == [1, 9, 9]


def containers(rows):
    frame = pd.DataFrame(rows, dtype=object)
    as_text = frame.astype(str)
    return [rows, frame, as_text, np.array(rows), pl.from_pandas(as_text), pa.Table.from_pandas(as_text), frame.astype({1: str})]


@pytest.mark.parametrize(("rules", "columns", "moves_from"), [(CLASSIC, False, None), (FOUR, True, None), (FOUR, True, 1), (Rules.GOMOKU, False, 0)])
def test_a_spoilt_move_costs_only_its_game(rules, columns, moves_from):
    rng = np.random.default_rng(1)
    clean = rng.integers(0, 8, (60, 7))
    clean[np.arange(7) > rng.integers(0, 7, (60, 1))] = -1
    expected = noughts.replay(rules, clean, columns, moves_from=moves_from, details=True)
    for bad_row in [0, 31]:
        rows = clean.tolist()
        rows[bad_row][1] = "?"
        whole_row = [*clean.tolist()[:bad_row], "?", *clean.tolist()[bad_row + 1 :]]
        for moves in [*containers(rows), whole_row]:
            played = noughts.replay(rules, moves, columns, moves_from=moves_from, details=True)
            assert played.standings[bad_row] == Standing.INVALID and "'?'" in played.reasons[bad_row]
            assert all(np.array_equal(np.delete(found, bad_row, 0), np.delete(wanted, bad_row, 0)) for found, wanted in zip(played, expected))


def test_an_unclear_record_costs_only_its_game():
    assert noughts.replay(CLASSIC, ["0,0 1,1", "1,2", "0,1,2"], moves_from=0)[0].tolist() == [0, 9, 1]
    assert noughts.replay(CLASSIC, ["a1 b2", "12"])[0].tolist() == [0, 9]
    assert noughts.replay(CLASSIC, [["a1", None, "b2"], ["a1", "b2", None]])[0].tolist() == [9, 0]
    with pytest.raises(ValueError, match="give moves_from"):
        noughts.replay(CLASSIC, ["", "12"])


def test_damaged_boards_never_outvote_a_whole_one():
    whole = [1, 1, 1, 2, 2, 0, 0, 0, 0]
    for boards in [[whole[:8], whole[:8], whole], [whole[:3], whole[:3], whole], ["???", "???", WON], ["?", None, whole], [[0], "?", WON]]:
        assert noughts.standing(boards, rules=CLASSIC).tolist() == [9, 9, 2]
    assert noughts.standing([[None, WON], [OPEN, WON]]).tolist() == [[9, 2], [1, 2]]


@pytest.mark.parametrize("dtype", [bool, np.int8, np.float32])
def test_planes_are_not_judged_as_boards(dtype):
    games = Games(FOUR, 5, seed=1)
    for _ in range(3):
        games.step(games.sample())
    two = games.observation.transpose(0, 3, 1, 2)
    for planes in [two, np.concatenate([two, np.ones_like(two[:, :1])], axis=1)]:
        for options in [{"k": 4}, {"rules": FOUR}]:
            with pytest.raises(ValueError, match="plane"):
                noughts.winner(planes.astype(dtype), **options)
    assert noughts.standing(np.stack([games.boards] * 2, axis=1), rules=FOUR).tolist() == [[Standing.O_TO_MOVE] * 2] * 5


@pytest.mark.parametrize("rules", ["tic-tac-toe", "4x2,k=3,gravity,first=O", "9x9,k=3"])
@pytest.mark.parametrize(("opponent", "seat"), [(None, "X"), ("random", "O"), ("random", "random")])
def test_true_boards_show_who_is_x(rules, opponent, seat):
    games, results = Games(rules, 64, seed=2, opponent=opponent, seat=seat), set()
    for _ in range(30):
        before, movers = games.boards, games.to_move
        assert np.array_equal(noughts.standing(before, rules=rules), movers - 1)
        assert np.array_equal(before == movers[:, None, None], games.observation[..., 0])
        rewards, ended = games.step(games.sample())
        finals, movers = games.final_boards, movers[ended]
        assert np.array_equal(noughts.winner(finals, rules=rules), np.choose(rewards[ended].astype(int) + 1, [3 - movers, 0, movers]))
        assert np.array_equal(np.where(before[ended], finals, 0), before[ended])
        assert np.array_equal(pickle.loads(pickle.dumps(games)).final_boards, finals)
        results.update(noughts.winner(finals, rules=rules).tolist())
    assert results >= {1, 2}


def test_rules_as_text_and_what_an_input_states():
    assert Rules.parse("9x7,k=5,gravity,first=O") == Rules(9, 7, 5, gravity=True, first="O") and str(Rules.RENJU) == "renju"
    assert Game("connect-four") == Game(FOUR) and noughts.play("gomoku", np.zeros(225), 0)[1] == Standing.O_TO_MOVE
    assert Game.from_json(f'{{"id":7,"rules":"tic-tac-toe","board":"{WON}"}}').status == Standing.X_WON
    foul = Game.from_record("renju", "f8 a1 g8 a3 h7 a5 h6 a7 h8")
    assert Game("renju", foul.history).forfeit == "double_three"
    with pytest.raises(MoveError, match="forbidden"):
        Game("renju", [*foul.history, 0])
    for call, cause in [
        (lambda: Game("chess"), "invalid game"),
        (lambda: Game.from_record("gomoku", foul.record("sgf")), "states renju, but"),
        (lambda: Game.from_record("gomoku", foul.record("psq")), "states renju, but"),
        (lambda: noughts.value("O to move\nXO./.../..."), "O to move, but"),
    ]:
        with pytest.raises(ValueError, match=cause):
            call()


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the address space as Linux does")
def test_a_game_with_no_room_raises_memory_error():
    script = """
import pickle, resource, noughts
rules = noughts.Rules(4096, 4096, 5)
game = noughts.Game(rules)
stored, used = pickle.dumps(game), int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + (48 << 20),) * 2)
for call in [
    lambda: noughts.Game(rules), lambda: noughts.Game(rules, [0]), game.copy, game.legal_moves, lambda: pickle.loads(stored),
    lambda: noughts.Game.from_record(rules, "0", moves_from=0), lambda: noughts.replay(rules, [[0]]), lambda: noughts.Opponent().choose(game),
]:
    try:
        call()
    except MemoryError:
        print("refused")
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split() == ["refused"] * 8
