#include "bench/run/program.h"

#include "bench/run/command.h"
#include "bench/run/stage.h"

#include <unistd.h>

/* A control sequence is ESC [, parameters, and a final byte from '@' to '~'. */
static size_t remove_colour_codes(char *bytes, size_t size)
{
    size_t kept = 0;
    for (size_t at = 0; at < size; at++) {
        if (bytes[at] != '\x1B' || at + 1 == size || bytes[at + 1] != '[') {
            bytes[kept++] = bytes[at];
            continue;
        }
        for (at += 2; at < size && bytes[at] >= ' ' && bytes[at] < '@';)
            at++;
    }
    return kept;
}

bool program_output(const struct session *session, struct buffer *output, struct error *error)
{
    const int file = session->keeper.files[FILE_OUTPUT];
    const size_t size = (size_t)lseek(file, 0, SEEK_END);
    if (!buffer_reserve(output, size))
        return refuse_memory(error);
    for (size_t done = 0; done < size;) {
        const ssize_t count = pread(file, (char *)output->data + done, size - done, (off_t)done);
        if (count <= 0)
            return refuse_system(error, "cannot read a program's output");
        done += (size_t)count;
    }
    output->size = remove_colour_codes(output->data, size);
    return true;
}

/* The buffers that judging one output needs. */
struct reading {
    struct buffer output;
    struct buffer expected;
    struct buffer answer;
};

/* `expected` only tells the problem what to look for among banners and labels. The truth decides. */
static bool take_answer(const struct listed_problem *listed, const struct buffer *instance,
                        const struct task *task, struct text *output, struct reading *reading,
                        struct error *error)
{
    const struct problem *const problem = listed->problem;
    reading->answer.size = reading->expected.size = 0;
    if (!problem->find_answer)
        return problem->read_answer(output, task, &reading->answer, error);
    if (problem->check)
        return problem->find_answer(output, task, NULL, &reading->answer, error);
    const struct listed_implementation *const oracle = oracle_for(listed, instance);
    const enum outcome outcome = oracle ? implementation_solve(oracle->implementation, task->instance,
                                                               task->variant, &reading->expected)
                                        : problem->reference(task, &reading->expected);
    if (outcome != SOLVED)
        return refuse_memory(error);
    return problem->find_answer(output, task, &reading->expected, &reading->answer, error);
}

static bool judge_output(struct session *session, const struct truth *truth, size_t index, bool keep_answers,
                         struct reading *reading, struct attempt *attempt, struct error *error)
{
    const struct problem *const problem = truth->problem->problem;
    const struct variant_range variants = variant_range(problem, truth->variant);
    struct findings *const findings = &attempt->findings;
    struct text output = text_of(reading->output.data, reading->output.size);
    findings->digests[index] = 0;
    for (unsigned variant = variants.first; variant <= variants.last; variant++) {
        const struct task task = {.instance = session->pool.blocks[index].data, .variant = variant};
        const bool found =
            take_answer(truth->problem, &session->pool.blocks[index], &task, &output, reading, error);
        if (found && keep_answers &&
            !bundle_add(session->keeper.files[FILE_ANSWERS], &reading->answer, error))
            return false;
        if (!found ||
            (problem->check && !problem->check(&task, &reading->answer, &findings->scores[index], error))) {
            attempt_fail(attempt, STATUS_WRONG, "%s%s",
                         found ? "" : "no answer in its output: ", error->message);
            return error->kind != ERROR_MEMORY;
        }
        findings->digests[index] = block_digest(&reading->answer, findings->digests[index]);
    }
    if (!problem->check && index < truth->known && findings->digests[index] != truth->digests[index])
        attempt_fail(attempt, STATUS_WRONG, "its answer is not the right one");
    return true;
}

static bool launch_program(struct session *session, const struct truth *truth, const struct entrant *entrant,
                           const struct buffer *instance, double timeout, struct ending *ending,
                           struct error *error)
{
    /* Room for the longest honest answers, which can be far longer than their inputs. */
    enum { LEAST_OUTPUT_BYTES = 256 << 20, OUTPUT_PER_INPUT_BYTE = 64 };
    struct launch *const launch = keeper_prepare(&session->keeper, LAUNCH_PROGRAM);
    if (!stage_input(session, truth->problem->problem, instance, launch->input, error))
        return false;
    if (!write_command(&launch->command, truth, entrant, launch->input, error))
        return false;
    memcpy(launch->folder, session->stage, sizeof launch->folder);
    launch->core = session->core;
    launch->seconds = timeout;
    launch->resident_bytes = session->memory_limit;
    launch->output_bytes = LEAST_OUTPUT_BYTES + instance->size * OUTPUT_PER_INPUT_BYTE;
    if (!keeper_run(&session->keeper, ending, error))
        return false;
    /* The keeper looks only now and then, and a quick program may pass the limit between two looks. */
    if (ending->kind == ENDED_BY_EXIT && (uint64_t)ending->resident_bytes > session->memory_limit)
        ending->kind = ENDED_BY_MEMORY;
    return true;
}

bool program_run(struct session *session, const struct truth *truth, const struct entrant *entrant,
                 size_t index, const struct terms *terms, struct attempt *attempt, struct error *error)
{
    enum { SOLVE_REFUSED = 2 };
    const struct problem *const problem = truth->problem->problem;
    const struct buffer *const instance = &session->pool.blocks[index];
    struct ending ending;
    if (!launch_program(session, truth, entrant, instance, terms->timeout, &ending, error))
        return false;
    struct findings *const findings = &attempt->findings;
    findings->seconds += ending.seconds;
    findings->cpu_ns += ending.cpu_seconds * 1e9;
    findings->page_faults += (double)ending.page_faults;
    if (ending.resident_bytes > findings->resident_bytes)
        findings->resident_bytes = ending.resident_bytes;

    bool done = true;
    if (ending.kind == ENDED_BY_EXIT && ending.code == 0) {
        struct reading reading = {0};
        done = program_output(session, &reading.output, error) &&
               judge_output(session, truth, index, terms->keep_answers, &reading, attempt, error);
        buffer_free(&reading.output);
        buffer_free(&reading.expected);
        buffer_free(&reading.answer);
    } else {
        attempt_fail_by_ending(session, &ending, attempt);
        if (!entrant->command && !entrant->listed->origin && ending.kind == ENDED_BY_EXIT &&
            ending.code == SOLVE_REFUSED)
            attempt->status = STATUS_SKIPPED;
    }
    if (attempt->status != STATUS_OK && entrant->command && problem->in_judge_domain &&
        !problem->in_judge_domain(instance->data))
        attempt_fail(attempt, attempt->status, "%s; this input is outside the judge's domain (%s)",
                     attempt->reason, or_empty(problem->judge_domain));
    return done;
}
