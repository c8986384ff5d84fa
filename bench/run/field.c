#include "bench/run/field.h"

#include "bench/run/agreement.h"

#include <math.h>

struct jury {
    size_t count;
    struct vote votes[MOST_ENTRIES + MOST_IMPLEMENTATIONS];
    size_t most_solved;
};

static struct vote vote_of(const struct listed_problem *problem, const struct entrant *entrant,
                           const struct findings *findings)
{
    if (!entrant->listed)
        return (struct vote){entrant->name, false, findings};
    const struct implementation *const implementation = entrant->listed->implementation;
    return (struct vote){implementation->design ? implementation->design : implementation->name,
                         !entrant->listed->origin || problem->origin, findings};
}

static bool ask_reference(struct session *session, struct truth *truth, const struct terms *terms,
                          double *seconds, struct error *error)
{
    struct attempt attempt;
    const struct truth open = {.problem = truth->problem, .variant = truth->variant};
    if (!attempt_solve(session, &open, &(struct entrant){0}, terms, &attempt, error))
        return false;
    if (is_fault(attempt.status))
        return refuse(error, "the reference for %s failed: %s", truth->problem->problem->name,
                      attempt.reason);
    truth_adopt(truth, &attempt);
    *seconds =
        attempt.findings.solved > 0 ? attempt.findings.seconds / (double)attempt.findings.solved : INFINITY;
    return true;
}

static bool takes_part(const struct field *field, const struct listed_implementation *listed)
{
    for (size_t index = 0; index < field->count; index++)
        if (field->entrants[index].listed == listed &&
            !(field->could_witness[index] && field->attempts[index].status == STATUS_SKIPPED))
            return true;
    return false;
}

/* Asks implementations that are not in the field, the recommended one first. */
static bool call_witnesses(struct session *session, struct field *field, struct jury *jury,
                           struct terms terms, size_t size, struct error *error)
{
    static struct attempt statements[MOST_IMPLEMENTATIONS];
    struct truth *const truth = &field->truth;
    const struct listed_problem *const problem = truth->problem;
    const struct listed_implementation *const first = recommended_implementation(problem);
    terms.count = jury->most_solved;
    size_t called = 0;
    for (size_t step = 0; step < problem->implementation_count && truth->known < terms.count; step++) {
        const size_t index =
            ((size_t)(first - problem->implementations) + step) % problem->implementation_count;
        const struct entrant witness = {.listed = &problem->implementations[index]};
        if (takes_part(field, witness.listed) || !accepts_size(witness.listed->implementation, size))
            continue;
        if (called > 0 && truth->known > 0)
            break;
        struct attempt *const statement = &statements[called++];
        if (!attempt_solve(session, truth, &witness, &terms, statement, error))
            return false;
        jury->votes[jury->count++] = vote_of(problem, &witness, &statement->findings);
        truth_extend(truth, jury->votes, jury->count);
    }
    return true;
}

static bool jury_is_split(const struct jury *jury)
{
    const struct findings *first = NULL;
    for (size_t index = 0; index < jury->count; index++) {
        const struct findings *const findings = jury->votes[index].findings;
        if (findings->solved > 0 && first && findings->digests[0] != first->digests[0])
            return true;
        if (findings->solved > 0)
            first = findings;
    }
    return false;
}

static void pass_judgement(const struct truth *truth, bool split, struct attempt *attempt)
{
    struct findings *const findings = &attempt->findings;
    const size_t mismatch = truth_first_mismatch(truth, findings);
    if (mismatch < findings->solved) {
        attempt_fail(attempt, STATUS_WRONG, "its answer is not the one that others agree on");
        findings->solved = mismatch;
    } else if (truth->known == 0) {
        attempt_fail(attempt, STATUS_UNCONFIRMED, "%s",
                     split ? "the answers differ, and nothing could finish to settle which is right"
                           : "nothing of another design could finish to confirm its answer");
    } else if (truth->known < findings->solved) {
        findings->seconds *= (double)truth->known / (double)findings->solved;
        findings->solved = truth->known;
    }
}

static bool confirm(struct session *session, struct field *field, struct terms terms,
                    struct checking *checking, struct error *error)
{
    struct truth *const truth = &field->truth;
    struct jury jury = {0};
    for (size_t index = 0; index < field->count; index++) {
        const struct attempt *const attempt = &field->attempts[index];
        if (field->limits[index] == 0 || attempt->status != STATUS_OK)
            continue;
        jury.votes[jury.count++] = vote_of(truth->problem, &field->entrants[index], &attempt->findings);
        if (attempt->findings.solved > jury.most_solved)
            jury.most_solved = attempt->findings.solved;
    }
    truth_extend(truth, jury.votes, jury.count);
    if (!call_witnesses(session, field, &jury, terms, checking->size, error))
        return false;
    const bool split = jury_is_split(&jury);
    if (truth->known == 0 && jury.count > 0 && (checking->insist || split)) {
        terms = (struct terms){.count = 1, .timeout = session->choices->timeout};
        if (!ask_reference(session, truth, &terms, &checking->reference_seconds, error))
            return false;
    }
    for (size_t index = 0; index < field->count; index++)
        if (field->limits[index] > 0 && field->attempts[index].status == STATUS_OK)
            pass_judgement(truth, split, &field->attempts[index]);
    return true;
}

static bool try_entrant(struct session *session, struct field *field, size_t index, double seconds,
                        struct error *error)
{
    const double probation = field->probation[index];
    const bool on_probation = probation > 0 && probation < session->choices->timeout;
    const struct terms terms = {field->limits[index], seconds,
                                on_probation ? probation : session->choices->timeout, .hurry = true};
    struct attempt *const attempt = &field->attempts[index];
    if (!attempt_solve(session, &field->truth, &field->entrants[index], &terms, attempt, error))
        return false;
    if (on_probation && attempt->status == STATUS_TIMEOUT)
        attempt_fail(attempt, STATUS_SKIPPED, "one solve takes more than the profile's %.2g s", probation);
    return true;
}

bool field_check(struct session *session, struct field *field, struct checking *checking, struct error *error)
{
    struct truth *const truth = &field->truth;
    const bool has_checker = truth->problem->problem->check;
    const struct terms brief = {
        .count = session->pool.count, .seconds = checking->seconds, .timeout = checking->patience};
    truth->known = 0;
    checking->reference_seconds = 0;
    if (!has_checker && checking->ask_reference &&
        !ask_reference(session, truth, &brief, &checking->reference_seconds, error))
        return false;
    for (size_t index = 0; index < field->count; index++) {
        if (field->limits[index] > 0 && !try_entrant(session, field, index, checking->seconds, error))
            return false;
    }
    return has_checker || confirm(session, field, brief, checking, error);
}
