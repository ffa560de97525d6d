"""Steps many games of connect four at once with random moves, as reinforcement learning does."""

import time

import noughts
import numpy as np

GAMES, STEPS, HEIGHT, WIDTH = 4096, 500, 6, 7

rng = np.random.default_rng(0)
boards = np.zeros((GAMES, HEIGHT, WIDTH), np.int8)
room = np.full((GAMES, WIDTH), HEIGHT, np.int8)
mover = np.ones(GAMES, np.int8)
every = np.arange(GAMES)
endings = np.zeros(len(noughts.Standing), np.int64)

start = time.perf_counter()
for _ in range(STEPS):
    # A policy would go here. This one draws again wherever a column is full.
    columns = rng.integers(WIDTH, size=GAMES)
    while (full := np.flatnonzero(room[every, columns] == 0)).size:
        columns[full] = rng.integers(WIDTH, size=full.size)
    room[every, columns] -= 1
    boards[every, room[every, columns], columns] = mover
    mover = -mover

    standings = noughts.standing(boards, k=4, gravity=True)
    over = np.flatnonzero(standings >= noughts.Standing.X_WON)
    endings += np.bincount(standings[over], minlength=endings.size)
    boards[over], room[over], mover[over] = 0, HEIGHT, 1

print(f"{GAMES * STEPS / (time.perf_counter() - start):,.0f} steps a second")
print({ending.name: int(endings[ending]) for ending in noughts.Standing if endings[ending]})
