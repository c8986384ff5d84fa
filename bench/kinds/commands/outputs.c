#include "bench/kinds/commands/outputs.h"

#include "bench/base/files.h"
#include "bench/base/hash.h"
#include "bench/kinds/rules.h"
#include "bench/process/program.h"
#include "bench/process/stage.h"

#include <fcntl.h>
#include <inttypes.h>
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

/* Joins the --output-as files. False if the program wrote none of them. */
static bool read_output_files(const struct stage *stage, struct buffer *output)
{
    const char *path = NULL;
    bool found = false;
    for (size_t index = 0; stage && (path = stage_output(stage, index)); index++) {
        const int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
        if (file < 0)
            continue;
        found |= (!found || buffer_append(output, "\n", 1)) && read_whole_file(file, output);
        close(file);
    }
    return found;
}

static bool add_whole_output(const struct environment *environment, struct seat *seat,
                             const struct batch *batch, struct buffer *output, struct error *error)
{
    enum { KEPT_BYTES = 64 << 20 };
    struct arena *const arena = environment->arena;
    /* With --ignore-failure, a gate must still notice that one side fails where the other does not. */
    const int status = keeper_ending(environment->keeper)->code;
    if (status != 0 && environment->choices->gate.count > 0 && only_agrees(batch->problem)) {
        const char *const line = format(arena, "\n(exit-status-%d)\n", status);
        if (!buffer_append(output, line, strlen(line)))
            return refuse_memory(error);
    }
    if (output->size > seat->attempt.answer_bytes)
        seat->attempt.answer_bytes = output->size;
    if (output->size <= KEPT_BYTES || !only_agrees(batch->problem))
        return bundle_add(&seat->answers, output->data, output->size, error);
    const char *const digest = format(arena, "(%zu-bytes-with-hash-%016" PRIx64 ")", output->size,
                                      hash_bytes(output->data, output->size, 0));
    return bundle_add(&seat->answers, digest, strlen(digest), error);
}

/* Has the problem's own code look for the answers in the output. */
static bool find_answers(const struct environment *environment, struct seat *seat, struct batch *batch,
                         size_t index, const struct buffer *output, struct attempt *search,
                         struct error *error)
{
    /* One bundle serves every call, so that the worker need not attach to a new one for each. */
    static struct bundle text;
    struct order order = {job_about(JOB_FIND, batch->problem->problem->name, NULL), &batch->inputs, &text,
                          &seat->answers};
    order.job.first = index;
    order.job.variant = batch->variant;
    bundle_clear(&text);
    return bundle_add(&text, output->data, output->size, error) &&
           rules_ask(environment, batch->problem->origin, &order, search, error);
}

bool take_output(const struct environment *environment, struct seat *seat, struct batch *batch, size_t index,
                 bool keep_output, struct error *error)
{
    enum { SHOWN_BYTES = 8192 };
    struct arena *const arena = environment->arena;
    struct attempt *const attempt = &seat->attempt;
    struct attempt search = empty_attempt();
    struct buffer output = {0};
    const bool wrote_file = read_output_files(environment->stage, &output);
    bool done = wrote_file || program_output(environment, &output, error);
    attempt->metrics[METRIC_OUTPUT] += (double)output.size / attempt->calls;
    if (!batch->problem->same_output)
        remove_colour_codes(&output);
    if (done && attempt->status == STATUS_OK) {
        if (environment->choices->unchecked)
            for (size_t each = 0; done && each < batch_answers(batch); each++)
                done = bundle_add(&seat->answers, "", 0, error);
        else if (batch->problem->same_output)
            done = add_whole_output(environment, seat, batch, &output, error);
        else
            done = find_answers(environment, seat, batch, index, &output, &search, error);
    }
    if (search.status != STATUS_OK)
        attempt_fail(
            arena, attempt, STATUS_WRONG, "its answer cannot be read: %s%s", search.reason,
            environment->choices->output_as.count > 0 && !wrote_file ? "; it wrote no --output-as file" : "");
    if (keep_output || attempt->status != STATUS_OK) {
        attempt->output =
            format(arena, "%.*s", (int)smaller(output.size, SHOWN_BYTES), or_empty(output.data));
        attempt->errors = kept_errors(arena, environment->keeper);
    }
    buffer_free(&output);
    return done;
}
