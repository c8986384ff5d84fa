#include "bench/cli/verifying.h"

#include "bench/race/judge/experts.h"
#include "bench/race/trial.h"

static const double program_seconds = 10;

/* Never finishing is a fault too, except in a built-in on inputs that the user names, and at a size that a
 * race is about to try. */
bool has_failed(const struct verifying *verifying, const struct entry *entry)
{
    const bool may_be_slow =
        verifying->deadline > 0
            ? verifying->batch.size > verifying->must_finish_to
            : is_shipped(entry->code) && options_have(&verifying->cli->options, "sizes input");
    return may_be_slow ? status_is_fault(entry->status) : !status_is_timed(entry->status);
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
    struct tally *const tally = &verifying->tallies[seat - verifying->seats];
    if (seat->entry->status == STATUS_SKIPPED) {
        tally->declined = seat->entry->reason;
        seat->entry->status = STATUS_OK;
    } else if (seat_is_live(seat)) {
        const struct judge *const judge = &verifying->judge;
        const struct batch *const batch = &verifying->batch;
        *(judge->doubt ? &tally->unconfirmed : &tally->right) += batch->inputs.count;
        if (!judge->doubt && !has_checker(batch->problem) && !has_answered(&judge->reference, batch))
            tally->agreed += batch->inputs.count;
        verifying->solving_seconds += seat->attempt.seconds * (double)batch->inputs.count;
        tally->doubt = judge->doubt ? judge->doubt : tally->doubt;
        tally->errors = judge->doubt && *seat->attempt.errors ? seat->attempt.errors : tally->errors;
        if (batch->source->count == 0 && !batch->source->one_size && batch->size > tally->largest)
            tally->largest = batch->size;
    }
    const double began = verifying->cli->environment.now();
    tally->failed = has_failed(verifying, seat->entry);
    const bool done = !tally->failed || !verifying->explanations ||
                      explain_failure(verifying->cli, &verifying->batch, seat, verifying->explanations);
    seat->spent += verifying->cli->environment.now() - began;
    if (tally->failed && verifying->deadline > 0)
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
        verifying->tallies[index].inputs += batch->inputs.count;
    verifying->drawn += batch->inputs.count;
    return done;
}

struct verifying *verifying_open(struct cli *cli, struct lineup *lineup, enum scrutiny scrutiny,
                                 struct explanations *explanations)
{
    struct verifying *const verifying = NEW(cli->arena, struct verifying, 1);
    *verifying = (struct verifying){cli,
                                    lineup,
                                    explanations,
                                    NEW(cli->arena, struct seat, lineup->count),
                                    NEW(cli->arena, struct tally, lineup->count),
                                    {lineup->problem, .scrutiny = scrutiny},
                                    .batch_limit = lineup->has_programs ? PROGRAM_BATCH : USUAL_BATCH};
    for (size_t index = 0; index < lineup->count; index++)
        verifying->seats[index] = seat_for(&cli->environment, &lineup->entries[index]);
    judge_open(&verifying->judge, &cli->environment, &verifying->batch);
    return verifying;
}

void verifying_close(struct verifying *verifying)
{
    for (size_t index = 0; index < verifying->lineup->count; index++)
        seat_close(&verifying->seats[index]);
    judge_close(&verifying->judge);
    batch_close(&verifying->batch);
}
