import assert from "node:assert/strict";
import test from "node:test";
import { Opponent, Ultimate } from "noughts";
import { winner } from "noughts/classic";

test("whole games keep to the rules, and are stored at every move", () => {
  for (const [seed, level] of ["easy", "easy", "easy", "medium"].entries()) {
    const [game, opponent] = [new Ultimate({ first: seed % 2 ? "O" : "X" }), new Opponent(level, seed)];
    for (let move; (move = opponent.choose(game)) !== null; ) {
      const [before, player, [board, cell]] = [game.clone(), game.turn, move];
      assert.equal(game.play(...move), game.status);
      assert.deepEqual([before.boards[board][cell], game.boards[board][cell]], [null, player]);
      assert.deepEqual(game.overview, game.boards.map((marks) => winner(marks)));
      const open = [...game.boards.keys()].filter((index) => !game.overview[index] && game.boards[index].includes(null));
      const playable = winner(game.overview) ? [] : open.includes(cell) ? [cell] : open;
      assert.deepEqual(game.playableBoards(), playable);
      assert.deepEqual(game.legalMoves(), playable.flatMap((index) => game.boards[index].flatMap((mark, place) => (mark ? [] : [[index, place]]))));
      assert.deepEqual(Ultimate.fromJSON(JSON.parse(JSON.stringify(game))), game);
    }
    assert.deepEqual([game.isOver, game.winner], [true, winner(game.overview)]);
    assert.deepEqual([new Ultimate().isDeadDraw(), game.isDeadDraw()], [false, game.winner === null]);
  }
});

test("a refused move gives its reason, and changes nothing", () => {
  const game = new Ultimate({ mostBoardsWins: true });
  game.play(4, 4);
  const text = `${"........./".repeat(4)}....X....${"/.........".repeat(4)} 4 O most-boards`;
  for (const [move, reason] of [[[0, 0], "wrong_board"], [[4, 4], "taken"], [[4, 9], "off_board"]]) assert.throws(() => game.play(...move), { reason });
  assert.throws(() => game.play(4), /a cell must be a whole number/);
  assert.throws(() => Ultimate.fromJSON({}), /its text/);
  assert.throws(() => Ultimate.fromJSON(text.replace(" O ", " X ").replace("X", "XX")), /invalid board '....XX....'/);
  assert.throws(() => new Ultimate({ frist: "O" }), /unknown option/);
  assert.equal(String(game), text);
});

test("hard moves on a clock, and repeats itself without one", () => {
  const [game, hard] = [new Ultimate(), new Opponent("hard", 1)];
  assert.deepEqual(hard.choose(game), hard.choose(game));
  for (const limit of [0, 10]) game.play(...hard.chooseWithin(game, limit));
  assert.equal(game.boards.flat().filter(Boolean).length, 2);
});
