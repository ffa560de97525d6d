"""`Games` as a Gymnasium vector environment. It needs the extra: `pip install noughts[gymnasium]`."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._native import Games, Rules

__all__ = ["VectorEnv"]


class VectorEnv(gymnasium.vector.VectorEnv[NDArray[np.bool_], ArrayLike, NDArray[Any]]):
    """It takes the arguments of `Games`. An ended game starts again in the same step.

    The infos have `action_mask`, as the int8 that `Discrete.sample` takes. When a game ends they have
    its last board in `final_obs`.
    """

    def __init__(self, rules: Rules, count: int, seed: int = 0, opponent: str | None = None, seat: str = "X") -> None:
        self.games = Games(rules, count, seed, opponent, seat)
        self._opponent, self._seat = opponent, seat
        self.metadata = {"autoreset_mode": gymnasium.vector.AutoresetMode.SAME_STEP, "render_modes": []}
        self.num_envs = len(self.games)
        self.single_observation_space = gymnasium.spaces.Box(0, 1, (rules.height, rules.width, 2), np.bool_)
        self.single_action_space = gymnasium.spaces.Discrete(self.games.legal.shape[1])
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.bool_], dict[str, Any]]:
        """Starts every game again, or those of `options["reset_mask"]`. Only the first takes a seed."""
        where = (options or {}).get("reset_mask")
        if seed is not None and where is not None:
            raise ValueError("the games share one seed, so a reset_mask cannot come with one")
        super().reset(seed=seed)
        if seed is None:
            self.games.reset(where)
        else:
            self.games = Games(self.games.rules, self.num_envs, seed, self._opponent, self._seat)
        return self.games.observation, self._infos()

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.bool_], NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        rewards, ended = self.games.step(actions)
        infos = self._infos()
        if ended.any():
            finals = np.full(self.num_envs, None, object)
            finals[ended] = np.fromiter(self.games.final_observation, object)
            infos |= {"final_obs": finals, "_final_obs": ended.copy(), "final_info": {}, "_final_info": ended.copy()}
        return self.games.observation, rewards, ended, np.zeros(self.num_envs, bool), infos

    def _infos(self) -> dict[str, Any]:
        return {"action_mask": self.games.legal.view(np.int8), "_action_mask": np.ones(self.num_envs, bool)}
