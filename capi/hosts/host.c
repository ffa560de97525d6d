// A C host, which is valid C++ too. It counts what the library says of every board and game.

#include "noughts.h"

#include <stdio.h>
#include <stdlib.h>

#define STATES 19683
#define CHECK(claim) ((claim) ? (void)0 : (fprintf(stderr, "failed: %s\n", #claim), exit(1)))

static int count_games(uint32_t position) {
    if (noughts_status(position) >= NOUGHTS_X_WON) return 1;
    int games = 0;
    for (uint32_t cell = 0; cell < 9; cell++) {
        int32_t next = noughts_play(position, cell);
        if (next >= 0) games += count_games((uint32_t)next);
    }
    return games;
}

static void audit_stored_boards(void) {
    const char *stored = "xxxoobbbb" "xoxxoooxx" "oobbbbbbb" "corrupted";
    uint16_t codes[4];
    uint8_t standings[4];
    CHECK(noughts_encode_batch((const uint8_t *)stored, 'x', 'o', 'b', codes, 4) == 0);
    CHECK(noughts_standing_batch(codes, 0, standings, 4) == 0);
    CHECK(standings[0] == NOUGHTS_X_WON && standings[1] == NOUGHTS_DRAW);
    CHECK(standings[2] == NOUGHTS_STANDING_WRONG_COUNTS && standings[3] == NOUGHTS_STANDING_INVALID);

    const uint8_t cells[] = {0, 0, 2, 0,   2, 0, 0, 0};
    NoughtsGrid two_boards = {cells, sizeof cells, 2, 2, 2, NOUGHTS_GRAVITY | NOUGHTS_O_FIRST};
    CHECK(noughts_grid_standing_batch(&two_boards, standings, 2) == 0);
    CHECK(standings[0] == NOUGHTS_X_TO_MOVE && standings[1] == NOUGHTS_STANDING_FLOATING);
}

static void play_gomoku(void) {
    NoughtsGame *game;
    CHECK(noughts_game_new(15, 15, 5, 0, &game) == 0);
    for (uint32_t column = 0; column < 4; column++) {
        CHECK(noughts_game_play(game, column) == NOUGHTS_O_TO_MOVE);
        CHECK(noughts_game_play(game, 15 + column) == NOUGHTS_X_TO_MOVE);
    }
    CHECK(noughts_game_play_column(game, 4) == NOUGHTS_ERROR_NO_GRAVITY);
    uint32_t moves[2];
    CHECK(noughts_game_legal_moves(game, moves, 2) == 225 - 8 && moves[0] == 4 && moves[1] == 5);
    CHECK(noughts_game_play(game, 4) == NOUGHTS_X_WON && noughts_game_undo(game) == 4);

    NoughtsOpponent *opponent;
    CHECK(noughts_opponent_new(NOUGHTS_MEDIUM, 1, &opponent) == 0);
    CHECK(noughts_opponent_choose(opponent, game) == 4 && noughts_opponent_free(opponent) == 0);

    uint8_t cells[225];
    CHECK(noughts_game_cells(game, cells, 225) == 0 && cells[3] == NOUGHTS_X && cells[4] == NOUGHTS_NOBODY);
    CHECK(noughts_game_status(game) == NOUGHTS_X_TO_MOVE && noughts_game_free(game) == 0);
}

int main(void) {
    // On the heap, where valgrind sees any step past the end.
    uint16_t *codes = (uint16_t *)malloc(STATES * sizeof *codes);
    uint8_t *winners = (uint8_t *)malloc(STATES);
    CHECK(codes && winners);
    for (uint16_t code = 0; code < STATES; code++) codes[code] = code;
    CHECK(noughts_has_won_batch(codes, winners, STATES) == 0);

    int counts[4] = {0, 0, 0, 0};
    for (uint32_t code = 0; code < STATES; code++) {
        uint8_t cells[9];
        CHECK(noughts_decode(code, cells, 9) == 0 && noughts_encode(cells, 9) == (int32_t)code);
        CHECK(noughts_has_won(code) == winners[code]);
        counts[winners[code]]++;
    }
    CHECK(counts[NOUGHTS_X] == 4123 && counts[NOUGHTS_O] == 4123 && counts[NOUGHTS_BOTH] == 312);
    free(codes);
    free(winners);

    CHECK(count_games(NOUGHTS_O_FIRST) == 255168);
    CHECK(noughts_best_moves(1) == 1 << 4);

    const uint8_t cells[] = {0, 1, 1, 1,
                             0, 2, 2, 0};
    NoughtsGrid grid = {cells, sizeof cells, 4, 2, 3, 0};
    NoughtsLine line;
    CHECK(noughts_grid_winner(&grid) == NOUGHTS_X && noughts_grid_status(&grid) == NOUGHTS_X_WON);
    CHECK(noughts_grid_winner_through(&grid, 2) == NOUGHTS_X);
    CHECK(noughts_grid_winning_lines(&grid, &line, 1) == 1 && line.start == 1 && line.end == 3);
    grid.k = 2;
    grid.flags = NOUGHTS_EXACT_LENGTH;
    CHECK(noughts_grid_winner(&grid) == NOUGHTS_O);
    audit_stored_boards();
    play_gomoku();
    puts("C host: ok");
    return 0;
}
