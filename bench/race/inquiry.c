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

/* Each entry has a double, whose process is sampled. Whatever befalls the double leaves the entry's record
 * alone. */
struct sampling_rounds {
    struct racing *racing;
    struct seats plain;
    struct seats doubles;
    bool watches; /* each batch is first run plainly, to see whether the code blocks on it */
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

static const struct seat *first_where(struct seats seats, bool (*test)(const struct seat *seat))
{
    for (size_t index = 0; index < seats.count; index++)
        if (test(seats.items[index]))
            return seats.items[index];
    return NULL;
}

static bool has_failed(const struct seat *seat)
{
    return !seat_is_live(seat);
}

static bool is_users(const struct seat *seat)
{
    return !is_shipped(seat->entry->code);
}

static void use_timer(struct sampling_rounds *rounds, enum sampling sampling)
{
    rounds->watches = sampling == SAMPLING_QUICK && first_where(rounds->plain, is_users);
    for (size_t side = 0; side < rounds->doubles.count; side++) {
        struct seat *const seat = rounds->doubles.items[side];
        *seat->entry = *rounds->plain.items[side]->entry;
        seat->sampling = sampling;
        bundle_clear(&seat->sightings);
    }
}

static void keep_sightings(struct sampling_rounds *rounds, size_t side, struct bundle *sightings)
{
    struct arena *const arena = rounds->racing->environment->arena;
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

/* The quick timer would cut a sleep short, so it serves only until either side is seen to block. Code that
 * blocks by chance can escape the plain run; its batch is then thrown away, and sampled again. */
static bool sample_batch(struct sampling_rounds *rounds, uint64_t turn, struct error *error)
{
    struct racing *const racing = rounds->racing;
    if (rounds->watches && !time_batch(racing, rounds->plain, turn, error))
        return false;
    if (first_where(rounds->plain, has_failed))
        return true;
    if (rounds->watches && first_where(rounds->plain, blocks))
        use_timer(rounds, SAMPLING_SAFE);
    if (!time_batch(racing, rounds->doubles, turn, error))
        return false;
    if (rounds->doubles.items[0]->sampling == SAMPLING_QUICK &&
        (first_where(rounds->doubles, has_failed) ||
         (rounds->watches && first_where(rounds->doubles, blocks)))) {
        use_timer(rounds, SAMPLING_SAFE);
        if (!time_batch(racing, rounds->doubles, turn, error))
            return false;
    }
    const struct seat *const failed = first_where(rounds->doubles, has_failed);
    if (failed)
        return refuse(error, "%s failed while it was sampled: %s", failed->entry->implementation,
                      failed->entry->reason);
    for (size_t side = 0; side < rounds->doubles.count; side++)
        keep_sightings(rounds, side, &rounds->doubles.items[side]->sightings);
    rounds->calls[rounds->samples.rounds] += rounds->doubles.items[0]->attempt.calls;
    return true;
}

/* A race's batches are too short to hold many ticks of the timer. */
static void lengthen_batches(struct racing *racing, const struct seat *slowest)
{
    static const double batch_seconds = 2e-3;
    size_t *const calls = racing->batch.source->count > 0 ? &racing->batch.repeats : &racing->batch_size;
    const double cost = fmax(slowest->cost, racing->drawing_seconds + racing->judge.seconds);
    if (!racing->batch.lone)
        *calls = (size_t)fmin(MOST_CALLS, fmax((double)*calls, batch_seconds / cost));
}

/* The safe timer ticks so seldom that it gets longer. */
static double seconds_left(const struct sampling_rounds *rounds)
{
    const double stretch = rounds->doubles.items[0]->sampling == SAMPLING_SAFE ? 3 : 1;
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
        for (size_t side = 0; side < rounds->plain.count; side++) {
            seat_restart(rounds->plain.items[side]);
            seat_restart(rounds->doubles.items[side]);
        }
        do {
            if (!draw_inputs(racing, first, racing->batch_size, error) ||
                !sample_batch(rounds, turn++, error))
                return false;
            if (first_where(rounds->plain, has_failed))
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
    struct seat doubles[2];
    struct sampling_rounds rounds = {racing,
                                     seats,
                                     {seats.count, (struct seat *[]){&doubles[0], &doubles[1]}},
                                     .start = race_seconds(racing),
                                     .calls = calls,
                                     .samples.calls = calls};
    for (size_t side = 0; side < seats.count; side++) {
        seat_restart(seats.items[side]);
        doubles[side] = *seats.items[side];
        doubles[side].entry = &entries[side];
        doubles[side].answers = (struct bundle){0};
    }
    use_timer(&rounds, SAMPLING_QUICK);
    lengthen_batches(racing, seats.items[0]);
    bool done = take_rounds(&rounds, error);
    if (first_where(seats, has_failed))
        why->side_count = 0;
    else if (done && rounds.samples.count > 0)
        done = name_samples(&rounds, why, error);
    for (size_t side = 0; side < seats.count; side++) {
        done = done && (!racing->inquiry.counts || side >= why->side_count ||
                        simulate(racing, &doubles[side], &why->sides[side], error));
        seat_close(&doubles[side]);
    }
    return done;
}

bool inquire(struct racing *racing, struct error *error)
{
    const struct headline_note *const pair = racing->inquiry.pair;
    struct why *const why = &racing->planned->race.why;
    struct seat *chosen[2] = {0};
    size_t count = 0;
    for (struct seat *seat = racing->seats;
         seat < racing->seats + racing->planned->race.entry_count && count < 2; seat++) {
        const char *const name = seat->entry->implementation;
        if (entry_has_time(seat->entry) &&
            (!pair || same_text(name, pair->challenger) || same_text(name, pair->against)))
            chosen[count++] = seat;
    }
    if (racing->inquiry.seconds == 0 || count == 0 || count < (pair ? 2 : racing->planned->race.entry_count))
        return true;
    const bool swaps =
        count == 2 && compare(METRIC_TIME, chosen[0]->entry, chosen[1]->entry).ratio.middle < 1;
    const struct seats seats = {count, (struct seat *[]){chosen[swaps], chosen[count == 2 && !swaps]}};
    for (size_t side = 0; side < count; side++)
        *PUSH(racing->environment->arena, why->sides, why->side_count) = (struct why_side){
            seats.items[side]->entry->implementation, seats.items[side]->entry->allocator,
            .instructions = NOT_MEASURED, .mispredictions = NOT_MEASURED, .cache_misses = NOT_MEASURED};
    return !same_text(racing->planned->race.kind, KIND_IN_PROCESS) || sample(racing, seats, why, error);
}
