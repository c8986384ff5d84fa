/* Tries each entry on many seeded inputs, the smallest first. */
#include "bench/base/files.h"
#include "bench/base/hash.h"
#include "bench/cli/explain.h"
#include "bench/exec/rules.h"
#include "bench/judge/experts.h"

#include <math.h>

/* A program starts a process for each. */
enum { USUAL_CASES = 3000, PROGRAM_CASES = 100, USUAL_BATCH = 128, PROGRAM_BATCH = 4 };

static const double program_seconds = 10;

struct tally {
    size_t right;
    size_t agreed; /* of those, by another design's word and not the reference's */
    size_t unconfirmed;
    const char *doubt; /* why those are */
    size_t inputs;
    size_t largest;       /* size that it has answered */
    const char *declined; /* why, if it has declined any */
};

enum { BUCKETS = 1024 };

struct hashes {
    size_t count;
    uint64_t *items;
};

struct verifying {
    struct cli *cli;
    struct lineup *lineup;
    struct explanations explanations;
    struct seat *seats;
    struct tally *tallies;
    struct batch batch;
    struct judge judge;
    bool fills_time; /* programs go on past their least number of cases */
    size_t drawn;
    struct hashes seen[BUCKETS]; /* of the inputs so far */
    double shared_seconds;       /* on making inputs and judging answers */
    const char *unverified;      /* a user's entry of which no answer was confirmed; or NULL */
};

/* Never finishing is a fault too, except in a built-in on inputs that the user names. */
static bool has_failed(const struct verifying *verifying, const struct entry *entry)
{
    const struct choices *const choices = &verifying->cli->options.choices;
    return is_shipped(entry->code) && choices->sizes.count + choices->inputs.count > 0
               ? status_is_fault(entry->status)
               : !status_is_timed(entry->status);
}

static bool wants_more(const struct verifying *verifying, size_t index)
{
    const struct seat *const seat = &verifying->seats[index];
    const size_t inputs = verifying->tallies[index].inputs;
    return seat_is_live(seat) &&
           (!verifying->fills_time || inputs < PROGRAM_CASES ||
            (seat->entry->code->command ? seat->spent + verifying->shared_seconds < program_seconds
                                        : inputs < USUAL_CASES));
}

static bool anyone_wants_more(const struct verifying *verifying)
{
    bool any = false;
    for (size_t index = 0; index < verifying->lineup->count; index++)
        any |= wants_more(verifying, index);
    return any;
}

static bool take_outcome(struct verifying *verifying, struct seat *seat)
{
    struct tally *const tally = &verifying->tallies[seat - verifying->seats];
    if (seat->entry->status == STATUS_SKIPPED) {
        tally->declined = seat->entry->reason;
        seat->entry->status = STATUS_OK;
    } else if (seat_is_live(seat)) {
        const struct judge *const judge = &verifying->judge;
        const struct batch *const batch = &verifying->batch;
        *(judge->doubt ? &tally->unconfirmed : &tally->right) += batch->inputs.count;
        if (!judge->doubt && !batch->problem->problem->check && !has_answered(&judge->reference, batch))
            tally->agreed += batch->inputs.count;
        tally->doubt = judge->doubt ? judge->doubt : tally->doubt;
        if (batch->source->count == 0 && !batch->source->one_size && batch->size > tally->largest)
            tally->largest = batch->size;
    }
    const double began = verifying->cli->environment.now();
    const bool done = !has_failed(verifying, seat->entry) ||
                      explain_failure(verifying->cli, &verifying->batch, seat, &verifying->explanations);
    seat->spent += verifying->cli->environment.now() - began;
    return done;
}

static bool try_batch(struct verifying *verifying)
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
        done = count == 0 || judge_round(&verifying->judge, asked, count, TO_VERIFY, &verifying->cli->error);
        for (size_t index = 0; done && index < count; index++)
            done = take_outcome(verifying, asked[index]);
    }
    for (size_t index = 0; index < lineup->count; index++)
        verifying->tallies[index].inputs += batch->inputs.count;
    verifying->drawn += batch->inputs.count;
    return done;
}

/* `cases` inputs from each source, whose sizes rise on a log scale; for programs, more slowly at first. */
struct ramp {
    size_t cases;
    size_t first_size;
    size_t last_size;
    uint64_t first_index;
    bool only_judge_domain;
};

static size_t size_at(const struct verifying *verifying, const struct ramp *ramp, size_t step)
{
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
    const size_t most = smaller(ramp->cases, start + (lineup->has_programs ? PROGRAM_BATCH : USUAL_BATCH));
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

static double seats_seconds(const struct verifying *verifying)
{
    double seconds = 0;
    for (size_t index = 0; index < verifying->lineup->count; index++)
        seconds += verifying->seats[index].spent;
    return seconds;
}

static bool try_ramp(struct verifying *verifying, const struct ramp *ramp)
{
    const struct environment *const environment = &verifying->cli->environment;
    const struct lineup *const lineup = verifying->lineup;
    struct batch *const batch = &verifying->batch;
    struct error *const error = &verifying->cli->error;
    verifying->judge.reference_at_least = verifying->judge.reference_seconds = 0;
    for (size_t start = 0, end = 0; start < ramp->cases; start = end) {
        end = batch_end(verifying, ramp, start);
        batch->size = size_at(verifying, ramp, end - 1);
        for (batch->source = lineup->sources;
             batch->source < lineup->sources + lineup->source_count && anyone_wants_more(verifying);
             batch->source++) {
            const double began = environment->now() - seats_seconds(verifying);
            bundle_clear(&batch->inputs);
            for (size_t step = start; step < end; step++)
                if (!batch->source->fill(
                        environment, batch->source,
                        (struct draw){size_at(verifying, ramp, step), ramp->first_index + step, 1},
                        &batch->inputs, error))
                    return false;
            if (!check_sides_agree(environment, batch->source, batch->size, error) ||
                (ramp->only_judge_domain &&
                 !rules_keep_in_domain(environment, lineup->problem, &batch->inputs, error)) ||
                !bundle_filter(&batch->inputs, is_new, verifying, error) || !try_batch(verifying))
                return false;
            verifying->shared_seconds += environment->now() - seats_seconds(verifying) - began;
        }
    }
    return true;
}

static void keep_fitting_workloads(struct lineup *lineup, const struct choices *choices,
                                   bool only_judge_domain)
{
    size_t kept = 0;
    for (size_t index = 0; index < lineup->source_count; index++) {
        const struct workload *const workload =
            lineup->sources[index].workload ? lineup->sources[index].workload->workload : NULL;
        if (!workload ||
            ((!only_judge_domain || workload->judge_like || index == 0) &&
             (!workload->verify_only || choices->sizes.count == 0 || choices->workloads.count > 0)))
            lineup->sources[kept++] = lineup->sources[index];
    }
    lineup->source_count = kept;
}

/* Where no judge bounds the sizes, a fixed array or a narrow counter fails only on larger inputs than the
 * ramp's. They grow for as long as they are quick, up to those that `run` races. */
static bool try_larger(struct verifying *verifying)
{
    enum { GROWTH = 4, CASES = 2 };
    static const double quick_seconds = 0.5;
    const struct environment *const environment = &verifying->cli->environment;
    const struct problem *const problem = verifying->lineup->problem->problem;
    const size_t last = default_size(problem);
    for (size_t size = typical_size(problem); size < last;) {
        size = smaller(size * GROWTH, last);
        const double start = environment->now();
        if (!try_ramp(verifying, &(struct ramp){CASES, size, size}))
            return false;
        if (environment->now() - start > quick_seconds)
            break;
    }
    return true;
}

static bool try_generated(struct verifying *verifying)
{
    enum { MOST_BARREN_RAMPS = 20, NAMED_ITEMS = 1 << 17, NAMED_CASES = 256 };
    const struct choices *const choices = &verifying->cli->options.choices;
    struct lineup *const lineup = verifying->lineup;
    const struct problem *const problem = lineup->problem->problem;
    struct ramp ramp = {.first_size = 1,
                        .last_size = typical_size(problem),
                        .only_judge_domain = lineup->has_programs && problem->in_judge_domain &&
                                             choices->workloads.count + choices->sizes.count == 0};
    keep_fitting_workloads(lineup, choices, ramp.only_judge_domain);
    const size_t cases = or_else(choices->cases, lineup->has_programs ? PROGRAM_CASES : USUAL_CASES);
    const size_t each =
        (cases - 1) / (or_else(lineup->source_count, 1) * or_else(choices->sizes.count, 1)) + 1;
    bool done = true;
    for (size_t pass = 0, barren = 0; done && barren < MOST_BARREN_RAMPS && anyone_wants_more(verifying);
         pass++) {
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
        barren += verifying->drawn == drawn;
        verifying->fills_time = lineup->has_programs && choices->cases == 0;
        if (verifying->drawn > 0 && (!verifying->fills_time || verifying->drawn == drawn))
            break;
    }
    if (done && problem->judge_size == 0 && !lineup->has_programs && has_users_code(lineup->problem) &&
        choices->sizes.count + choices->cases == 0)
        done = try_larger(verifying);
    return done && (verifying->drawn > 0 ||
                    refuse(&verifying->cli->error,
                           "no input of %s could be tried; name a --workload or an --input", problem->name));
}

static bool try_given(struct verifying *verifying)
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

static void print_outcome(const struct verifying *verifying, const struct entry *entry,
                          const struct tally *tally)
{
    struct string outcome = string_new(verifying->cli->arena);
    if (entry->status != STATUS_OK)
        put_format(&outcome, "%s: %s", status_name(entry->status), entry->reason);
    else if (tally->right + tally->unconfirmed == 0)
        put(&outcome, "skipped: it accepted none of the inputs");
    else
        put_format(&outcome, "%s: %zu right answer%s", tally->right > 0 ? "ok" : "unconfirmed", tally->right,
                   tally->right == 1 ? "" : "s");
    if (tally->agreed > 0)
        put_format(&outcome, " (%zu by agreement, without the reference)", tally->agreed);
    if (tally->unconfirmed > 0)
        put_format(&outcome, ", and %zu unconfirmed (%s)", tally->unconfirmed, tally->doubt);
    if (entry->status == STATUS_OK && tally->largest > 0)
        put_format(&outcome, ", up to size %zu", tally->largest);
    if (tally->declined)
        put_format(&outcome, "; it was not tried on all: %s", tally->declined);
    say(stdout, "%-14s %-16s %s", verifying->lineup->problem->problem->name, entry->implementation,
        outcome.text);
}

static enum exit_status verify_problem(struct verifying *verifying, struct lineup *lineup)
{
    struct cli *const cli = verifying->cli;
    *verifying = (struct verifying){cli,
                                    lineup,
                                    verifying->explanations,
                                    NEW(cli->arena, struct seat, lineup->count),
                                    NEW(cli->arena, struct tally, lineup->count),
                                    {lineup->problem},
                                    .unverified = verifying->unverified};
    for (size_t index = 0; index < lineup->count; index++)
        verifying->seats[index] = seat_for(&cli->environment, &lineup->entries[index]);
    judge_open(&verifying->judge, &cli->environment, &verifying->batch);
    enum exit_status status =
        done_if(lineup->sources->count > 0 ? try_given(verifying) : try_generated(verifying));
    for (size_t index = 0; index < lineup->count; index++) {
        seat_close(&verifying->seats[index]);
        if (status == EXIT_REFUSED)
            continue;
        const struct entry *const entry = &lineup->entries[index];
        print_outcome(verifying, entry, &verifying->tallies[index]);
        if (has_failed(verifying, entry))
            status = EXIT_FOUND_FAULT;
        else if (!is_shipped(entry->code) && verifying->tallies[index].right == 0)
            verifying->unverified = entry->implementation;
    }
    fflush(stdout);
    judge_close(&verifying->judge);
    batch_close(&verifying->batch);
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
    struct verifying verifying = {cli, .explanations.folder = cli->options.out};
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
        return done_if(refuse(&cli->error, "%s is not verified: none of its answers was confirmed",
                              verifying.unverified));
    return worst;
}

const struct command verify_command = {
    .name = "verify",
    .operands = "[PROBLEM...]",
    .most_operands = SIZE_MAX,
    .summary = "Check implementations on thousands of seeded inputs, and shrink any that they fail on",
    .example = "cranebench verify --with mine.c",
    .options = "impl variant workload sizes set input cases seed with program input-as output-as tolerance "
               "timeout memory out tests generator reference checker checker-protocol",
    .run = verify,
};
