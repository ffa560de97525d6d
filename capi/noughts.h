// noughts: who has won a tic-tac-toe board.
//
// Every function returns its answer, 0 or more, or a negative NOUGHTS_ERROR_* code. A pointer may
// be null only when its length is 0, and an output may not overlap another argument.
//
// Only the noughts_game_* and noughts_opponent_* functions allocate or keep state, and only behind
// their handles. No function holds on to a host's pointer, so any thread may call any.
//
// Cells are bytes, row by row from the top left: 0 empty, 1 X, 2 O.
// A code is the sum of cell[i] * 3^i over a 3x3 board: 0 to 19682.
// A position is the code of a board that a game can reach, plus NOUGHTS_O_FIRST if O began.

#ifndef NOUGHTS_H
#define NOUGHTS_H

// Written by cbindgen from capi/src. Do not edit.

#include <stddef.h>
#include <stdint.h>

// ======== WINNERS AND MARKS ========
// Who has a line, from the functions named has_won or winner. Never compare one with a status.
//
// Winner: neither player has a line. Also an empty cell.
#define NOUGHTS_NOBODY 0

// Winner: X alone has a line. Also X's mark.
#define NOUGHTS_X 1

// Winner: O alone has a line. Also O's mark.
#define NOUGHTS_O 2

// Winner: both players have a line.
#define NOUGHTS_BOTH 3

// ======== STATUSES ========
// Where a game stands, from the functions named status and from playing in a NoughtsGame.
// These are not winners: NOUGHTS_X_WON is 2, which as a winner would be NOUGHTS_O.
//
// Status: it is X's turn.
#define NOUGHTS_X_TO_MOVE 0

// Status: it is O's turn.
#define NOUGHTS_O_TO_MOVE 1

// Status: X has won.
#define NOUGHTS_X_WON 2

// Status: O has won.
#define NOUGHTS_O_WON 3

// Status: the board is full and nobody has won.
#define NOUGHTS_DRAW 4

// ======== STANDINGS ========
// From the functions named standing_batch: a status, or one of these.
//
// Standing: a piece has an empty cell beneath it.
#define NOUGHTS_STANDING_FLOATING 5

// Standing: the numbers of marks do not fit whoever moved first.
#define NOUGHTS_STANDING_WRONG_COUNTS 6

// Standing: both players have a line.
#define NOUGHTS_STANDING_BOTH_WON 7

// Standing: play went on after the game was won.
#define NOUGHTS_STANDING_PLAYED_AFTER_WIN 8

// Standing: a code or a byte is out of range.
#define NOUGHTS_STANDING_INVALID 9

// ======== FLAGS ========
// Join them with |.
//
// Flag: a run longer than k does not win.
#define NOUGHTS_EXACT_LENGTH 1

// Flag: pieces fall towards the last row.
#define NOUGHTS_GRAVITY 2

// Flag, and part of a position: O moved first.
#define NOUGHTS_O_FIRST 32768

// ======== DIFFICULTIES ========
//
// Builds lines, but often fails to block.
#define NOUGHTS_EASY 0

// Always takes a win, and otherwise blocks one.
#define NOUGHTS_MEDIUM 1

// Perfect where it can be, and elsewhere looks well ahead.
#define NOUGHTS_HARD 2

// ======== ERRORS ========
// All are negative. Later releases may add more.
//
// A code is 19683 or more.
#define NOUGHTS_ERROR_INVALID_CODE -1

// A pointer or handle is null or misaligned, or two buffers overlap.
#define NOUGHTS_ERROR_POINTER -2

// A length does not fit the board, or is more than memory can hold.
#define NOUGHTS_ERROR_LENGTH -3

// A cell holds a byte above 2.
#define NOUGHTS_ERROR_INVALID_CELL -4

// A side is outside 1 to 4096, k is outside 1 to the longer side, or a flag is unknown.
#define NOUGHTS_ERROR_RULES -5

// The board has no such cell or column.
#define NOUGHTS_ERROR_OFF_BOARD -6

// The cell holds a mark.
#define NOUGHTS_ERROR_TAKEN -7

// The game is won or drawn.
#define NOUGHTS_ERROR_GAME_OVER -8

// No game reaches the board: a piece has an empty cell beneath it.
#define NOUGHTS_ERROR_FLOATING -9

// No game reaches the board: the numbers of marks do not fit whoever moved first.
#define NOUGHTS_ERROR_WRONG_COUNTS -10

// No game reaches the board: both players have a line.
#define NOUGHTS_ERROR_BOTH_WON -11

// No game reaches the board: play went on after it was won.
#define NOUGHTS_ERROR_PLAYED_AFTER_WIN -12

// A refusal that has no code of its own.
#define NOUGHTS_ERROR_OTHER -13

// The bytes for X, O and empty do not all differ, or one is above 255.
#define NOUGHTS_ERROR_MARKS -14

// Under gravity, the cell beneath is empty.
#define NOUGHTS_ERROR_IN_AIR -15

// The column has no empty cell.
#define NOUGHTS_ERROR_COLUMN_FULL -16

// A column was named in a game without gravity.
#define NOUGHTS_ERROR_NO_GRAVITY -17

// The game has no move to take back.
#define NOUGHTS_ERROR_NOTHING_TO_UNDO -18

// A difficulty is none of the three.
#define NOUGHTS_ERROR_DIFFICULTY -19

// A game in play. It is made by noughts_game_new, and may be used by one thread at a time.
typedef struct NoughtsGame NoughtsGame;

// A player for any game. It is made by noughts_opponent_new, and may be used by one thread at a
// time. It allocates as it thinks: at most 16 MiB, and a copy of the board.
typedef struct NoughtsOpponent NoughtsOpponent;

// A board of any size. `cells` must point to `len` bytes.
typedef struct NoughtsGrid {
  // The cells, row by row.
  const uint8_t *cells;
  // Width times height.
  size_t len;
  // 1 to 4096.
  uint32_t width;
  // 1 to 4096.
  uint32_t height;
  // How many in a row win: 1 to the longer side.
  uint32_t k;
  // Any of NOUGHTS_EXACT_LENGTH, NOUGHTS_GRAVITY and NOUGHTS_O_FIRST.
  uint32_t flags;
} NoughtsGrid;

// A winning run: the cells start, start + step, and so on up to end.
typedef struct NoughtsLine {
  // NOUGHTS_X or NOUGHTS_O.
  uint32_t player;
  // The lowest-numbered cell.
  uint32_t start;
  // The highest-numbered cell.
  uint32_t end;
  // The distance between neighbouring cells' numbers; at least 1.
  uint32_t step;
} NoughtsLine;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Writes the winner of each code, and returns 0. If some codes are invalid, their slots get
// NOUGHTS_NOBODY, all others are answered, and it returns NOUGHTS_ERROR_INVALID_CODE.
//
// # Safety
//
// `codes` holds `len` codes, and `winners` has room for `len` bytes.
int32_t noughts_has_won_batch(const uint16_t *codes, uint8_t *winners, size_t len);

// Writes the standing of each code, and returns 0. `flags` is 0 or NOUGHTS_O_FIRST.
//
// # Safety
//
// `codes` holds `len` codes, and `standings` has room for `len` bytes.
int32_t noughts_standing_batch(const uint16_t *codes,
                               uint32_t flags,
                               uint8_t *standings,
                               size_t len);

// Writes the code of each board of nine bytes, and returns 0. `x`, `o` and `empty` are the three
// bytes that the boards use, 0 to 255. A board with any other byte gets the invalid code 65535.
//
// # Safety
//
// `boards` holds 9 * `len` bytes, and `codes` has room for `len` codes.
int32_t noughts_encode_batch(const uint8_t *boards,
                             uint32_t x,
                             uint32_t o,
                             uint32_t empty,
                             uint16_t *codes,
                             size_t len);

// Writes the standing of each of `len` boards, and returns 0. The grid gives the rules. Its cells
// are all the boards, end to end, so its own `len` is width * height * `len`.
//
// # Safety
//
// `grids` points to a NoughtsGrid, and `standings` has room for `len` bytes.
int32_t noughts_grid_standing_batch(const struct NoughtsGrid *grids,
                                    uint8_t *standings,
                                    size_t len);

// Who has a line: NOUGHTS_NOBODY, NOUGHTS_X, NOUGHTS_O or NOUGHTS_BOTH.
int32_t noughts_has_won(uint32_t code);

// The code of nine cells.
//
// # Safety
//
// `cells` holds `len` bytes.
int32_t noughts_encode(const uint8_t *cells, size_t len);

// Writes the nine cells of a code, and returns 0.
//
// # Safety
//
// `cells` has room for `len` bytes.
int32_t noughts_decode(uint32_t code, uint8_t *cells, size_t len);

// Where a position stands, from NOUGHTS_X_TO_MOVE to NOUGHTS_DRAW, or why no game reaches it.
int32_t noughts_status(uint32_t position);

// The position after the player to move marks a cell. A game starts at 0, or NOUGHTS_O_FIRST.
int32_t noughts_play(uint32_t position, uint32_t cell);

// Bit i is set if cell i is a best move under perfect play. A finished game gives 0.
int32_t noughts_best_moves(uint32_t position);

// How many winning lines a code has, 8 at most. Writes the first `capacity` of them.
//
// # Safety
//
// `lines` has room for `capacity` lines.
int32_t noughts_winning_lines(uint32_t code, struct NoughtsLine *lines, size_t capacity);

// Makes a game on an empty board, writes its handle, and returns 0. The sizes and flags are those
// of a NoughtsGrid. It allocates about 7 bytes a cell, and ends the program if it cannot.
//
// # Safety
//
// `game` has room for a pointer.
int32_t noughts_game_new(uint32_t width,
                         uint32_t height,
                         uint32_t k,
                         uint32_t flags,
                         struct NoughtsGame **game);

// Frees a game, and returns 0.
//
// # Safety
//
// `game` is a live handle, and is not used again.
int32_t noughts_game_free(struct NoughtsGame *game);

// Marks a cell for the player to move, and returns the new status. A refused move changes nothing.
//
// # Safety
//
// `game` is a live handle.
int32_t noughts_game_play(struct NoughtsGame *game, uint32_t cell);

// Drops a piece into a column, counted from 0, and returns the new status.
//
// # Safety
//
// `game` is a live handle.
int32_t noughts_game_play_column(struct NoughtsGame *game, uint32_t column);

// Takes back the last move, and returns its cell.
//
// # Safety
//
// `game` is a live handle.
int32_t noughts_game_undo(struct NoughtsGame *game);

// The game's status.
//
// # Safety
//
// `game` is a live handle.
int32_t noughts_game_status(const struct NoughtsGame *game);

// How many cells may be played. Writes the first `capacity` of them: in ascending order, or by
// column under gravity.
//
// # Safety
//
// `game` is a live handle, and `cells` has room for `capacity` numbers.
int32_t noughts_game_legal_moves(const struct NoughtsGame *game, uint32_t *cells, size_t capacity);

// Writes the board's cells, and returns 0. `len` is width times height.
//
// # Safety
//
// `game` is a live handle, and `cells` has room for `len` bytes.
int32_t noughts_game_cells(const struct NoughtsGame *game, uint8_t *cells, size_t len);

// Who has a line: NOUGHTS_NOBODY, NOUGHTS_X, NOUGHTS_O or NOUGHTS_BOTH.
//
// # Safety
//
// `grid` points to a NoughtsGrid.
int32_t noughts_grid_winner(const struct NoughtsGrid *grid);

// The last-move check: NOUGHTS_X or NOUGHTS_O if a winning line passes through the cell, else
// NOUGHTS_NOBODY. It reads only the four lines through the cell, and checks only its byte.
//
// # Safety
//
// `grid` points to a NoughtsGrid.
int32_t noughts_grid_winner_through(const struct NoughtsGrid *grid, uint32_t cell);

// Where the game stands, from NOUGHTS_X_TO_MOVE to NOUGHTS_DRAW, or why no game reaches it.
// With gravity or exact length, some boards that no game reaches are accepted.
//
// # Safety
//
// `grid` points to a NoughtsGrid.
int32_t noughts_grid_status(const struct NoughtsGrid *grid);

// How many winning lines the board has. Writes the first `capacity` of them.
//
// # Safety
//
// `grid` points to a NoughtsGrid, and `lines` has room for `capacity` lines.
int32_t noughts_grid_winning_lines(const struct NoughtsGrid *grid,
                                   struct NoughtsLine *lines,
                                   size_t capacity);

// Makes an opponent, writes its handle, and returns 0. The same seed and the same games give the
// same moves.
//
// # Safety
//
// `opponent` has room for a pointer.
int32_t noughts_opponent_new(uint32_t difficulty, uint64_t seed, struct NoughtsOpponent **opponent);

// Frees an opponent, and returns 0.
//
// # Safety
//
// `opponent` is a live handle, and is not used again.
int32_t noughts_opponent_free(struct NoughtsOpponent *opponent);

// A cell for the player to move, or NOUGHTS_ERROR_GAME_OVER. It does not play the move.
//
// # Safety
//
// Both are live handles.
int32_t noughts_opponent_choose(struct NoughtsOpponent *opponent, const struct NoughtsGame *game);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* NOUGHTS_H */
