/* The reference decides, however slow it is. If it cannot finish, it decides on a smaller input on which the
 * parties differ too. Failing that, two built-in designs that agree decide; a user's entries never outvote
 * anyone.
 */
#include "bench/race/judge/dispute.h"

#include "bench/race/judge/experts.h"

struct dispute {
    struct judge *judge;
    struct seat *const *parties;
    size_t count;
    struct batch one;      /* the input in question */
    struct expert *copies; /* of the parties, with their answers to it */
    bool settled;
};

/* Takes each party's answers to one input of a batch into its copy. */
static bool single_out(struct dispute *dispute, const struct batch *batch, size_t input, bool from_copies,
                       struct error *error)
{
    const size_t each = batch_answers(batch);
    bool done = batch_hold(&dispute->one, &batch->inputs.blocks[input], error);
    dispute->one.size = batch->size;
    for (size_t party = 0; done && party < dispute->count; party++) {
        struct bundle *const kept = &dispute->copies[party].seat.answers;
        const struct bundle *const all = from_copies ? kept : &dispute->parties[party]->answers;
        const struct buffer *const answers =
            keep_blocks(dispute->judge->environment->arena, all->blocks + input * each, each);
        bundle_clear(kept);
        for (size_t index = 0; done && index < each; index++)
            done = bundle_add(kept, answers[index].data, answers[index].size, error);
    }
    return done;
}

/* Fails the parties whose answers differ from `right`. */
static void fail_others(struct dispute *dispute, const struct bundle *right, enum status status,
                        const char *reason)
{
    for (size_t party = 0; party < dispute->count; party++) {
        struct seat *const copy = &dispute->copies[party].seat;
        if (first_difference(dispute->judge, &dispute->one, &copy->answers, right) == SIZE_MAX ||
            !seat_is_live(dispute->parties[party]))
            continue;
        convict(dispute->judge, copy, &dispute->one, 0, right, status, reason);
        dispute->parties[party]->evidence = copy->evidence;
        seat_fail(dispute->parties[party], status, copy->entry->reason);
        dispute->settled = true;
    }
}

static bool put_to_reference(struct dispute *dispute, const char *reason, struct error *error)
{
    const struct bundle *right = NULL;
    if (!ask_reference(dispute->judge, &dispute->one, dispute->judge->environment->choices->timeout, &right,
                       error))
        return false;
    if (right)
        fail_others(dispute, right, STATUS_WRONG, reason);
    return true;
}

/* Answers on either side of the reference's may each be within --tolerance of it, though not of each other.
 * They take its answer, so that they agree from here on. */
static bool reconcile(struct dispute *dispute, size_t input, struct error *error)
{
    const struct bundle *const right = &dispute->judge->reference.seat.answers;
    if (dispute->settled || !has_answered(&dispute->judge->reference, &dispute->one))
        return true;
    bool done = dispute->settled = true;
    for (size_t party = 0; done && party < dispute->count; party++) {
        struct bundle *const answers = &dispute->parties[party]->answers;
        const size_t count = answers->count;
        const struct buffer *const own =
            keep_blocks(dispute->judge->environment->arena, answers->blocks, count);
        bundle_clear(answers);
        for (size_t index = 0; done && index < count; index++) {
            const struct buffer *const answer =
                index / right->count == input ? &right->blocks[index % right->count] : &own[index];
            done = bundle_add(answers, answer->data, answer->size, error);
        }
    }
    return done;
}

/* Sets `*input` to one of the batch on which the parties differ, if they all answer and there is one. */
static bool find_difference(struct dispute *dispute, struct batch *batch, size_t *input, struct error *error)
{
    const struct environment *const environment = dispute->judge->environment;
    *input = SIZE_MAX;
    for (size_t party = 0; party < dispute->count; party++) {
        const struct bundle *answers = NULL;
        if (!ask_expert(environment, &dispute->copies[party], batch, environment->choices->timeout, &answers,
                        error))
            return false;
        if (!answers) {
            *input = SIZE_MAX;
            return true;
        }
        *input =
            smaller(*input, first_difference(dispute->judge, batch, &dispute->copies->seat.answers, answers));
    }
    return true;
}

static bool try_smaller_inputs(struct dispute *dispute, struct error *error)
{
    enum { MOST_INPUTS = 32, ITEMS = 1 << 16 };
    const struct batch *const usual = dispute->judge->batch;
    const struct environment *const environment = dispute->judge->environment;
    struct source source = *usual->source;
    if (source.count > 0 && usual->problem->workload_count > 0)
        source = workload_source(usual->problem, usual->problem->workloads);
    struct batch batch = {usual->problem, &source, usual->variant};
    size_t input = SIZE_MAX;
    bool done = true;
    for (size_t size = 1;
         done && input == SIZE_MAX && size < usual->size && source.count == 0 && usual->problem->reference;
         size += size / 4 + 1) {
        batch.size = size;
        bundle_clear(&batch.inputs);
        done =
            source.fill(environment, &source, (struct draw){size, 0, smaller(MOST_INPUTS, ITEMS / size + 1)},
                        &batch.inputs, error) &&
            find_difference(dispute, &batch, &input, error);
    }
    if (done && input != SIZE_MAX)
        done = single_out(dispute, &batch, input, true, error) &&
               put_to_reference(dispute,
                                format(environment->arena,
                                       "its answer differs from another's, and at size %zu, where the "
                                       "reference can finish, it is not the right one",
                                       batch.size),
                                error);
    batch_close(&batch);
    return done;
}

static void put_to_built_ins(struct dispute *dispute)
{
    const struct expert *first = NULL;
    bool confirmed = false;
    for (const struct expert *each = dispute->copies; each < dispute->copies + dispute->count; each++) {
        if (!is_shipped(each->entry.code))
            continue;
        first = first ? first : each;
        if (first_difference(dispute->judge, &dispute->one, &first->seat.answers, &each->seat.answers) !=
            SIZE_MAX)
            return;
        confirmed |= confirm_each_other(dispute->one.problem, first->entry.code, each->entry.code);
    }
    if (confirmed)
        fail_others(dispute, &first->seat.answers, STATUS_WRONG,
                    "its answer is not the one that the built-ins agree on");
}

/* Each party is shown beside the first whose answer differs from its own. */
static void leave_undecided(struct dispute *dispute)
{
    const struct environment *const environment = dispute->judge->environment;
    const char *const why =
        dispute->one.problem->reference
            ? format(environment->arena, "The reference could not finish within %g s to tell which is right",
                     environment->choices->timeout)
        : dispute->one.problem->same_output ? "If both are valid, add --unchecked; or name a --reference"
                                            : "There is no reference to tell which is right";
    for (const struct expert *other = dispute->copies; other < dispute->copies + dispute->count; other++)
        fail_others(
            dispute, &other->seat.answers, STATUS_DISPUTED,
            format(environment->arena, "its answer differs from that of %s", other->entry.implementation));
    for (struct seat *const *party = dispute->parties; party < dispute->parties + dispute->count; party++)
        /* Closeness is not transitive, so one may be close to all the others. */
        seat_fail(*party, STATUS_DISPUTED,
                  format(environment->arena, "%s. %s",
                         seat_is_live(*party) ? "the answers differ" : (*party)->entry->reason, why));
}

bool settle_dispute(struct judge *judge, struct seat *const *parties, size_t count, size_t input,
                    struct error *error)
{
    const struct batch *const batch = judge->batch;
    struct dispute dispute = {judge,
                              parties,
                              count,
                              {batch->problem, batch->source, batch->variant},
                              NEW(judge->environment->arena, struct expert, count)};
    for (size_t party = 0; party < count; party++)
        expert_open(judge->environment, &dispute.copies[party], parties[party]->entry->code);
    const bool done = single_out(&dispute, batch, input, false, error) &&
                      put_to_reference(&dispute, NOT_THE_RIGHT_ANSWER, error) &&
                      reconcile(&dispute, input, error) &&
                      (dispute.settled || judge->hurried || try_smaller_inputs(&dispute, error)) &&
                      (dispute.settled || single_out(&dispute, batch, input, false, error));
    if (done && !dispute.settled)
        put_to_built_ins(&dispute);
    if (done && !dispute.settled)
        leave_undecided(&dispute);
    for (size_t party = 0; party < count; party++)
        seat_close(&dispute.copies[party].seat);
    batch_close(&dispute.one);
    return done;
}
