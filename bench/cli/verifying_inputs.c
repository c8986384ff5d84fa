/* The inputs of `verify`: seeded ones, the smallest first, or the user's. */
#include "bench/base/hash.h"
#include "bench/cli/verifying.h"
#include "bench/kinds/rules.h"

#include <math.h>

/* `cases` inputs from each source, whose sizes rise on a log scale; for programs, more slowly at first. */
struct ramp {
    size_t cases;
    size_t first_size;
    size_t last_size;
    uint64_t first_index;
    bool only_judge_domain;
    bool every_size; /* they rise by one instead */
};

static size_t size_at(const struct verifying *verifying, const struct ramp *ramp, size_t step)
{
    if (ramp->every_size)
        return ramp->first_size + step;
    const double share =
        pow((double)(step + 1) / (double)ramp->cases, verifying->lineup->has_programs ? 1.5 : 1);
    return (size_t)round((double)ramp->first_size *
                         pow((double)ramp->last_size / (double)ramp->first_size, share));
}

/* A batch ends where it would grow large, or reach a size that one of the entries does not accept. */
static size_t batch_end(const struct verifying *verifying, const struct ramp *ramp, size_t start)
{
    enum { MOST_ITEMS = 1 << 17 };
    const struct lineup *const lineup = verifying->lineup;
    const size_t most = smaller(ramp->cases, start + verifying->batch_limit);
    size_t end = start + 1;
    for (; end < most && (end + 1 - start) * size_at(verifying, ramp, end) <= MOST_ITEMS; end++)
        for (size_t index = 0; index < lineup->count; index++)
            if (accepts_size(lineup->entries[index].code, size_at(verifying, ramp, start)) !=
                accepts_size(lineup->entries[index].code, size_at(verifying, ramp, end)))
                return end;
    return end;
}

static bool is_new(void *context, size_t place __attribute__((unused)), const struct buffer *input)
{
    struct verifying *const verifying = context;
    const uint64_t hash = hash_bytes(input->data, input->size, 0);
    struct hashes *const bucket = &verifying->seen[hash % BUCKETS];
    for (size_t index = 0; index < bucket->count; index++)
        if (bucket->items[index] == hash)
            return false;
    *PUSH(verifying->cli->arena, bucket->items, bucket->count) = hash;
    return true;
}

/* A clock that stands still while the entries run. */
static double shared_clock(const struct verifying *verifying)
{
    double seconds = verifying->cli->environment.now();
    for (size_t index = 0; index < verifying->lineup->count; index++)
        seconds -= verifying->seats[index].spent;
    return seconds;
}

/* Under a deadline, batches are as large as stays quick, and a size that races will try may be cut short. */
static void keep_pace(struct verifying *verifying, double last_batch_seconds)
{
    static const double quick_seconds = 0.01;
    static const double patient_seconds = 0.25;
    const double timeout = verifying->cli->options.choices.timeout;
    verifying->batch_limit = last_batch_seconds < quick_seconds
                                 ? smaller(2 * verifying->batch_limit, USUAL_BATCH)
                                 : or_else(verifying->batch_limit / 2, 1);
    verifying->judge.routine_timeout = verifying->judge.last_resort_timeout = fmin(timeout, patient_seconds);
    for (size_t index = 0; index < verifying->lineup->count; index++)
        verifying->seats[index].timeout =
            verifying->batch.size > verifying->must_finish_to ? verifying->judge.routine_timeout : timeout;
}

static bool try_ramp(struct verifying *verifying, const struct ramp *ramp)
{
    const struct environment *const environment = &verifying->cli->environment;
    const struct lineup *const lineup = verifying->lineup;
    struct batch *const batch = &verifying->batch;
    struct error *const error = &verifying->cli->error;
    verifying->judge.reference_at_least = verifying->judge.reference_seconds = 0;
    double seconds = INFINITY;
    for (size_t start = 0, end = 0; start < ramp->cases; start = end) {
        end = batch_end(verifying, ramp, start);
        batch->size = size_at(verifying, ramp, end - 1);
        if (verifying->deadline > 0)
            keep_pace(verifying, seconds);
        const double batch_began = environment->now();
        for (batch->source = lineup->sources;
             batch->source < lineup->sources + lineup->source_count && anyone_wants_more(verifying);
             batch->source++) {
            const double began = shared_clock(verifying);
            bundle_clear(&batch->inputs);
            for (size_t step = start; step < end; step++)
                if (!batch->source->fill(
                        environment, batch->source,
                        (struct draw){size_at(verifying, ramp, step), ramp->first_index + step, 1},
                        &batch->inputs, error))
                    return false;
            verifying->generated += end - start;
            if (!check_sides_agree(environment, batch->source, batch->size, error) ||
                (ramp->only_judge_domain &&
                 !rules_keep_in_domain(environment, lineup->problem, &batch->inputs, error)) ||
                !bundle_filter(&batch->inputs, is_new, verifying, error) || !try_batch(verifying))
                return false;
            verifying->shared_seconds += shared_clock(verifying) - began;
        }
        seconds = environment->now() - batch_began;
    }
    return true;
}

static bool try_every_size(struct verifying *verifying, size_t largest)
{
    const size_t last = verifying->lineup->problem->problem->every_size_to;
    return last == 0 || try_ramp(verifying, &(struct ramp){smaller(last, largest) + 1, .every_size = true});
}

/* The first workload counts as like the judge's. */
static void keep_workloads(struct lineup *lineup, bool only_judge_like, bool only_raced)
{
    size_t kept = 0;
    for (size_t index = 0; index < lineup->source_count; index++) {
        const struct listed_workload *const listed = lineup->sources[index].workload;
        if (!listed || ((!only_judge_like || listed->workload->judge_like || index == 0) &&
                        !(only_raced && listed->workload->verify_only)))
            lineup->sources[kept++] = lineup->sources[index];
    }
    lineup->source_count = kept;
}

/* Where no judge bounds the sizes, a fixed array or a narrow counter fails only on larger inputs than the
 * ramp's. They grow for as long as they are quick, up to `last`. Each comes with the odd size below it. */
static bool try_larger(struct verifying *verifying, size_t last, double quick_seconds)
{
    enum { GROWTH = 4, CASES = 2 };
    const struct environment *const environment = &verifying->cli->environment;
    const struct problem *const problem = verifying->lineup->problem->problem;
    for (size_t size = typical_size(problem); size < last;) {
        size = smaller(size * GROWTH, last);
        const double start = environment->now();
        if (!try_ramp(verifying, &(struct ramp){CASES, size - 1, .every_size = true}))
            return false;
        if (environment->now() - start > quick_seconds)
            break;
    }
    return true;
}

bool try_generated(struct verifying *verifying)
{
    enum { MOST_EMPTY_PASSES = 20, NAMED_ITEMS = 1 << 17, NAMED_CASES = 256 };
    static const double quick_seconds = 0.5;
    const struct choices *const choices = &verifying->cli->options.choices;
    struct lineup *const lineup = verifying->lineup;
    const struct problem *const problem = lineup->problem->problem;
    struct ramp ramp = {.first_size = 1,
                        .last_size = typical_size(problem),
                        .only_judge_domain = lineup->has_programs && problem->in_judge_domain &&
                                             choices->workloads.count + choices->sizes.count == 0};
    keep_workloads(lineup, ramp.only_judge_domain, choices->sizes.count > 0 && choices->workloads.count == 0);
    const size_t cases = or_else(choices->cases, lineup->has_programs ? PROGRAM_CASES : USUAL_CASES);
    const size_t each =
        (cases - 1) / (or_else(lineup->source_count, 1) * or_else(choices->sizes.count, 1)) + 1;
    bool done =
        choices->sizes.count > 0 || cases <= problem->every_size_to || try_every_size(verifying, SIZE_MAX);
    /* One pass is enough, unless it finds no input in the judge's domain, or programs have time for more. */
    for (size_t pass = 0; done && anyone_wants_more(verifying); pass++) {
        const size_t drawn = verifying->drawn;
        for (size_t index = 0; done && index < or_else(choices->sizes.count, 1); index++) {
            ramp.cases = each;
            ramp.first_index = pass * each;
            if (choices->sizes.count > 0)
                ramp.first_size = ramp.last_size = choices->sizes.items[index];
            if (choices->sizes.count > 0 && choices->cases == 0 && !lineup->has_programs)
                ramp.cases = smaller(each, smaller(NAMED_CASES, NAMED_ITEMS / ramp.last_size + 1));
            done = try_ramp(verifying, &ramp);
        }
        verifying->fills_time = lineup->has_programs && choices->cases == 0;
        if (verifying->drawn == 0 ? pass + 1 == MOST_EMPTY_PASSES
                                  : !verifying->fills_time || verifying->drawn == drawn)
            break;
    }
    if (done && problem->judge_size == 0 && !lineup->has_programs && has_users_code(lineup->problem) &&
        choices->sizes.count + choices->cases == 0)
        done = try_larger(verifying, default_size(problem), quick_seconds);
    return done && (verifying->drawn > 0 ||
                    refuse(&verifying->cli->error,
                           "no input of %s could be tried; name a --workload or an --input", problem->name));
}

bool try_briefly(struct verifying *verifying, size_t largest)
{
    enum { CASES = 400, CASES_FOR_PROGRAMS = 24 };
    static const double quick_seconds = 0.03;
    const struct choices *const choices = &verifying->cli->options.choices;
    struct lineup *const lineup = verifying->lineup;
    const struct problem *const problem = lineup->problem->problem;
    struct ramp ramp = {.first_size = 1,
                        .last_size = smaller(typical_size(problem), or_else(largest, 1)),
                        .only_judge_domain = lineup->has_programs && problem->in_judge_domain};
    keep_workloads(lineup, ramp.only_judge_domain && choices->workloads.count == 0, false);
    const size_t sources = lineup->source_count;
    ramp.cases = (lineup->has_programs ? CASES_FOR_PROGRAMS : CASES) / or_else(sources, 1) + 1;
    /* What matters most comes first, in case the time runs out. */
    lineup->source_count = 1;
    const bool done = try_every_size(verifying, largest) &&
                      (problem->every_size_to == 0 || try_larger(verifying, largest, quick_seconds));
    lineup->source_count = sources;
    return done && try_ramp(verifying, &ramp);
}

bool try_given(struct verifying *verifying)
{
    const struct lineup *const lineup = verifying->lineup;
    struct batch *const batch = &verifying->batch;
    for (batch->source = lineup->sources; batch->source < lineup->sources + lineup->source_count;
         batch->source++)
        for (size_t index = 0; index < batch->source->count && anyone_wants_more(verifying); index++) {
            verifying->judge.reference_at_least = verifying->judge.reference_seconds = 0;
            batch->size = batch->source->size;
            bundle_clear(&batch->inputs);
            if (!batch->source->fill(&verifying->cli->environment, batch->source,
                                     (struct draw){batch->size, index, 1}, &batch->inputs,
                                     &verifying->cli->error) ||
                !try_batch(verifying))
                return false;
        }
    return true;
}
