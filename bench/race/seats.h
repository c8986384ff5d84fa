/* Picking among seats. */
#pragma once

#include "bench/kinds/runner.h"

typedef bool seat_test(const struct seat *seat);

/* A new list, which has room for one more. */
static inline struct seats seats_where(struct arena *arena, struct seats seats, seat_test *test)
{
    struct seats chosen = {0, NEW(arena, struct seat *, seats.count + 1)};
    for (size_t index = 0; index < seats.count; index++)
        if (test(seats.items[index]))
            chosen.items[chosen.count++] = seats.items[index];
    return chosen;
}

/* NULL if there is none. */
static inline struct seat *first_seat_where(struct seats seats, seat_test *test)
{
    for (size_t index = 0; index < seats.count; index++)
        if (test(seats.items[index]))
            return seats.items[index];
    return NULL;
}

static inline void restart_seats(struct seats seats)
{
    for (size_t index = 0; index < seats.count; index++)
        seat_restart(seats.items[index]);
}

static inline bool seat_is_users(const struct seat *seat)
{
    return !is_shipped(seat->entry->code);
}

static inline bool seat_has_failed(const struct seat *seat)
{
    return !seat_is_live(seat);
}

static inline bool seat_has_answered(const struct seat *seat)
{
    return seat->answer_bytes > 0;
}
