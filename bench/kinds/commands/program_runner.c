/* Runs an entry as a whole process for each input: a user's program, or an implementation through `cranebench
 * solve`. */
#include "bench/kinds/commands/command.h"
#include "bench/kinds/commands/hooks.h"
#include "bench/kinds/commands/outputs.h"
#include "bench/kinds/rules.h"

#include <math.h>

static bool run_once(const struct environment *environment, struct seat *seat, struct batch *batch,
                     size_t index, enum purpose purpose, struct error *error)
{
    /* Honest answers can be far longer than their inputs. */
    enum { OUTPUT_PER_INPUT_BYTE = 64 };
    struct arena *const arena = environment->arena;
    const struct code *const code = seat->entry->code;
    const struct buffer *const text = &batch->texts.blocks[index];
    /* It is written afresh, since the last program may have changed it. */
    const char *const input = scratch_file(environment, "input.txt", text, error);
    if (!input)
        return false;
    const struct labels placeholders = input_labels(arena, batch->problem->problem, batch->variant, input);
    const struct invocation invocation = {
        code->command ? fill_command(arena, code->command, placeholders)
                      : implementation_command(arena, batch->problem, batch->variant, code),
        input,
        seat->timeout,
        .output_bytes = text->size * OUTPUT_PER_INPUT_BYTE +
                        (only_agrees(batch->problem) ? environment->memory_limit / 8 : 0),
        .staged = code->command != NULL,
        .watch_closely = purpose == TO_VERIFY && index == 0};
    seat->attempt.failed_input = index;
    if (!run_with_hooks(environment, code->command ? code->candidate : NULL, invocation, placeholders,
                        &seat->attempt, error))
        return false;
    const char *const left = keeper_ending(environment->keeper)->left_running;
    if (*left && purpose == TO_TIME && seat->attempt.status == STATUS_OK)
        attempt_fail(
            arena, &seat->attempt, STATUS_SKIPPED,
            "it leaves `%s` running, which its time would leave out; end it with `wait`, or start a server "
            "in --setup",
            left);
    return take_output(environment, seat, batch, index, purpose == TO_EXPLAIN, error);
}

static bool solve_each(const struct environment *environment, struct seat *seat, struct batch *batch,
                       enum purpose purpose, struct error *error)
{
    const struct ending *const ending = keeper_ending(environment->keeper);
    const size_t runs = batch->inputs.count * (purpose == TO_TIME ? or_else(batch->repeats, 1) : 1);
    const double count = (double)runs;
    struct attempt *const attempt = &seat->attempt;
    double *const metrics = attempt->metrics;
    *attempt = empty_attempt();
    attempt->calls = count;
    attempt->knows_wait = true;
    metrics[METRIC_OUTPUT] = metrics[METRIC_CPU] = metrics[METRIC_PAGE_FAULTS] = 0;
    bundle_clear(&seat->answers);
    for (size_t run = 0; run < runs && attempt->status == STATUS_OK; run++) {
        const size_t index = run % batch->inputs.count;
        if (index == 0)
            bundle_clear(&seat->answers);
        const void *const mark = arena_mark(environment->arena);
        if (!run_once(environment, seat, batch, index, purpose, error))
            return false;
        if (attempt->status == STATUS_OK && purpose != TO_EXPLAIN)
            arena_rewind(environment->arena, mark);
        const double seconds = own_seconds(ending->interval);
        attempt->seconds += seconds / count;
        attempt->wall_seconds += ending->interval.wall / count;
        attempt->knows_wait &= ending->interval.alone;
        if (seconds * 1e9 > metrics[METRIC_SLOWEST] && (batch->inputs.count > 1 || !batch->repeated)) {
            metrics[METRIC_SLOWEST] = seconds * 1e9;
            attempt->slowest_input = index;
        }
        attempt->parallel |= ending->threaded;
        metrics[METRIC_CPU] += ending->interval.processor * 1e9 / count;
        metrics[METRIC_PAGE_FAULTS] += (double)ending->page_faults / count;
        metrics[METRIC_RESIDENT] = fmax(metrics[METRIC_RESIDENT], (double)ending->resident_bytes);
    }
    attempt->cost = attempt->wall_seconds;
    attempt->first_seconds = attempt->seconds;
    if (attempt->status == STATUS_OK && purpose == TO_VERIFY)
        attempt->errors = kept_errors(environment->arena, environment->keeper);
    return true;
}

static bool solve(const struct environment *environment, struct seat *seat, struct batch *batch,
                  enum purpose purpose, struct error *error)
{
    /* An implementation is judged in a worker wherever it can be, so that its status is the one that it has
     * there. */
    const bool is_program = seat->entry->code->command;
    if (!is_program && purpose != TO_TIME)
        return worker_runner.solve(environment, seat, batch, purpose, error);
    seat_restart(seat);
    if (batch->texts_edition != batch->inputs.edition &&
        !rules_map(environment, batch->problem, JOB_WRITE, &batch->inputs, &batch->texts, error))
        return false;
    batch->texts_edition = batch->inputs.edition;
    if (!solve_each(environment, seat, batch, purpose, error))
        return false;
    const struct attempt as_process = seat->attempt;
    if (is_program || as_process.status == STATUS_OK || as_process.status == STATUS_TIMEOUT)
        return true;
    /* An implementation that failed as a process may give a clearer reason in a worker. */
    const bool done = worker_runner.solve(environment, seat, batch, TO_VERIFY, error);
    if (seat->attempt.status == STATUS_OK)
        seat->attempt = as_process;
    return done;
}

const struct runner program_runner = {solve, .kind = KIND_PROCESSES, .sample_seconds = 2e-3,
                                      .gate_sample_seconds = 2e-3};
