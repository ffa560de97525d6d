"""Teaches a tiny network connect four against a random player, by policy gradients, in numpy alone."""

import noughts
import numpy as np

GAMES, HIDDEN, ROUNDS, STEPS = 512, 32, 200, 16
RATE, DISCOUNT = 2.0, 0.9

rng = np.random.default_rng(0)
games = noughts.Games(noughts.Rules.CONNECT_FOUR, GAMES, seed=0, opponent="random", seat="random")
first_layer = rng.normal(0, 0.1, (6 * 7 * 2, HIDDEN)).astype(np.float32)
second_layer = np.zeros((HIDDEN, 7), np.float32)
scores = []

for round_number in range(ROUNDS):
    steps = []
    for _ in range(STEPS):
        inputs = games.observation.reshape(GAMES, -1).astype(np.float32)
        hidden = np.maximum(inputs @ first_layer, 0)
        logits = np.where(games.legal, hidden @ second_layer, -np.inf)
        odds = np.exp(logits - logits.max(1, keepdims=True))
        odds /= odds.sum(1, keepdims=True)
        # The largest logit after Gumbel noise is a draw with those odds.
        actions = (logits + rng.gumbel(size=logits.shape)).argmax(1)
        rewards, ended = games.step(actions)
        steps.append((inputs, hidden, np.eye(7, dtype=np.float32)[actions] - odds, rewards, ended))

    all_inputs, all_hidden, slopes, returns, all_ended = (np.array(part) for part in zip(*steps))
    scores.append((returns.sum() / all_ended.sum() + 1) / 2)
    if round_number % 25 == 0 or round_number == ROUNDS - 1:
        print(f"round {round_number:3}: {scores[-1]:.0%} of the points")

    # Each action is credited with how its game ended, and made likelier if that beats the mean.
    for step in reversed(range(STEPS - 1)):
        returns[step] += DISCOUNT * ~all_ended[step] * returns[step + 1]
    slopes = (slopes * (returns - returns.mean())[..., None]).reshape(-1, 7) * (RATE / returns.size)
    all_hidden = all_hidden.reshape(-1, HIDDEN)
    first_layer += all_inputs.reshape(len(slopes), -1).T @ (slopes @ second_layer.T * (all_hidden > 0))
    second_layer += all_hidden.T @ slopes

assert scores[-1] > scores[0] + 0.2, "it should have learnt"
