#include "bench/run/rounds.h"

#include "bench/stats/standings.h"

#include <math.h>

struct turns {
    bool wanted[MOST_ENTRIES];
    double seconds[MOST_ENTRIES]; /* that each entry's samples have taken, start-up included */
};

static bool run_round(struct race *race, struct rounds *rounds, struct turns *turns, struct error *error)
{
    size_t order[MOST_ENTRIES] = {0};
    uint32_t count = 0;
    for (size_t index = 0; index < race->entry_count; index++) {
        if (!turns->wanted[index] || !status_is_timed(race->entries[index].status))
            continue;
        const uint32_t place = random_below(&rounds->shuffle, count + 1);
        order[count++] = order[place];
        order[place] = index;
    }
    for (size_t turn = 0; turn < count; turn++) {
        const double start = rounds->now(rounds->context);
        if (!rounds->sample(rounds->context, order[turn], error))
            return false;
        turns->seconds[order[turn]] += rounds->now(rounds->context) - start;
    }
    return true;
}

/* Drops the costliest entries until the rounds up to the next look fit. False if no pair is left. */
static bool fit(const struct race *race, struct turns *turns, double growth, double seconds)
{
    for (;;) {
        size_t count = 0;
        size_t costliest = 0;
        double cost = 0;
        for (size_t index = 0; index < race->entry_count; index++) {
            if (!turns->wanted[index])
                continue;
            cost += turns->seconds[index] * growth;
            if (count++ == 0 || turns->seconds[index] > turns->seconds[costliest])
                costliest = index;
        }
        if (count < 2 || cost <= seconds)
            return count >= 2;
        turns->wanted[costliest] = false;
    }
}

bool run_rounds(struct race *race, struct rounds *rounds, double *extra_spent, struct error *error)
{
    struct turns turns = {0};
    for (size_t index = 0; index < race->entry_count; index++)
        turns.wanted[index] = true;
    double first_look = 0;
    for (size_t done = 0, look = look_after(0);;) {
        const bool first = done == 0;
        for (; done < look; done++)
            if (!run_round(race, rounds, &turns, error))
                return false;
        if (first)
            first_look = rounds->now(rounds->context);
        *extra_spent = rounds->now(rounds->context) - first_look;
        look = look_after(done);
        if (look == 0)
            return true;
        if (isinf(rounds->extra_seconds))
            continue;
        if (!race_wants_rounds(race, rounds->problem, rounds->max_slowdown, turns.wanted) ||
            !fit(race, &turns, (double)(look - done) / (double)done, rounds->extra_seconds - *extra_spent))
            return true;
    }
}
