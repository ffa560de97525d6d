// With room for only one huge game, every way to make another must give an error, and not end the program.

#include "noughts.h"
#include <assert.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    const char *json = "{\"rules\":\"4096x4096,k=5\"}";
    NoughtsGrid grid = {calloc(4096, 4096), 4096 * 4096, 4096, 4096, 5, 0};
    NoughtsGame *game, *other;
    assert(noughts_game_new(4096, 4096, 5, 0, &game) == 0);
    assert(noughts_game_new(4096, 4096, 5, 0, &other) == NOUGHTS_ERROR_OUT_OF_MEMORY);
    assert(noughts_game_clone(game, &other) == NOUGHTS_ERROR_OUT_OF_MEMORY);
    assert(noughts_game_from_grid(&grid, &other) == NOUGHTS_ERROR_OUT_OF_MEMORY);
    assert(noughts_game_from_record(4096, 4096, 5, 0, "a1", 2, 0, &other, NULL, 0) == NOUGHTS_ERROR_OUT_OF_MEMORY);
    assert(noughts_game_from_json(json, strlen(json), &other, NULL, 0) == NOUGHTS_ERROR_OUT_OF_MEMORY);
    assert(noughts_game_play(game, 0) == NOUGHTS_O_TO_MOVE);
    return noughts_game_free(game);
}
