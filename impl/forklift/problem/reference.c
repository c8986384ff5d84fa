/* The rules, word for word. It shares no code with the implementations that it judges. */
#include "impl/forklift/problem/rules.h"

#include <stdlib.h>
#include <string.h>

struct place {
    int32_t row;
    int32_t column;
};

struct state {
    const struct yard *yard;
    bool *empty;
    bool *reached;       /* it has a side on the outside, or on an empty cell that is reached */
    struct place *trail; /* empty cells whose neighbours are yet to be reached */
    size_t trail_length;
};

static void reach(struct state *state, int32_t row, int32_t column)
{
    if (row < 0 || column < 0 || row >= (int32_t)state->yard->rows || column >= (int32_t)state->yard->columns)
        return;
    const size_t cell = (size_t)row * state->yard->columns + (size_t)column;
    if (!state->reached[cell] && state->empty[cell])
        state->trail[state->trail_length++] = (struct place){row, column};
    state->reached[cell] = true;
}

static void reach_from_outside(struct state *state)
{
    const int32_t rows = (int32_t)state->yard->rows;
    const int32_t columns = (int32_t)state->yard->columns;
    memset(state->reached, false, yard_cells(state->yard));
    for (int32_t row = 0; row < rows; row++) {
        reach(state, row, 0);
        reach(state, row, columns - 1);
    }
    for (int32_t column = 0; column < columns; column++) {
        reach(state, 0, column);
        reach(state, rows - 1, column);
    }
    while (state->trail_length > 0) {
        const struct place place = state->trail[--state->trail_length];
        reach(state, place.row - 1, place.column);
        reach(state, place.row + 1, place.column);
        reach(state, place.row, place.column - 1);
        reach(state, place.row, place.column + 1);
    }
}

static enum outcome solve(const struct yard *yard, size_t *remaining)
{
    const size_t cells = yard_cells(yard);
    struct state state = {.yard = yard,
                          .empty = calloc(cells, sizeof *state.empty),
                          .reached = calloc(cells, sizeof *state.reached),
                          .trail = calloc(cells, sizeof *state.trail)};
    const bool allocated = state.empty && state.reached && state.trail;
    *remaining = cells;
    for (size_t index = 0; allocated && index < yard->request_count; index++) {
        const struct request request = yard->requests[index];
        reach_from_outside(&state);
        for (size_t cell = 0; cell < cells; cell++)
            if (yard->kinds[cell] == request.kind && !state.empty[cell] &&
                (request.by_crane || state.reached[cell])) {
                state.empty[cell] = true;
                --*remaining;
            }
    }
    free(state.empty);
    free(state.reached);
    free(state.trail);
    return allocated ? SOLVED : OUT_OF_MEMORY;
}

enum outcome forklift_reference(const struct task *task, struct buffer *answer)
{
    return forklift_run(solve, task, answer);
}
