// Thinks away from the page, so that the page never freezes.

import { Game, Opponent, forecasts } from "../dist/noughts.js";

/** @import { Question, Answer } from "./thinker.js" */

/** About a second's work. */
const HINT_NODES = 2_500_000;

/** @param {Game} game */
function forecastsIfSolved(game) {
  try {
    return forecasts(game, HINT_NODES);
  } catch {
    // The board is too large, or the search too long.
    return [];
  }
}

addEventListener("message", (/** @type {MessageEvent<Question & { id: number }>} */ { data }) => {
  const game = Game.fromJSON(data.game);
  /** @type {Answer} */
  const answer = { cell: Number(new Opponent(data.level).choose(game)), forecasts: data.isHint ? forecastsIfSolved(game) : [] };
  postMessage({ id: data.id, answer });
});
