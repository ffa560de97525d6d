"""From a data frame of connect-four games as text: who won, which are illegal, and which moves threw a result away."""

import noughts
import numpy as np
import pandas as pd  # type: ignore[import-untyped]

RULES = noughts.Rules.CONNECT_FOUR
# From a file: pd.read_csv(path, dtype={"moves": str}).
games = pd.DataFrame({"moves": ["4455667", "44444441", "1212131"]})

played = noughts.replay(RULES, games.moves, moves_from=1, details=True)
games["standing"] = [noughts.Standing(standing).name for standing in played.standings]
games["illegal"] = played.reasons
print(games)

# A row for each move of the legal games, with the record before it.
moves = pd.DataFrame(
    [(game, record[:turn], int(column)) for game, record in games.moves[played.refused < 0].items() for turn, column in enumerate(record)],
    columns=["game", "before", "column"],
)
boards = noughts.replay(RULES, moves.before, moves_from=1, details=True).boards
values = noughts.forecasts(boards, rules=RULES).values
moves["best"], moves["kept"] = np.fmax.reduce(values, axis=1), values[moves.index, moves.column - 1]
print(moves[moves.kept < moves.best])
