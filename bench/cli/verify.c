/* Tries each entry on many inputs, and says what that showed. */
#include "bench/cli/verify.h"

#include "bench/base/files.h"
#include "bench/race/judge/experts.h"
#include "bench/race/trial.h"

static const double program_seconds = 10;

/* Never finishing is a fault too, except in a built-in on inputs that the user names, and at a size
 * that a race is about to try. */
static bool has_failed(const struct verifying *verifying, const struct entry *entry)
{
    const struct choices *const choices = &verifying->cli->options.choices;
    const bool may_be_slow =
        verifying->deadline > 0 ? verifying->batch.size > verifying->smallest_race
                                : is_shipped(entry->code) && choices->sizes.count + choices->inputs.count > 0;
    return may_be_slow ? status_is_fault(entry->status) : !status_is_timed(entry->status);
}

static bool wants_more(const struct verifying *verifying, size_t index)
{
    const struct seat *const seat = &verifying->seats[index];
    const size_t inputs = verifying->showings[index].inputs;
    return seat_is_live(seat) &&
           (!verifying->fills_time || inputs < PROGRAM_CASES ||
            (seat->entry->code->command ? seat->spent + verifying->shared_seconds < program_seconds
                                        : inputs < USUAL_CASES));
}

bool is_out_of_time(const struct verifying *verifying)
{
    enum { LEAST_INPUTS = 16 };
    static const double quick_seconds = 0.1;
    return verifying->deadline > 0 && verifying->cli->environment.now() > verifying->deadline &&
           (verifying->drawn >= LEAST_INPUTS || verifying->solving_seconds > quick_seconds);
}

bool anyone_wants_more(const struct verifying *verifying)
{
    bool any = false;
    for (size_t index = 0; index < verifying->lineup->count; index++)
        any |= wants_more(verifying, index);
    return any && !is_out_of_time(verifying);
}

static bool take_outcome(struct verifying *verifying, struct seat *seat)
{
    struct showing *const showing = &verifying->showings[seat - verifying->seats];
    if (seat->entry->status == STATUS_SKIPPED) {
        showing->declined = seat->entry->reason;
        seat->entry->status = STATUS_OK;
    } else if (seat_is_live(seat)) {
        const struct judge *const judge = &verifying->judge;
        const struct batch *const batch = &verifying->batch;
        *(judge->doubt ? &showing->unconfirmed : &showing->right) += batch->inputs.count;
        if (!judge->doubt && !has_checker(batch->problem) && !has_answered(&judge->reference, batch))
            showing->agreed += batch->inputs.count;
        verifying->solving_seconds += seat->attempt.seconds * (double)batch->inputs.count;
        showing->doubt = judge->doubt ? judge->doubt : showing->doubt;
        showing->errors = judge->doubt && *seat->attempt.errors ? seat->attempt.errors : showing->errors;
        if (batch->source->count == 0 && !batch->source->one_size && batch->size > showing->largest)
            showing->largest = batch->size;
    }
    const double began = verifying->cli->environment.now();
    showing->failed = has_failed(verifying, seat->entry);
    const bool done = !showing->failed || !verifying->explanations ||
                      explain_failure(verifying->cli, &verifying->batch, seat, verifying->explanations);
    seat->spent += verifying->cli->environment.now() - began;
    if (showing->failed && verifying->deadline > 0)
        verifying->deadline = verifying->cli->environment.now() + FIRST_CHECK_SECONDS;
    return done;
}

bool try_batch(struct verifying *verifying)
{
    const struct lineup *const lineup = verifying->lineup;
    struct batch *const batch = &verifying->batch;
    struct seat **const asked = NEW(verifying->cli->arena, struct seat *, lineup->count);
    bool done = true;
    for (batch->variant = 0; done && batch->variant <= ALL_VARIANTS && batch->inputs.count > 0;
         batch->variant++) {
        size_t count = 0;
        for (size_t index = 0; index < lineup->count; index++)
            if (wants_more(verifying, index) &&
                lineup_asks(lineup, &lineup->entries[index], batch->variant) &&
                accepts_size(lineup->entries[index].code, batch->size))
                asked[count++] = &verifying->seats[index];
        done = count == 0 || trial(&verifying->judge, asked, count, TO_VERIFY, &verifying->cli->error);
        for (size_t index = 0; done && index < count; index++)
            done = take_outcome(verifying, asked[index]);
    }
    for (size_t index = 0; index < lineup->count; index++)
        verifying->showings[index].inputs += batch->inputs.count;
    verifying->drawn += batch->inputs.count;
    return done;
}

static void print_outcome(const struct verifying *verifying, const struct entry *entry,
                          const struct showing *showing)
{
    struct string outcome = string_new(verifying->cli->arena);
    if (entry->status != STATUS_OK)
        put_format(&outcome, "%s: %s", status_name(entry->status), entry->reason);
    else if (showing->right + showing->unconfirmed == 0)
        put(&outcome, "skipped: it accepted none of the inputs");
    else
        put_format(&outcome, "%s: %zu right answer%s", showing->right > 0 ? "ok" : "unconfirmed",
                   showing->right, showing->right == 1 ? "" : "s");
    if (showing->agreed > 0)
        put_format(&outcome, " (%zu by agreement, without the reference)", showing->agreed);
    if (showing->unconfirmed > 0)
        put_format(&outcome, ", and %zu unconfirmed (%s)", showing->unconfirmed, showing->doubt);
    if (entry->status == STATUS_OK && showing->largest > 0)
        put_format(&outcome, ", up to size %zu", showing->largest);
    if (showing->errors)
        put_format(&outcome, "; its standard error ends with \"%s\"",
                   last_lines(outcome.arena, showing->errors));
    if (showing->declined)
        put_format(&outcome, "; it was not tried on all: %s", showing->declined);
    say(stdout, "%-14s %-16s %s", verifying->lineup->problem->problem->name, entry->implementation,
        outcome.text);
}

void verifying_open(struct verifying *verifying, struct cli *cli, struct lineup *lineup,
                    enum scrutiny scrutiny)
{
    *verifying = (struct verifying){cli,
                                    lineup,
                                    verifying->explanations,
                                    NEW(cli->arena, struct seat, lineup->count),
                                    NEW(cli->arena, struct showing, lineup->count),
                                    {lineup->problem, .scrutiny = scrutiny},
                                    .unverified = verifying->unverified,
                                    .batch_limit = lineup->has_programs ? PROGRAM_BATCH : USUAL_BATCH};
    for (size_t index = 0; index < lineup->count; index++)
        verifying->seats[index] = seat_for(&cli->environment, &lineup->entries[index]);
    judge_open(&verifying->judge, &cli->environment, &verifying->batch);
}

void verifying_close(struct verifying *verifying)
{
    for (size_t index = 0; index < verifying->lineup->count; index++)
        seat_close(&verifying->seats[index]);
    judge_close(&verifying->judge);
    batch_close(&verifying->batch);
}

static enum exit_status verify_problem(struct verifying *verifying, struct lineup *lineup)
{
    struct cli *const cli = verifying->cli;
    verifying_open(verifying, cli, lineup, SCRUTINY_LEAKS);
    enum exit_status status =
        done_if(lineup->sources->count > 0 ? try_given(verifying) : try_generated(verifying));
    verifying_close(verifying);
    for (size_t index = 0; status != EXIT_REFUSED && index < lineup->count; index++) {
        const struct entry *const entry = &lineup->entries[index];
        print_outcome(verifying, entry, &verifying->showings[index]);
        if (has_failed(verifying, entry))
            status = EXIT_FOUND_FAULT;
        else if (!is_shipped(entry->code) && verifying->showings[index].right == 0)
            verifying->unverified = format(
                cli->arena, "%s is not verified: none of its answers was confirmed", entry->implementation);
    }
    if (cli->options.choices.generator && verifying->drawn == 1 && verifying->generated > 1)
        verifying->unverified =
            format(cli->arena,
                   "the generator gave the same input %zu times, so only that one was checked; "
                   "seed it with {seed}",
                   verifying->generated);
    fflush(stdout);
    return status;
}

static bool brings_own_entries(const struct cli *cli)
{
    bool any = cli->options.choices.programs.count > 0;
    for (const struct listed_problem *each = cli->catalogue.problems;
         each < cli->catalogue.problems + cli->catalogue.problem_count; each++)
        any |= each->implementation_count > 0 &&
               !is_shipped(&each->implementations[each->implementation_count - 1]);
    return any;
}

static enum exit_status verify(struct cli *cli)
{
    struct verifying verifying = {cli, .explanations = &(struct explanations){.folder = cli->options.out}};
    struct choices *const choices = &cli->options.choices;
    struct lineups lineups;
    if (choices->inputs.count > 0 && options_have(&cli->options, "seed"))
        return done_if(refuse(&cli->error, "--seed changes nothing when verify is given --input"));
    if (!cli_load(cli, true))
        return EXIT_REFUSED;
    /* Someone who brings their own code wants to hear about that. */
    if (choices->implementations.count == 0 && brings_own_entries(cli))
        names_add(cli->arena, &choices->implementations, "none");
    if (!cli_lineups(cli, true, &lineups) ||
        (cli->options.out && !make_folders(cli->options.out, &cli->error)))
        return EXIT_REFUSED;
    enum exit_status worst = EXIT_DONE;
    for (size_t index = 0; index < lineups.count && worst != EXIT_REFUSED; index++) {
        const enum exit_status status = verify_problem(&verifying, &lineups.items[index]);
        worst = status > worst ? status : worst;
    }
    if (worst == EXIT_DONE && verifying.unverified)
        return done_if(refuse(&cli->error, "%s", verifying.unverified));
    return worst;
}

const struct command verify_command = {
    .name = "verify",
    .operands = "[PROBLEM...]",
    .most_operands = SIZE_MAX,
    .summary = "Check implementations on thousands of seeded inputs, and shrink any that they fail on",
    .example = "cranebench verify --with mine.c",
    .options = "impl variant workload sizes set input cases seed with program input-as output-as tolerance "
               "timeout memory out tests generator reference checker checker-protocol vary command-name "
               "setup prepare cleanup ignore-failure " REVISION_OPTIONS,
    .run = verify,
};
