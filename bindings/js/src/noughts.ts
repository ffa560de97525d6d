export { Game, Opponent } from "./game.js";
export type { Difficulty, StoredGame } from "./game.js";
export { judge } from "./judge.js";
export type { Board, Line, Mark, Reason, Status, Verdict } from "./judge.js";
export type { GameName, Options, Player, Rules } from "./rules.js";
