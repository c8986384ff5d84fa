#include "bench/race/inquiry.h"

#include "bench/analyse/breakdown.h"
#include "bench/analyse/compare.h"
#include "bench/process/symbols.h"
#include "bench/race/inputs.h"
#include "bench/race/rounds.h"
#include "bench/race/simulation.h"

#include <math.h>

/* This many samples measure a share of the time to about a point. */
enum { SAMPLES = 8000, ROUNDS = 32, FEWEST_ROUNDS = 8 };

/* Each entry has a copy, whose process is sampled. Whatever befalls the copy leaves the entry's record alone.
 */
struct sampling_rounds {
    struct racing *racing;
    struct seats plain;
    struct seats sampled;
    enum sampling timer;
    double start;
    double *calls;
    struct profile_samples samples;
    struct address *addresses; /* one for each sample */
    size_t address_count;
    struct names files;
};

static bool blocks(const struct seat *seat)
{
    return seat->attempt.slept || !seat->attempt.knows_wait;
}

/* Also makes the copies anew, without their failures and their samples. */
static void use_timer(struct sampling_rounds *rounds, enum sampling timer)
{
    rounds->timer = timer;
    for (size_t side = 0; side < rounds->sampled.count; side++) {
        struct seat *const seat = rounds->sampled.items[side];
        *seat->entry = *rounds->plain.items[side]->entry;
        seat->sampling = timer;
        bundle_clear(&seat->sightings);
    }
}

static void keep_sightings(struct sampling_rounds *rounds, size_t side, struct bundle *sightings)
{
    struct arena *const arena = rounds->racing->arena;
    for (const struct buffer *block = sightings->blocks; block < sightings->blocks + sightings->count;
         block++) {
        const struct sighting *const sighting = block->data;
        size_t file = 0;
        while (file < rounds->files.count && !same_text(rounds->files.items[file], sighting->file))
            file++;
        if (file == rounds->files.count)
            names_add(arena, &rounds->files, format(arena, "%s", sighting->file));
        *PUSH(arena, rounds->addresses, rounds->address_count) =
            (struct address){rounds->files.items[file], sighting->address};
        *PUSH(arena, rounds->samples.items, rounds->samples.count) = (struct spent){
            side, rounds->samples.rounds, sighting->waiting ? "(waiting)" : NULL, "", 0, sighting->ns};
    }
    bundle_clear(sightings);
}

/* The quick timer would cut a sleep short, so it serves only until either side is seen to block. A user's
 * code first runs each batch unsampled, to show that. If it blocks only when sampled, the batch is sampled
 * again. */
static bool sample_batch(struct sampling_rounds *rounds, uint64_t turn, struct error *error)
{
    struct racing *const racing = rounds->racing;
    const bool may_block = first_seat_where(rounds->plain, seat_is_users);
    if (rounds->timer == SAMPLING_QUICK && may_block) {
        if (!time_batch(racing, rounds->plain, turn, error))
            return false;
        if (first_seat_where(rounds->plain, seat_has_failed))
            return true;
        if (first_seat_where(rounds->plain, blocks))
            use_timer(rounds, SAMPLING_SAFE);
    }
    if (!time_batch(racing, rounds->sampled, turn, error))
        return false;
    if (rounds->timer == SAMPLING_QUICK && (first_seat_where(rounds->sampled, seat_has_failed) ||
                                            (may_block && first_seat_where(rounds->sampled, blocks)))) {
        use_timer(rounds, SAMPLING_SAFE);
        if (!time_batch(racing, rounds->sampled, turn, error))
            return false;
    }
    const struct seat *const failed = first_seat_where(rounds->sampled, seat_has_failed);
    if (failed)
        return refuse(error, "%s failed while it was sampled: %s", failed->entry->implementation,
                      failed->entry->reason);
    for (size_t side = 0; side < rounds->sampled.count; side++)
        keep_sightings(rounds, side, &rounds->sampled.items[side]->sightings);
    rounds->calls[rounds->samples.rounds] += rounds->sampled.items[0]->attempt.calls;
    return true;
}

/* A race's batches are too short to hold many ticks of the timer. */
static void lengthen_batches(struct racing *racing, const struct seat *slowest)
{
    static const double batch_seconds = 2e-3;
    size_t *const calls = inputs_are_given(racing) ? &racing->batch.repeats : &racing->batch_size;
    const double cost = fmax(slowest->cost, racing->drawing_seconds + racing->judge.seconds);
    if (!racing->batch.lone)
        *calls = (size_t)fmin(MOST_CALLS, fmax((double)*calls, batch_seconds / cost));
}

/* The safe timer ticks so seldom that it gets longer. */
static double seconds_left(const struct sampling_rounds *rounds)
{
    const double stretch = rounds->timer == SAMPLING_SAFE ? 3 : 1;
    return rounds->start + stretch * rounds->racing->inquiry.seconds - race_seconds(rounds->racing);
}

/* As in the race, a round has new processes and new inputs. It ends when it has its share of the samples or
 * the time. */
static bool take_rounds(struct sampling_rounds *rounds, struct error *error)
{
    struct racing *const racing = rounds->racing;
    struct profile_samples *const samples = &rounds->samples;
    for (uint64_t turn = 0;
         samples->rounds < FEWEST_ROUNDS || (samples->rounds < ROUNDS && seconds_left(rounds) > 0);
         samples->rounds++) {
        const double round_end =
            race_seconds(racing) + seconds_left(rounds) / (double)(ROUNDS - samples->rounds);
        const size_t enough = samples->count + SAMPLES / ROUNDS;
        uint64_t first = first_index_of_round(racing->round_count + samples->rounds);
        restart_seats(rounds->plain);
        restart_seats(rounds->sampled);
        do {
            if (!draw_inputs(racing, first, racing->batch_size, error) ||
                !sample_batch(rounds, turn++, error))
                return false;
            if (first_seat_where(rounds->plain, seat_has_failed))
                return true;
            first += racing->batch_size;
        } while (samples->count < enough && race_seconds(racing) < round_end);
    }
    return true;
}

static bool name_samples(struct sampling_rounds *rounds, struct why *why, struct error *error)
{
    const struct environment *const environment = rounds->racing->environment;
    const struct place *const places =
        find_places(environment, rounds->addresses, rounds->address_count, error);
    double race_ns[2] = {0};
    if (!places)
        return false;
    for (size_t index = 0; index < rounds->samples.count; index++) {
        struct spent *const spent = &rounds->samples.items[index];
        if (!spent->function)
            *spent = (struct spent){spent->side,        spent->round,       places[index].function,
                                    places[index].file, places[index].line, spent->ns};
    }
    for (size_t side = 0; side < why->side_count; side++)
        race_ns[side] = entry_figure(rounds->plain.items[side]->entry, METRIC_TIME);
    break_down(environment->arena, &rounds->samples, race_ns, why);
    for (struct why_side *side = why->sides; side < why->sides + why->side_count; side++)
        for (struct why_line *line = side->lines; line < side->lines + side->line_count; line++)
            line->source = source_line(environment->arena, line->file, line->line);
    return true;
}

static bool sample(struct racing *racing, struct seats seats, struct why *why, struct error *error)
{
    double calls[ROUNDS] = {0};
    struct entry entries[2];
    struct seat copies[2];
    struct sampling_rounds rounds = {racing,
                                     seats,
                                     {seats.count, (struct seat *[]){&copies[0], &copies[1]}},
                                     .start = race_seconds(racing),
                                     .calls = calls,
                                     .samples.calls = calls};
    restart_seats(seats);
    for (size_t side = 0; side < seats.count; side++) {
        copies[side] = *seats.items[side];
        copies[side].entry = &entries[side];
        copies[side].answers = (struct bundle){0};
    }
    use_timer(&rounds, SAMPLING_QUICK);
    lengthen_batches(racing, seats.items[0]);
    bool done = take_rounds(&rounds, error);
    if (first_seat_where(seats, seat_has_failed))
        why->side_count = 0;
    else if (done && rounds.samples.count > 0)
        done = name_samples(&rounds, why, error);
    for (size_t side = 0; side < seats.count; side++) {
        done = done && (!racing->inquiry.counts || side >= why->side_count ||
                        simulate(racing, &copies[side], &why->sides[side], error));
        seat_close(&copies[side]);
    }
    return done;
}

/* The entries that the inquiry is about, the slower first; none unless they all have times. */
static struct seats choose_sides(const struct racing *racing)
{
    const struct headline_note *const pair = racing->inquiry.pair;
    struct seats sides = {0, NEW(racing->arena, struct seat *, 2)};
    for (struct seat *seat = racing->seats;
         seat < racing->seats + racing->race->entry_count && sides.count < 2; seat++) {
        const char *const name = seat->entry->implementation;
        if (entry_has_time(seat->entry) &&
            (!pair || same_text(name, pair->challenger) || same_text(name, pair->against)))
            sides.items[sides.count++] = seat;
    }
    if (sides.count < (pair ? 2 : racing->race->entry_count))
        return (struct seats){0};
    struct seat *const first = sides.items[0];
    if (sides.count == 2 && compare(METRIC_TIME, first->entry, sides.items[1]->entry).ratio.middle < 1) {
        sides.items[0] = sides.items[1];
        sides.items[1] = first;
    }
    return sides;
}

bool inquire(struct racing *racing, struct error *error)
{
    struct why *const why = &racing->race->why;
    const struct seats sides = racing->inquiry.seconds > 0 ? choose_sides(racing) : (struct seats){0};
    for (size_t side = 0; side < sides.count; side++)
        *PUSH(racing->arena, why->sides, why->side_count) = (struct why_side){
            sides.items[side]->entry->implementation, sides.items[side]->entry->allocator,
            .instructions = NOT_MEASURED, .mispredictions = NOT_MEASURED, .cache_misses = NOT_MEASURED};
    return sides.count == 0 || !same_text(racing->race->kind, KIND_IN_PROCESS) ||
           sample(racing, sides, why, error);
}
