import assert from "node:assert/strict";
import test from "node:test";
import { winner, winningLine } from "noughts/classic";

const LINES = [[0, 1, 2], [0, 3, 6], [0, 4, 8], [1, 4, 7], [2, 4, 6], [2, 5, 8], [3, 4, 5], [6, 7, 8]];
const ALPHABETS = [[null, "X", "O"], [undefined, "x", "o"], [0, 1, 2], ["", 1, -1], [" ", "X", "o"], [".", "x", "O"]];

test("every board, in every alphabet", () => {
  for (let code = 0; code < 3 ** 9; code++) {
    const digits = Array.from({ length: 9 }, (_, cell) => Math.floor(code / 3 ** cell) % 3);
    const lines = LINES.filter(([a, b, c]) => digits[a] && digits[a] === digits[b] && digits[b] === digits[c]);
    const players = [...new Set(lines.map(([a]) => ".XO"[digits[a]]))];
    const wanted = [players.length === 2 ? "both" : (players[0] ?? null), lines[0] ?? null];
    const forms = ALPHABETS.map((marks) => digits.map((digit) => marks[digit]));
    for (const squares of [...forms, Int8Array.from(digits), forms.at(-1).join("")]) {
      assert.deepEqual([winner(squares), winningLine(squares)], wanted);
    }
  }
});

test("anything but nine marks throws, even after a line", () => {
  const endingIn = (mark) => ["X", "X", "X", null, null, null, null, null, mark];
  const marks = ["Q", "XX", "1", "0", 3, 0.5, NaN, true, false, 1n, ["X"], {}, Object.create(null), Symbol("X")];
  for (const squares of [null, undefined, 229, [], Array(8), Array(10), "XXX/OO./...", ...marks.map(endingIn)]) {
    for (const call of [winner, winningLine]) assert.throws(() => call(squares), { name: "Error", message: /mark/ });
  }
});

test("a line that was handed out may be changed", () => {
  winningLine("XXX......").pop();
  assert.deepEqual(winningLine("XXX......"), [0, 1, 2]);
});
