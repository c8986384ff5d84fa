#include "bench/race/trial.h"

#include "bench/process/spares.h"

static bool take_turn(struct judge *judge, struct seat *seat, enum purpose purpose, struct error *error)
{
    const struct environment *const environment = judge->environment;
    struct attempt *const attempt = &seat->attempt;
    const double start = environment->now();
    if (purpose == TO_TIME)
        spares_settle();
    if (!seat->entry->runner->solve(environment, seat, judge->batch, purpose, error))
        return false;
    if (attempt->status == STATUS_OK &&
        seat->answers.count != judge->batch->inputs.count * batch_answers(judge->batch))
        attempt_fail(environment->arena, attempt, STATUS_CRASHED, "it overwrote memory that is not its own");
    if (attempt->status != STATUS_OK)
        convict(judge, seat, judge->batch, attempt->failed_input, NULL, attempt->status, attempt->reason);
    else if (attempt->answer_bytes > seat->answer_bytes)
        seat->answer_bytes = attempt->answer_bytes;
    if (seat->short_lived)
        seat_restart(seat);
    seat->spent += environment->now() - start;
    return true;
}

/* All are ready before the first is timed, so that no start-up runs beside a sample. */
static bool start_all(struct judge *judge, struct seat *const *seats, size_t count, enum purpose purpose,
                      struct error *error)
{
    const struct environment *const environment = judge->environment;
    /* The reference starts beside the entries, where it is about to be asked. */
    struct seat *const reference = &judge->reference.seat;
    if (purpose == TO_VERIFY && judge->rule == rule_by_comparison && has_reference(judge) &&
        reference->entry->runner->start && judge->reference_seconds <= judge->credit &&
        !reference->entry->runner->start(environment, reference, TO_WITNESS, false, error))
        return false;
    /* The first pass starts them side by side, and the second waits for each. */
    for (int awaits = 0; awaits < 2; awaits++)
        for (struct seat *const *seat = seats; seat < seats + count; seat++)
            if (seat_is_live(*seat) && (*seat)->entry->runner->start &&
                !(*seat)->entry->runner->start(environment, *seat, purpose, awaits, error))
                return false;
    return true;
}

bool trial(struct judge *judge, struct seat *const *seats, size_t count, enum purpose purpose,
           struct error *error)
{
    const struct environment *const environment = judge->environment;
    if (!start_all(judge, seats, count, purpose, error))
        return false;
    for (size_t turn = 0; turn < count; turn++) {
        if (!seat_is_live(seats[turn]))
            continue;
        if ((purpose != TO_TIME &&
             !solve_ahead(environment, seats + turn, count - turn, judge->batch, purpose, error)) ||
            !take_turn(judge, seats[turn], purpose, error))
            return false;
    }
    judge->doubt = NULL;
    judge->seconds = 0;
    const struct seats answered =
        seats_where(environment->arena, (struct seats){count, (struct seat **)seats}, seat_is_live);
    return answered.count == 0 || judge->rule(judge, answered, error);
}
