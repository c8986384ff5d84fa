/* The reference decides, however slow it is. If it cannot finish, it decides on a smaller input on which the
 * parties differ too. Failing that, two built-in designs that agree decide; a user's entries never outvote
 * anyone. */
#include "bench/race/judge/dispute.h"

#include "bench/race/judge/answers.h"
#include "bench/race/judge/experts.h"

/* Each party has answered the batch, and they differ on one input of it. */
struct dispute {
    struct judge *judge;
    struct seats parties;
    const struct batch *batch;
    size_t input;
};

const char *differs_from_reference(const struct judge *judge)
{
    const struct problem *const problem = judge->batch->problem->problem;
    return problem->baseline_is_reference
               ? format(judge->environment->arena,
                        "its answer differs from that of %s, the first function in RACE", problem->baseline)
               : "its answer differs from the expected one";
}

static const struct buffer *answers_of(const struct dispute *dispute, const struct seat *party)
{
    return answers_to(dispute->batch, &party->answers, dispute->input);
}

static bool agrees_with(const struct dispute *dispute, const struct seat *party, const struct buffer *answers)
{
    struct error difference;
    return same_answers(dispute->judge, dispute->batch, dispute->input, answers_of(dispute, party), answers,
                        &difference);
}

/* The first party whose answers differ from this one's, or NULL. */
static const struct seat *opponent_of(const struct dispute *dispute, const struct seat *party)
{
    for (size_t index = 0; index < dispute->parties.count; index++)
        if (!agrees_with(dispute, party, answers_of(dispute, dispute->parties.items[index])))
            return dispute->parties.items[index];
    return NULL;
}

static void convict_others(const struct dispute *dispute, const struct buffer *right, const char *reason)
{
    for (size_t index = 0; index < dispute->parties.count; index++)
        if (!agrees_with(dispute, dispute->parties.items[index], right))
            convict(dispute->judge, dispute->parties.items[index], dispute->batch, dispute->input, right,
                    STATUS_WRONG, reason);
}

/* Sets `*answered` if the reference finishes that one input. */
static bool put_to_reference(const struct dispute *dispute, const char *reason, bool *answered,
                             struct error *error)
{
    const struct batch *const whole = dispute->batch;
    struct batch one = {whole->problem, whole->source, whole->variant, whole->size};
    const struct bundle *right = NULL;
    const bool done =
        batch_hold(&one, &whole->inputs.blocks[dispute->input], error) &&
        ask_reference(dispute->judge, &one, dispute->judge->environment->choices->timeout, &right, error);
    if (done && right)
        convict_others(dispute, right->blocks, reason);
    *answered = right != NULL;
    batch_close(&one);
    return done;
}

/* Sets `*input` to the first of the batch on which the copies differ; to SIZE_MAX if none, or if one fails.
 */
static bool find_difference(const struct dispute *dispute, struct expert *copies, struct batch *batch,
                            size_t *input, struct error *error)
{
    const struct environment *const environment = dispute->judge->environment;
    *input = SIZE_MAX;
    for (struct expert *copy = copies; copy < copies + dispute->parties.count; copy++) {
        const struct bundle *answers = NULL;
        if (!ask_expert(environment, copy, batch, environment->choices->timeout, &answers, error))
            return false;
        if (!answers) {
            *input = SIZE_MAX;
            return true;
        }
        *input = smaller(*input, first_difference(dispute->judge, batch, &copies->seat.answers, answers));
    }
    return true;
}

/* Copies of the parties solve the smaller inputs, since the parties' own answers are still needed. */
static bool try_smaller_inputs(const struct dispute *dispute, struct error *error)
{
    enum { MOST_INPUTS = 32, ITEMS = 1 << 16 };
    const struct environment *const environment = dispute->judge->environment;
    const size_t count = dispute->parties.count;
    const struct source source = generating_source(dispute->batch->source);
    struct batch batch = {dispute->batch->problem, &source, dispute->batch->variant};
    struct expert *const copies = NEW(environment->arena, struct expert, count);
    struct dispute small = {
        dispute->judge, {count, NEW(environment->arena, struct seat *, count)}, &batch, SIZE_MAX};
    for (size_t index = 0; index < count; index++) {
        expert_open(environment, &copies[index], dispute->parties.items[index]->entry->code);
        small.parties.items[index] = &copies[index].seat;
    }
    bool done = true;
    for (size_t size = 1; done && small.input == SIZE_MAX && size < dispute->batch->size && source.count == 0;
         size += size / 4 + 1) {
        const struct draw draw = {batch.size = size, 0, smaller(MOST_INPUTS, ITEMS / size + 1)};
        bundle_clear(&batch.inputs);
        done = source.fill(environment, &source, draw, &batch.inputs, error) &&
               find_difference(dispute, copies, &batch, &small.input, error);
    }
    if (done && small.input != SIZE_MAX)
        done = put_to_reference(&small,
                                format(environment->arena,
                                       "its answer differs from another's, and at size %zu, where the "
                                       "reference can finish, it is wrong",
                                       batch.size),
                                &(bool){false}, error);
    for (size_t index = 0; index < count; index++) {
        if (!seat_is_live(&copies[index].seat)) {
            dispute->parties.items[index]->evidence = copies[index].seat.evidence;
            seat_fail(dispute->parties.items[index], STATUS_WRONG, copies[index].entry.reason);
        }
        seat_close(&copies[index].seat);
    }
    batch_close(&batch);
    return done;
}

static void put_to_built_ins(const struct dispute *dispute)
{
    const struct seat *first = NULL;
    bool confirmed = false;
    for (size_t index = 0; index < dispute->parties.count; index++) {
        const struct seat *const party = dispute->parties.items[index];
        if (seat_is_users(party))
            continue;
        first = first ? first : party;
        if (!agrees_with(dispute, party, answers_of(dispute, first)))
            return;
        confirmed |= confirm_each_other(dispute->judge, first->entry->code, party->entry->code);
    }
    if (confirmed)
        convict_others(dispute, answers_of(dispute, first),
                       "its answer is not the one that the built-ins agree on");
}

static void leave_undecided(const struct dispute *dispute)
{
    struct judge *const judge = dispute->judge;
    struct arena *const arena = judge->environment->arena;
    const struct listed_problem *const listed = dispute->batch->problem;
    const char *const advice =
        has_reference(judge)
            ? format(arena, "The reference could not finish within %g s to tell which is right",
                     judge->environment->choices->timeout)
        : listed->same_output ? "If both are valid, add --unchecked"
                              : "If both are valid, add a RACE_CHECK or --unchecked";
    for (size_t index = 0; index < dispute->parties.count; index++) {
        struct seat *const party = dispute->parties.items[index];
        /* Closeness is not transitive, so one may be close to all the others. */
        const struct seat *const opponent = opponent_of(dispute, party);
        convict(judge, party, dispute->batch, dispute->input, opponent ? answers_of(dispute, opponent) : NULL,
                STATUS_DISPUTED,
                opponent
                    ? format(arena, "its answer differs from that of %s", opponent->entry->implementation)
                    : "the answers differ");
        party->entry->reason = format(arena, "%s. %s", party->entry->reason, advice);
    }
}

/* Fails at least one party, unless the reference answers. Those on either side of its answer may then all be
 * within --tolerance of it, though not of each other. */
static bool settle(const struct dispute *dispute, bool *is_settled, struct error *error)
{
    if (!put_to_reference(dispute, differs_from_reference(dispute->judge), is_settled, error))
        return false;
    if (*is_settled)
        return true;
    if (has_reference(dispute->judge) && !dispute->judge->trusts_witness &&
        !try_smaller_inputs(dispute, error))
        return false;
    if (!first_seat_where(dispute->parties, seat_has_failed))
        put_to_built_ins(dispute);
    if (!first_seat_where(dispute->parties, seat_has_failed))
        leave_undecided(dispute);
    return true;
}

bool settle_disputes(struct judge *judge, struct seats *parties, struct error *error)
{
    struct arena *const arena = judge->environment->arena;
    struct dispute dispute = {judge, seats_where(arena, *parties, seat_is_live), judge->batch};
    for (; dispute.input < judge->batch->inputs.count; dispute.input++)
        for (bool is_settled = false;
             !is_settled && dispute.parties.count > 1 && opponent_of(&dispute, dispute.parties.items[0]);) {
            if (!settle(&dispute, &is_settled, error))
                return false;
            dispute.parties = seats_where(arena, dispute.parties, seat_is_live);
        }
    *parties = dispute.parties;
    return true;
}
