export { Game } from "./game.js";
export type { Foul } from "./game.js";
export { judge } from "./judge.js";
export type { Line, Reason, Status, Verdict } from "./judge.js";
export type { Board, Mark } from "./marks.js";
export type { GameName, Options, Player, Rules } from "./rules.js";
export { Opponent, forecasts } from "./search.js";
export type { Difficulty, Forecast } from "./search.js";
export type { StoredGame } from "./stored.js";
