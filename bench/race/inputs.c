#include "bench/race/inputs.h"

#include "bench/kinds/rules.h"
#include "bench/race/judge/answers.h"

#include <inttypes.h>
#include <math.h>

uint64_t first_index_of_round(size_t round)
{
    /* A workload may vary its shape with the index's last bits, so those differ from round to round too. */
    return (round + 1) * ROUND_INDEXES + round;
}

bool draw_inputs(struct racing *racing, uint64_t first, size_t count, struct error *error)
{
    const struct environment *const environment = racing->environment;
    struct batch *const batch = &racing->batch;
    const struct source *const source = batch->source;
    if (inputs_are_given(racing))
        return batch->inputs.count > 0 ||
               source->fill(environment, source, (struct draw){batch->size, 0, source->count}, &batch->inputs,
                            error);
    const double start = environment->now();
    bundle_clear(&batch->inputs);
    const bool done =
        source->fill(environment, source, (struct draw){batch->size, first, count}, &batch->inputs, error);
    racing->drawing_seconds = (environment->now() - start) / (double)count;
    return done;
}

/* The hash and the scores cover these, so their number depends on nothing but the size. */
static size_t first_input_count(const struct racing *racing)
{
    enum { ITEMS = 2048, FOR_PROCESSES = 2 };
    const size_t count = smaller(MOST_FIRST_INPUTS, ITEMS / or_else(racing->batch.size, 1) + 1);
    return racing->race->entries->runner->warms_up || racing->batch.problem->problem->score
               ? count
               : smaller(count, FOR_PROCESSES);
}

bool draw_first_inputs(struct racing *racing, struct error *error)
{
    const struct listed_problem *const listed = racing->batch.problem;
    const struct problem *const problem = listed->problem;
    struct race *const race = racing->race;
    struct bundle *const inputs = &racing->batch.inputs;
    if (!check_sides_agree(racing->environment, racing->batch.source, race->size, error) ||
        !draw_inputs(racing, 0, first_input_count(racing), error))
        return false;
    race->input_hash = format(racing->arena, "%016" PRIx64, hash_blocks(inputs, 0));
    race->scored_instances = problem->score ? inputs->count : 0;
    if (!problem->operations && !problem->describe && !problem->score_bound && !problem->score_limit)
        return true;
    struct order order = {job_about(JOB_FACTS, problem->name, NULL), inputs, .out = &racing->facts};
    order.job.recipe.size = race->size;
    if (!rules_ask(racing->environment, listed->origin, &order, NULL, error))
        return false;
    race->score_bound = order.reply.score_bound >= 0 ? order.reply.score_bound : NOT_MEASURED;
    race->score_limit = order.reply.score_limit;
    if (problem->operations)
        race->operations = fmax(1, (double)((const struct facts *)racing->facts.blocks->data)->operations);
    if (*order.reply.description)
        racing->input_form = format(racing->arena, "%s", order.reply.description);
    if (race->from_file && racing->input_form)
        race->note = format(racing->arena, "The file was read as %s.", racing->input_form);
    return true;
}
