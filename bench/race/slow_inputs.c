#include "bench/race/slow_inputs.h"

#include "bench/analyse/limit.h"
#include "bench/analyse/standings.h"
#include "bench/race/batches.h"

#include <math.h>

/* Quick pairs meet more, which makes it likelier that a rare input is among them. */
enum { LEAST_INPUTS = 32, MOST_HUNTED = 96 };

/* Any two implementations differ somewhat from input to input, so one input fails only far past the limit. */
static const double far = 1.5;

static double usual_ratio(const struct seat *seat, const struct seat *partner)
{
    return compare_entries(seat->entry, partner->entry).ratio.middle;
}

static bool stands_out(const struct racing *racing, const struct seat *seat, const struct seat *partner)
{
    static const double clock_noise_seconds = 100e-9;
    if (!seat_is_live(seat) || !seat_is_live(partner))
        return false;
    const double limit =
        fmax(1 + racing->environment->choices->max_slowdown / 100, usual_ratio(seat, partner));
    return seat->seconds > partner->seconds * limit * far + clock_noise_seconds;
}

/* The pair has met these inputs, so it gets new processes. */
static bool time_again(struct racing *racing, struct seat *seat, struct seat *partner, struct error *error)
{
    struct seat *pair[] = {seat, partner};
    const bool was_repeated = racing->batch.repeated;
    racing->batch.repeated = true;
    const bool done = draw_warm_ups(racing, pair, 2, error) && time_batch(racing, pair, 2, error);
    racing->batch.repeated = was_repeated;
    return done;
}

/* Races the pair on the batch's one input until it no longer stands out or surely does.
 * The first look allows no round to the contrary, and the second one. */
static bool race_alone(struct racing *racing, struct seat *seat, struct seat *partner, struct error *error)
{
    double ratios[MOST_ROUNDS];
    size_t rounds = 0;
    size_t needed = look_after(0);
    bool done = true;
    while (rounds < needed && (done = time_again(racing, seat, partner, error)) && seat_is_live(seat) &&
           seat_is_live(partner)) {
        if (!stands_out(racing, seat, partner)) {
            if (needed > look_after(0))
                break;
            needed = look_after(needed);
        }
        ratios[rounds++] = seat->seconds / partner->seconds;
    }
    if (rounds == needed) {
        const struct estimate ratio = estimate_median(ratios, rounds);
        seat->entry->slow_input = (struct slow_input){ratio.middle, ratio.low, ratio.high, ""};
        seat->evidence =
            (struct evidence){keep_blocks(racing->environment->arena, racing->batch.inputs.blocks, 1)};
    }
    return done;
}

/* The pairs that are still to be looked into. One that has failed already is, only if it is quick. */
static size_t open_pairs(const struct racing *racing, struct seat **seats)
{
    static const double quick_seconds = 10e-3;
    size_t count = 0;
    for (struct seat *seat = racing->seats; seat < racing->seats + racing->planned->race.entry_count;
         seat++) {
        struct seat *const partner = gate_partner(racing, seat);
        if (!partner || !entry_has_time(seat->entry) || !entry_has_time(partner->entry) ||
            seat->entry->slow_input.ratio > 0 ||
            (seat->cost > quick_seconds &&
             trial_side(paired_trial(seat->entry, partner->entry,
                                     racing->environment->choices->max_slowdown)) == LIMIT_PAST))
            continue;
        seats[count++] = seat;
        seats[count++] = partner;
    }
    return count;
}

static size_t without_repeats(struct seat *const *seats, size_t count, struct seat **distinct)
{
    size_t kept = 0;
    for (size_t index = 0; index < count; index++) {
        size_t earlier = 0;
        while (earlier < kept && distinct[earlier] != seats[index])
            earlier++;
        distinct[earlier] = seats[index];
        kept += earlier == kept;
    }
    return kept;
}

/* There is no warm-up, in which a cost that comes every so many calls might fall each time. */
static bool next_input(struct racing *racing, size_t index, struct error *error)
{
    const struct source *const source = racing->batch.source;
    if (source->count == 0 && !racing->batch.repeated)
        return draw_batch(racing, 1, error);
    bundle_clear(&racing->batch.inputs);
    return source->fill(racing->environment, source, (struct draw){racing->batch.size, index, 1},
                        &racing->batch.inputs, error);
}

/* The batch stands out, so one of its halves does, and so on down to one input. */
static bool bisect(struct racing *racing, struct seat *seat, struct seat *partner, struct error *error)
{
    struct batch *const batch = &racing->batch;
    size_t count = batch->inputs.count;
    const struct buffer *suspects = keep_blocks(racing->environment->arena, batch->inputs.blocks, count);
    bool done = true;
    /* The first try is of them all, since most batches stand out only by chance. */
    for (size_t tried = count; done && count > 1; tried = count / 2) {
        bundle_clear(&batch->inputs);
        for (size_t index = 0; done && index < tried; index++)
            done = bundle_add(&batch->inputs, suspects[index].data, suspects[index].size, error);
        done = done && time_again(racing, seat, partner, error);
        if (!seat_is_live(seat) || !seat_is_live(partner))
            count = 0;
        else if (stands_out(racing, seat, partner))
            count = tried;
        else {
            count -= tried;
            suspects += tried;
        }
    }
    return done &&
           (count == 0 || (batch_hold(batch, suspects, error) && race_alone(racing, seat, partner, error)));
}

/* An input too rare to be met alone can still be slow enough to tell on a whole batch. */
static bool hunt_in_batches(struct racing *racing, struct seat *seat, struct seat *partner,
                            struct error *error)
{
    static const double solving_seconds = 20e-3;
    static const double making_seconds = 50e-3;
    const double most = fmin(
        MOST_INPUTS,
        solving_seconds /
            (entry_time(partner->entry).middle + fmax(0, partner->entry->metrics[METRIC_PREPARE])) * 1e9);
    for (size_t count = 4;
         (double)count <= fmin(most, making_seconds / racing->supply.seconds) && !racing->batch.repeated &&
         seat_is_live(seat) && seat_is_live(partner) && seat->entry->slow_input.ratio <= 0;
         count *= 4) {
        struct seat *pair[] = {seat, partner};
        if (!draw_batch(racing, count, error) || !time_batch(racing, pair, 2, error))
            return false;
        note_stints(racing, pair, 2);
        if (stands_out(racing, seat, partner) && !bisect(racing, seat, partner, error))
            return false;
    }
    return true;
}

bool hunt_slow_inputs(struct racing *racing, struct error *error)
{
    static const double spare_seconds = 0.1;
    const struct environment *const environment = racing->environment;
    const size_t given = racing->batch.source->count;
    struct seat **const pairs = NEW(environment->arena, struct seat *, 2 * racing->planned->race.entry_count);
    struct seat **const seats = NEW(environment->arena, struct seat *, racing->planned->race.entry_count);
    const double end = environment->now() + spare_seconds;
    /* A source that has so far made one input may still make another now and then. */
    const struct buffer *const usual =
        racing->supply.is_fixed ? keep_blocks(environment->arena, racing->batch.inputs.blocks, 1) : NULL;
    /* These inputs give no figure, so the pair's agreement will do. */
    const double patience = racing->judge.patience;
    racing->judge.patience = 0;
    for (size_t index = 0, paired; given != 1 && (paired = open_pairs(racing, pairs)) > 0; index++) {
        if (given > 0
                ? index == given
                : index == MOST_HUNTED || (index >= LEAST_INPUTS && (usual || environment->now() > end)))
            break;
        const size_t count = without_repeats(pairs, paired, seats);
        if (!next_input(racing, index, error))
            return false;
        if (usual && buffer_equal(usual, racing->batch.inputs.blocks))
            continue;
        if (!time_batch(racing, seats, count, error))
            return false;
        if (!racing->batch.repeated)
            note_stints(racing, seats, count);
        for (size_t pair = 0; pair < paired && racing->batch.inputs.count == 1; pair += 2)
            if (stands_out(racing, pairs[pair], pairs[pair + 1]) &&
                !race_alone(racing, pairs[pair], pairs[pair + 1], error))
                return false;
    }
    for (size_t pair = 0, paired = open_pairs(racing, pairs); pair < paired; pair += 2)
        if (!hunt_in_batches(racing, pairs[pair], pairs[pair + 1], error))
            return false;
    racing->judge.patience = patience;
    /* Given inputs are drawn only once, so what follows needs them all back. */
    return racing->batch.inputs.count >= given ||
           supply_first(&racing->supply, environment, &racing->batch, given, error);
}
