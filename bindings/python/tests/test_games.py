"""`Games`, `play` and `replay`, against a game written in plain Python."""

import copy
import pickle
import re

import noughts
import numpy as np
import pytest
from noughts import Game, Games, MoveError, Rules, Standing

ALL_RULES = [
    Rules.TIC_TAC_TOE,
    Rules(3, 3, first="O"),
    Rules(3, 3, gravity=True),
    Rules(3, 3, 2),
    Rules.CONNECT_FOUR,
    Rules(10, 1, 3),
    Rules(12, 2, 3, gravity=True),
    Rules(8, 8, 3, exact=True),
    Rules(9, 8, 4, gravity=True, first="O"),
    Rules(9, 9, 3, exact=True),
]


class Plain:
    """The marks are 0 for whoever moves first, and 1 for the other."""

    def __init__(self, rules):
        self.rules, self.marks, self.is_won = rules, {}, False

    def place(self, action):
        rules = self.rules
        if rules.gravity:
            places = [(row, action) for row in range(rules.height) if 0 <= action < rules.width]
        else:
            places = [divmod(action, rules.width)] if 0 <= action < rules.width * rules.height else []
        return max((place for place in places if place not in self.marks), default=None)

    def is_over(self):
        return self.is_won or len(self.marks) == self.rules.width * self.rules.height

    def legal(self):
        rules = self.rules
        return [self.place(action) is not None for action in range(rules.width * (1 if rules.gravity else rules.height))]

    def play(self, action):
        (row, column), mark = self.place(action), len(self.marks) % 2
        self.marks[row, column] = mark
        for down, right in [(0, 1), (1, 0), (1, 1), (1, -1)]:
            run = 1
            for sign in (1, -1):
                step = sign
                while self.marks.get((row + step * down, column + step * right)) == mark:
                    run, step = run + 1, step + sign
            self.is_won |= run == self.rules.k or (run > self.rules.k and not self.rules.exact)

    def planes(self, viewer):
        planes = np.zeros((self.rules.height, self.rules.width, 2), bool)
        for place, mark in self.marks.items():
            planes[place][int(mark != viewer % 2)] = True
        return planes

    def standing(self):
        mover = (len(self.marks) + (self.rules.first == "O")) % 2
        return 3 - mover if self.is_won else Standing.DRAW if self.is_over() else mover

    def follow(self, planes):
        """Plays the opponent's one new mark."""
        [(row, column)] = [place for place in map(tuple, np.argwhere(planes[..., 1])) if place not in self.marks]
        self.play(int(column if self.rules.gravity else row * self.rules.width + column))


@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
@pytest.mark.parametrize(("opponent", "seat"), [(None, "X"), ("random", "random"), ("easy", "O"), ("medium", "X")])
def test_steps_match_plain_games(rules, opponent, seat):
    games, plains, endings = Games(rules, 9, 5, opponent, seat), [Plain(rules) for _ in range(9)], 0
    for step in range(50):
        observation, legal = games.observation, games.legal
        for plain, planes, mask in zip(plains, observation, legal):
            if opponent and not plain.marks:
                assert seat == "random" or planes.any() == (seat != rules.first)
                if planes.any():
                    plain.follow(planes)
            assert np.array_equal(planes, plain.planes(len(plain.marks))) and mask.tolist() == plain.legal()
        actions, before = games.sample(), observation.copy()
        rewards, ended = games.step(actions)
        assert (rewards.dtype, ended.dtype, legal.dtype) == (np.float32, bool, bool)
        assert np.array_equal(observation, before)
        if step % 7 == 0:
            games = pickle.loads(pickle.dumps(games))
        finals, after = list(games.final_observation), games.observation
        for index, plain in enumerate(plains):
            actor, planes = len(plain.marks), finals.pop(0) if ended[index] else after[index]
            plain.play(int(actions[index]))
            reward = int(plain.is_won)
            if opponent and not plain.is_over():
                plain.follow(planes)
                reward = -int(plain.is_won)
            assert (rewards[index], ended[index]) == (reward, plain.is_over())
            if plain.is_over():
                assert np.array_equal(planes, plain.planes(actor))
                plains[index], endings = Plain(rules), endings + 1
        assert not finals
    assert endings >= 9


def test_random_games_have_their_known_odds_and_draws_are_even():
    games, results, playing = Games(Rules.TIC_TAC_TOE, 200_000, 0), np.zeros(200_000), np.ones(200_000, bool)
    for turn in range(9):
        rewards, ended = games.step(games.sample())
        results += playing * rewards * (-1) ** turn
        playing &= ~ended
    assert np.allclose([np.mean(results == result) for result in (1, -1, 0)], [737 / 1260, 121 / 420, 8 / 63], atol=0.005)
    for rules in [Rules(4, 4), Rules(9, 9, 9)]:
        games = Games(rules, 100_000, 0)
        games.step(np.ones(100_000, np.uint8))
        counts = np.bincount(games.sample())
        assert counts[1] == 0 and np.allclose(np.delete(counts, 1), 100_000 / (len(counts) - 1), rtol=0.15)


@pytest.mark.parametrize("opponent", [None, "random", "hard"])
def test_an_illegal_action_changes_nothing(opponent):
    games = Games(Rules.TIC_TAC_TOE, 3, opponent=opponent)
    games.step([4, 4, 4])
    before, actions = pickle.dumps(games), games.legal.argmax(1)
    for action, reason in [(4, "taken"), (9, "off_board"), (-1, "off_board"), (2**32, "off_board")]:
        with pytest.raises(MoveError, match=f"action {action} in the game at index 2") as raised:
            games.step([*actions[:2], action])
        assert (raised.value.reason, raised.value.index) == (reason, 2)
    for call, error in [
        (lambda: games.step([0]), ValueError),
        (lambda: games.step(actions + 0.5), TypeError),
        (lambda: games.reset([0, 1, 2]), TypeError),
        (lambda: games.reset([True]), ValueError),
    ]:
        with pytest.raises(error):
            call()
    assert pickle.dumps(games) == before


def test_reset_seeds_and_copies():
    games = Games(Rules.CONNECT_FOUR, 64, seed=3, opponent="random", seat="random")
    assert 10 < games.observation.sum() < 54
    twin = copy.deepcopy(games)
    for _ in range(30):
        assert np.array_equal(games.step(games.sample()), twin.step(twin.sample()))
    assert np.array_equal(games.observation, twin.observation)
    assert not np.array_equal(Games(Rules.GOMOKU, 9, 1).sample(), Games(Rules.GOMOKU, 9, 2).sample())
    games = Games(Rules.GOMOKU, 2)
    games.step(np.array([7, 0, 8], ">i2")[::2])
    games.reset(np.array([True, False]))
    assert np.argwhere(games.observation).tolist() == [[1, 0, 8, 1]]
    none = Games(Rules.TIC_TAC_TOE, 0)
    assert (none.step([])[0].shape, none.observation.shape, len(none)) == ((0,), (0, 3, 3, 2), 0)


def test_what_cannot_be_made_is_refused():
    for rules, count in [(Rules.TIC_TAC_TOE, 10**12), (Rules.GOMOKU, 2**70), (Rules(4096, 4096, 5), 10**4), (Rules.GOMOKU, -1)]:
        with pytest.raises((MemoryError, ValueError)):
            Games(rules, count)
    for arguments, cause in [({"opponent": "best"}, "medium"), ({"seat": "Y"}, "seat"), ({"opponent": "easy", "seat": "O"}, "k = 1")]:
        with pytest.raises(ValueError, match=cause):
            Games(Rules(2, 2, 1), 1, **arguments)


@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
def test_replay_matches_plain_games(rules):
    rng, lists, expected = np.random.default_rng(0), [], []
    for _ in range(200):
        plain, moves, refused = Plain(rules), [], -1
        for turn in range(rng.integers(40)):
            legal = np.flatnonzero(plain.legal())
            moves.append(int(rng.choice(legal) if legal.size and rng.random() < 0.97 else rng.integers(-2, 12)))
            if refused < 0 and (plain.is_over() or plain.place(moves[-1]) is None):
                refused = turn
            if refused < 0:
                plain.play(moves[-1])
        is_padding = refused >= 0 and set(moves[refused:]) == {-1}
        lists.append(moves)
        expected.append((plain.standing(), -1 if is_padding else refused))
    padded = np.array([moves + [-1] * (40 - len(moves)) for moves in lists])
    for moves in [lists, padded, np.asfortranarray(padded.astype("i1")), np.where(padded == -1, np.nan, padded)]:
        assert list(zip(*noughts.replay(rules, moves, columns=rules.gravity))) == expected


def test_replay_truncates_nothing():
    for moves in [np.array([[0, 2**64 - 1]], np.uint64), [[0, 2**70]], [[0, 1.5]], np.array([[0, 255]], np.uint8), [[0, np.inf]]]:
        assert np.array_equal(noughts.replay(Rules.TIC_TAC_TOE, moves), [[Standing.O_TO_MOVE], [1]])
    assert np.array_equal(noughts.replay(Rules.CONNECT_FOUR, [[38, 31], [38, 24]]), [[0, 1], [-1, 1]])
    assert np.array_equal(noughts.replay(Rules.GOMOKU, np.zeros((2, 0))), [[0, 0], [-1, -1]])
    with pytest.raises(ValueError, match="gravity"):
        noughts.replay(Rules.GOMOKU, [[0]], columns=True)


@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
def test_play_matches_plain_games(rules):
    rng, plains = np.random.default_rng(0), [Plain(rules) for _ in range(60)]
    boards, marks = np.zeros((60, rules.height, rules.width), np.uint8), [1, 2] if rules.first == "X" else [2, 1]
    while plains:
        actions = np.array([rng.choice(np.flatnonzero(plain.legal())) for plain in plains])
        before, signed = boards.copy(), np.where(boards == 2, -1, boards.astype("i1")).reshape(len(boards), -1)
        after, standings = noughts.play(rules, boards, actions)
        assert np.array_equal(boards, before)
        assert np.array_equal(noughts.play(rules, signed, actions.tolist())[0], after.reshape(signed.shape))
        for plain, action, board, standing in zip(plains, actions, after, standings):
            plain.play(int(action))
            assert np.array_equal(board, plain.planes(0) @ marks) and standing == plain.standing()
        boards, plains = after[standings < Standing.X_WON], [plain for plain in plains if not plain.is_over()]


def test_play_names_the_board_that_it_refuses():
    rules, actions = Rules.CONNECT_FOUR, np.zeros(2000, int)
    for columns, action, reason in [([0] * 6, 0, "column_full"), ([], 7, "off_board"), ([], -1, "off_board"), ([0, 1] * 3 + [0], 2, "game_over")]:
        boards = np.zeros((2000, 6, 7), np.int8)
        boards[1500], actions[1500] = Game.from_columns(rules, columns).board, action
        with pytest.raises(MoveError, match=f"action {action} on the board at index 1500") as raised:
            noughts.play(rules, boards, actions)
        assert (raised.value.reason, raised.value.index) == (reason, 1500)
    for mark, cause in [(1, "index (1200,): floating"), (7, "invalid mark 7 at index (1200, 0, 0)")]:
        boards[1200, 0, 0] = mark
        with pytest.raises(ValueError, match=re.escape(cause)):
            noughts.play(rules, boards, actions)
    after, standing = noughts.play(Rules.TIC_TAC_TOE, "XX./OO./...", 2)
    assert (after.tolist(), standing) == ([[1, 1, 1], [2, 2, 0], [0, 0, 0]], Standing.X_WON)


@pytest.mark.parametrize("opponent", [None, "random", "easy"])
def test_a_game_may_wait_or_lose_by_an_illegal_action(opponent):
    games = Games(Rules(4, 4), 3, 0, opponent, illegal="lose")
    games.step([5, 5, 5])
    games = pickle.loads(pickle.dumps(games))
    before, last = games.observation, games.legal[2].argmax()
    rewards, ended = games.step([5, -1, last], where=[True, False, True])
    assert (rewards.tolist(), ended.tolist()) == ([-1, 0, 0], [True, False, False])
    for kept in [games, pickle.loads(pickle.dumps(games))]:
        assert np.array_equal(kept.rewards, rewards) and np.array_equal(kept.ended, ended) and kept.steps == 2
        assert np.array_equal(kept.final_observation, before[:1]) and np.array_equal(kept.observation[1], before[1])
        assert not kept.observation[0].any() and kept.observation[2].sum() > before[2].sum()
    games.reset()
    assert not games.rewards.any() and not games.ended.any()
