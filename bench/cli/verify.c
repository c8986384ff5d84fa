/* Tries each implementation on many seeded instances, the smallest first. */
#include "bench/cli/cli.h"

#include "bench/base/files.h"
#include "bench/base/input.h"
#include "bench/cli/explain.h"
#include "bench/run/pool.h"
#include "bench/run/stage.h"

#include <math.h>

/* A program starts a process for each. */
enum { USUAL_CASES = 3000, PROGRAM_CASES = 100, USUAL_BATCH = 128, PROGRAM_BATCH = 16 };

struct record {
    size_t right;
    size_t unconfirmed;
    enum status status;
    char reason[REASON_BYTES];
};

struct verifying {
    struct cli *cli;
    const struct lineup *lineup;
    bool (*is_failure)(enum status status);
    struct record records[MOST_CONTESTANTS];
    struct field field;
    struct explanations explanations;
};

/* Up to the judge's size, never finishing is a fault too. On sizes that the user names it is only a finding.
 */
static bool is_untimed(enum status status)
{
    return !status_is_timed(status);
}

static size_t accepted_prefix(const struct entrant *entrant, const size_t *sizes, size_t count)
{
    size_t accepted = 0;
    while (accepted < count &&
           (!entrant->listed || accepts_size(entrant->listed->implementation, sizes[accepted])))
        accepted++;
    return accepted;
}

static void update_records(struct verifying *verifying)
{
    for (size_t index = 0; index < verifying->field.count; index++) {
        const struct attempt *const attempt = &verifying->field.attempts[index];
        struct record *const record = &verifying->records[index];
        if (verifying->field.limits[index] == 0)
            continue;
        if (attempt->status == STATUS_UNCONFIRMED) {
            record->unconfirmed += attempt->findings.solved;
            continue;
        }
        record->right += attempt->findings.solved;
        record->status = attempt->status;
        memcpy(record->reason, attempt->reason, sizeof record->reason);
    }
}

/* Sets who is asked that variant of the present pool, and returns whether anyone is. */
static bool choose_field(struct verifying *verifying, unsigned variant, const size_t *sizes)
{
    const struct lineup *const lineup = verifying->lineup;
    struct field *const field = &verifying->field;
    bool any = false;
    field->truth = (struct truth){.problem = lineup->problem, .variant = variant};
    field->count = lineup->count;
    for (size_t index = 0; index < lineup->count; index++) {
        const struct contestant *const contestant = &lineup->contestants[index];
        const bool asked =
            verifying->records[index].status == STATUS_OK && lineup_asks(lineup, contestant, variant);
        field->entrants[index] = contestant->entrant;
        field->limits[index] =
            asked ? accepted_prefix(&contestant->entrant, sizes, verifying->cli->session.pool.count) : 0;
        any |= field->limits[index] > 0;
    }
    return any;
}

/* `order` is NULL for a file, whose instance is given. */
static bool try_batch(struct verifying *verifying, const struct pool_order *order,
                      const struct buffer *instance)
{
    struct cli *const cli = verifying->cli;
    const struct listed_problem *const problem = verifying->lineup->problem;
    const size_t file_size = order ? 0 : instance_size(problem->problem, instance);
    const struct provenance provenance =
        order ? (struct provenance){order->workload, order->sizes, order->first_index}
              : (struct provenance){.sizes = &file_size};
    size_t explained = SIZE_MAX;
    for (unsigned variant = 0; variant <= ALL_VARIANTS; variant++) {
        /* An explanation overwrites the pool. */
        if (explained != verifying->explanations.count &&
            (order ? !pool_generate(&cli->session, problem, order, &cli->error)
                   : !pool_fill(&cli->session, instance, 1, &cli->error)))
            return false;
        explained = verifying->explanations.count;
        if (!choose_field(verifying, variant, provenance.sizes))
            continue;
        struct checking checking = {.seconds = INFINITY,
                                    .patience = 1,
                                    .size = order ? order->sizes[order->count - 1] : file_size,
                                    .ask_reference = true,
                                    .insist = true};
        if (!field_check(&cli->session, &verifying->field, &checking, &cli->error))
            return false;
        update_records(verifying);
        if (!explain_failures(cli, &verifying->field, verifying->is_failure, &provenance,
                              &verifying->explanations))
            return false;
    }
    return true;
}

static bool anyone_left(const struct verifying *verifying)
{
    for (size_t index = 0; index < verifying->lineup->count; index++)
        if (verifying->records[index].status == STATUS_OK)
            return true;
    return false;
}

/* Tries `cases` instances of each workload, with sizes that rise evenly on a log scale from `first` to
 * `last`. */
static bool try_ramp(struct verifying *verifying, const struct lineup *chosen, size_t cases, size_t first,
                     size_t last, bool only_judge_domain)
{
    const size_t batch = smaller(chosen->has_programs ? PROGRAM_BATCH : USUAL_BATCH,
                                 first == last ? pool_size_for(last) : SIZE_MAX);
    for (size_t start = 0; start < cases; start += batch) {
        struct pool_order order = {.count = smaller(batch, cases - start),
                                   .first_index = start,
                                   .only_judge_domain = only_judge_domain};
        for (size_t index = 0; index < order.count; index++) {
            const double share = (double)(start + index + 1) / (double)cases;
            order.sizes[index] = (size_t)round((double)first * pow((double)last / (double)first, share));
        }
        for (size_t index = 0; index < chosen->workload_count && anyone_left(verifying); index++) {
            order.workload = chosen->workloads[index];
            if (!try_batch(verifying, &order, NULL))
                return false;
        }
    }
    return true;
}

static bool try_workloads(struct verifying *verifying, struct lineup *lineup, const struct choices *choices)
{
    const struct problem *const problem = lineup->problem->problem;
    const bool in_domain = lineup->has_programs && problem->in_judge_domain &&
                           choices->workloads.count + choices->sizes.count == 0;
    size_t kept = 0;
    for (size_t index = 0; index < lineup->workload_count; index++) {
        const struct workload *const workload = lineup->workloads[index]->workload;
        if ((!in_domain || workload->judge_like || index == 0) &&
            (!workload->verify_only || choices->sizes.count == 0 || choices->workloads.count > 0))
            lineup->workloads[kept++] = lineup->workloads[index];
    }
    lineup->workload_count = kept;
    const size_t usual = lineup->has_programs ? PROGRAM_CASES : USUAL_CASES;
    const size_t ramps = (kept > 0 ? kept : 1) * (choices->sizes.count > 0 ? choices->sizes.count : 1);
    const size_t each = ((choices->cases > 0 ? choices->cases : usual) - 1) / ramps + 1;
    if (choices->sizes.count == 0)
        return try_ramp(verifying, lineup, each, 1, typical_size(problem), in_domain);
    for (size_t index = 0; index < choices->sizes.count; index++) {
        const size_t size = choices->sizes.items[index];
        if (!try_ramp(verifying, lineup, choices->cases > 0 ? each : smaller(each, pool_size_for(size)), size,
                      size, false))
            return false;
    }
    return true;
}

static bool try_files(struct verifying *verifying, const struct names *paths)
{
    struct buffer instance = {0};
    bool done = true;
    for (size_t index = 0; done && index < paths->count; index++)
        done = input_read_instance(paths->items[index], verifying->lineup->problem->problem, &instance,
                                   &verifying->cli->error) &&
               try_batch(verifying, NULL, &instance);
    buffer_free(&instance);
    return done;
}

/* Returns whether any failed. */
static bool print_records(const struct verifying *verifying)
{
    const struct lineup *const lineup = verifying->lineup;
    bool failed = false;
    for (size_t index = 0; index < lineup->count; index++) {
        const struct record *const record = &verifying->records[index];
        struct line outcome = {0};
        if (record->status != STATUS_OK)
            line_add(&outcome, "%s after %zu right answers: %s", status_name(record->status), record->right,
                     record->reason);
        else if (record->right + record->unconfirmed == 0)
            line_add(&outcome, "skipped: no instance had a size that it accepts");
        else
            line_add(&outcome, "%s: %zu right answer%s", record->right > 0 ? "ok" : "unconfirmed",
                     record->right, record->right == 1 ? "" : "s");
        if (record->unconfirmed > 0)
            line_add(&outcome, ", and %zu that nothing could confirm", record->unconfirmed);
        say(stdout, "%-10s %-16s %s", lineup->problem->problem->name, lineup->contestants[index].entrant.name,
            outcome.text);
        failed |= verifying->is_failure(record->status);
    }
    fflush(stdout);
    return failed;
}

static bool has_own_implementations(const struct catalogue *catalogue)
{
    for (size_t index = 0; index < catalogue->problem_count; index++) {
        const struct listed_problem *const problem = &catalogue->problems[index];
        if (problem->implementation_count > 0 &&
            problem->implementations[problem->implementation_count - 1].origin)
            return true;
    }
    return false;
}

static enum exit_status verify(struct cli *cli)
{
    static struct lineups lineups;
    static struct verifying verifying;
    struct choices *const choices = &cli->options.choices;
    if (!cli_start_session(cli, true))
        return EXIT_REFUSED;
    /* Someone who brings their own code wants to hear about that. */
    const bool own_only = choices->implementations.count == 0 &&
                          (choices->programs.count > 0 || has_own_implementations(&cli->catalogue));
    if (own_only)
        choices->implementations = (struct names){1, {"none"}};
    if (!lineups_choose(&cli->catalogue, choices, true, &lineups, &cli->error) ||
        !old_stage_build(&cli->session, &cli->error) ||
        (cli->options.out && !make_folders(cli->options.out, &cli->error)))
        return EXIT_REFUSED;
    verifying.cli = cli;
    verifying.is_failure = choices->sizes.count + choices->inputs.count > 0 ? is_fault : is_untimed;
    verifying.explanations.folder = cli->options.out;
    bool failed = false;
    for (size_t index = 0; index < lineups.count; index++) {
        verifying.lineup = &lineups.items[index];
        memset(verifying.records, 0, sizeof verifying.records);
        if (choices->inputs.count > 0 ? !try_files(&verifying, &choices->inputs)
                                      : !try_workloads(&verifying, &lineups.items[index], choices))
            return EXIT_REFUSED;
        failed |= print_records(&verifying);
    }
    return failed ? EXIT_FOUND_FAULT : EXIT_DONE;
}

const struct command verify_command = {
    .name = "verify",
    .operands = "[PROBLEM...]",
    .most_operands = MOST_NAMES,
    .summary = "Check implementations on thousands of seeded inputs, and shrink any that they fail on",
    .example = "cranebench verify --with mine.c",
    .options = "impl variant workload sizes set input cases seed with program input-as timeout memory out",
    .run = verify,
};
