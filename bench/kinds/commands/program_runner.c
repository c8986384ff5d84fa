/* Runs an entry as a whole process for each input: a user's program, or an implementation through `cranebench
 * solve`. */
#include "bench/base/files.h"
#include "bench/base/hash.h"
#include "bench/kinds/commands/command.h"
#include "bench/kinds/commands/hooks.h"
#include "bench/kinds/rules.h"
#include "bench/kinds/runner.h"
#include "bench/process/stage.h"

#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <unistd.h>

/* A control sequence is ESC [, parameters, and a final byte from '@' to '~'. */
static void remove_colour_codes(struct buffer *output)
{
    char *const bytes = output->data;
    size_t kept = 0;
    if (output->size == 0 || !memchr(bytes, '\x1B', output->size))
        return;
    for (size_t at = 0; at < output->size; at++) {
        if (bytes[at] != '\x1B' || at + 1 == output->size || bytes[at + 1] != '[') {
            bytes[kept++] = bytes[at];
            continue;
        }
        for (at += 2; at < output->size && bytes[at] >= ' ' && bytes[at] < '@';)
            at++;
    }
    output->size = kept;
}

/* Its --output-as files, or if it wrote none of them, its standard output. */
static bool read_output(const struct environment *environment, struct buffer *output, bool *found_file,
                        struct error *error)
{
    const char *path = NULL;
    for (size_t index = 0; environment->stage && (path = stage_output(environment->stage, index)); index++) {
        const int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
        if (file < 0)
            continue;
        *found_file |= (!*found_file || buffer_append(output, "\n", 1)) && read_whole_file(file, output);
        close(file);
    }
    return *found_file || program_output(environment, output, error);
}

/* Outputs that only have to agree with each other may be huge, since a hash can stand for them. */
static bool only_agrees(const struct listed_problem *problem)
{
    return problem->same_output && !problem->reference && !has_checker(problem);
}

static bool add_whole_output(const struct environment *environment, struct seat *seat,
                             const struct batch *batch, const struct buffer *output, struct error *error)
{
    enum { KEPT_BYTES = 64 << 20 };
    if (output->size > seat->attempt.answer_bytes)
        seat->attempt.answer_bytes = output->size;
    if (output->size <= KEPT_BYTES || !only_agrees(batch->problem))
        return bundle_add(&seat->answers, output->data, output->size, error);
    const char *const digest = format(environment->arena, "(%zu-bytes-with-hash-%016" PRIx64 ")",
                                      output->size, hash_bytes(output->data, output->size, 0));
    return bundle_add(&seat->answers, digest, strlen(digest), error);
}

static bool find_answers(const struct environment *environment, struct seat *seat, struct batch *batch,
                         size_t index, bool keep_output, struct error *error)
{
    enum { SHOWN_BYTES = 8192 };
    static struct bundle shared;
    struct attempt *const attempt = &seat->attempt;
    struct order order = {job_about(JOB_FIND, batch->problem->problem->name, NULL), &batch->inputs, &shared,
                          &seat->answers};
    order.job.first = index;
    order.job.variant = batch->variant;
    struct buffer output = {0};
    struct attempt search = empty_attempt();
    bool found_file = false;
    bundle_clear(&shared);
    bool done = read_output(environment, &output, &found_file, error);
    attempt->metrics[METRIC_OUTPUT] += (double)output.size / attempt->calls;
    if (!batch->problem->same_output)
        remove_colour_codes(&output);
    if (done && attempt->status == STATUS_OK && environment->choices->unchecked)
        for (size_t each = 0; done && each < batch_answers(batch); each++)
            done = bundle_add(&seat->answers, "", 0, error);
    else if (done && attempt->status == STATUS_OK && batch->problem->same_output)
        done = add_whole_output(environment, seat, batch, &output, error);
    else if (done && attempt->status == STATUS_OK)
        done = bundle_add(&shared, output.data, output.size, error) &&
               rules_ask(environment, batch->problem->origin, &order, &search, error);
    if (search.status != STATUS_OK)
        attempt_fail(
            environment->arena, attempt, STATUS_WRONG, "its answer cannot be read: %s%s", search.reason,
            environment->choices->output_as.count > 0 && !found_file ? "; it wrote no --output-as file" : "");
    if (keep_output || attempt->status != STATUS_OK) {
        attempt->output =
            format(environment->arena, "%.*s", (int)smaller(output.size, SHOWN_BYTES), or_empty(output.data));
        attempt->errors = kept_errors(environment->arena, environment->keeper);
    }
    buffer_free(&output);
    return done;
}

static bool run_once(const struct environment *environment, struct seat *seat, struct batch *batch,
                     size_t index, enum purpose purpose, struct error *error)
{
    /* Honest answers can be far longer than their inputs. */
    enum { OUTPUT_PER_INPUT_BYTE = 64 };
    const struct buffer *const text = &batch->texts.blocks[index];
    /* It is written afresh, since the last program may have changed it. */
    struct invocation invocation = {.input = scratch_file(environment, "input.txt", text, error),
                                    .timeout = seat->timeout,
                                    .output_bytes =
                                        text->size * OUTPUT_PER_INPUT_BYTE +
                                        (only_agrees(batch->problem) ? environment->memory_limit / 8 : 0),
                                    .staged = seat->entry->code->command,
                                    .watch_closely = purpose == TO_VERIFY && index == 0};
    if (!invocation.input)
        return false;
    invocation.command =
        command_for(environment->arena, batch->problem, batch->variant, seat->entry->code, invocation.input);
    seat->attempt.failed_input = index;
    if (!run_with_hooks(environment, invocation.staged ? seat->entry->code->candidate : NULL, invocation,
                        input_labels(environment->arena, batch->problem, batch->variant, invocation.input),
                        &seat->attempt, error))
        return false;
    const char *const left = environment->keeper->desk->ending.left_running;
    if (*left && purpose == TO_TIME && seat->attempt.status == STATUS_OK)
        attempt_fail(
            environment->arena, &seat->attempt, STATUS_SKIPPED,
            "it leaves `%s` running, which its time would leave out; end it with `wait`, or start a server "
            "in --setup",
            left);
    return find_answers(environment, seat, batch, index, purpose == TO_EXPLAIN, error);
}

static bool solve_each(const struct environment *environment, struct seat *seat, struct batch *batch,
                       enum purpose purpose, struct error *error)
{
    const struct ending *const ending = &environment->keeper->desk->ending;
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
        attempt->cost = attempt->wall_seconds += ending->interval.wall / count;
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
    const bool done = worker_runner.solve(environment, seat, batch, TO_VERIFY, error);
    if (seat->attempt.status == STATUS_OK)
        seat->attempt = as_process;
    return done;
}

const struct runner program_runner = {solve, .kind = KIND_PROCESSES, .sample_seconds = 2e-3,
                                      .gate_sample_seconds = 2e-3};
