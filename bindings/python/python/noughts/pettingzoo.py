"""One game as a PettingZoo environment. It needs the extra: `pip install noughts[pettingzoo]`."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from ._native import Games, Rules

__all__ = ["Env"]


class Env(AECEnv):  # type: ignore[misc]
    """player_0 moves first. An observation has that agent's plane first, and an `action_mask`.

    With illegal="lose", an illegal action ends the game with -1 for its agent and 0 for the other, as in
    PettingZoo's own games. Otherwise it raises MoveError.
    """

    def __init__(self, rules: Rules | str, *, illegal: str = "raise", render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode is None or 'ansi', not {render_mode!r}")
        self.metadata = {"name": "noughts_v0", "render_modes": ["ansi"], "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = ["player_0", "player_1"]
        self._games = Games(rules, 1, illegal=illegal)
        actions, shape = self._games.legal.shape[1], self._games.observation.shape[1:]
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(observation=spaces.Box(0, 1, shape, np.int8), action_mask=spaces.Box(0, 1, (actions,), np.int8))
            for agent in self.possible_agents
        }
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._games.reset()
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0.0), dict.fromkeys(self.agents, 0.0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        # The agent whose plane is first in the board that `Games` gives.
        self._viewer = self.agent_selection

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        is_over, is_viewer = self._games.ended[0], agent == self._viewer
        planes = (self._games.final_observation if is_over else self._games.observation)[0]
        mask = self._games.legal[0] & (is_viewer and not is_over)
        return {"observation": planes[..., :: 1 if is_viewer else -1].astype(np.int8), "action_mask": mask.astype(np.int8)}

    def step(self, action: int | None) -> None:
        mover = self.agent_selection
        if action is None or self.terminations[mover]:
            if not self.terminations[mover]:
                raise ValueError("an action may be None only once the game is over")
            self._was_dead_step(action)
            return
        [reward], [has_ended] = self._games.step([action])
        self.agent_selection = self.agents[1 - self.agents.index(mover)]
        if has_ended:
            self.rewards = {mover: float(reward), self.agent_selection: -1.0 if reward > 0 else 0.0}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            self._viewer = self.agent_selection

    def render(self) -> str | None:
        marks = ".XO" if self._games.rules.first == "X" else ".OX"
        rows = self.observe("player_0")["observation"].tolist()
        return "\n".join(" ".join(marks[own + 2 * other] for own, other in row) for row in rows) if self.render_mode else None

    def close(self) -> None:
        pass
