/* Judging commands that have no reference, where one that prints something else must not stop the others. */
#include "bench/kinds/tests/words.h"
#include "bench/race/judge/judge.h"

static size_t first_input_apart(const struct judge *judge, const struct seat *seat, const struct seat *other)
{
    return seat == other ? SIZE_MAX : first_difference(judge, judge->batch, &seat->answers, &other->answers);
}

/* One whose output more than half of the seats share, or NULL. This is Boyer and Moore's vote. */
static const struct seat *find_majority(const struct judge *judge, struct seat *const *seats, size_t count)
{
    const struct seat *leader = NULL;
    size_t lead = 0;
    size_t votes = 0;
    for (size_t index = 0; index < count; index++) {
        leader = lead == 0 ? seats[index] : leader;
        lead = first_input_apart(judge, seats[index], leader) == SIZE_MAX ? lead + 1 : lead - 1;
    }
    for (size_t index = 0; index < count; index++)
        votes += first_input_apart(judge, seats[index], leader) == SIZE_MAX;
    return 2 * votes > count ? leader : NULL;
}

bool rule_by_majority(struct judge *judge, struct seat *const *seats, size_t count, struct error *error)
{
    struct arena *const arena = judge->environment->arena;
    const struct seat *const leader = find_majority(judge, seats, count);
    struct seat **const rest = NEW(arena, struct seat *, count);
    size_t kept = 0;
    for (size_t index = 0; index < count; index++) {
        const size_t input = leader ? first_input_apart(judge, seats[index], leader) : SIZE_MAX;
        if (input == SIZE_MAX)
            rest[kept++] = seats[index];
        else
            convict(judge, seats[index], judge->batch, input, &leader->answers, STATUS_DISPUTED,
                    "its answer differs from that of most others");
    }
    return rule_by_outputs(judge, rest, kept, error);
}

static void leave_unconfirmed(struct seat *seat, const char *reason)
{
    seat->entry->status = STATUS_UNCONFIRMED;
    seat->entry->reason = reason;
}

static const char *difference_between(const struct judge *judge, const struct seat *seat,
                                      const struct seat *other)
{
    const struct word_rules rules =
        rules_for(judge->batch->problem, judge->batch->inputs.blocks, judge->environment->choices->tolerance);
    struct error difference = {0};
    same_words(seat->answers.blocks, other->answers.blocks, &rules, &difference);
    return format(judge->environment->arena, "the output of `%.60s` differs from that of `%.60s`: %s",
                  seat->entry->implementation, other->entry->implementation, difference.message);
}

bool rule_by_remark(struct judge *judge, struct seat *const *seats, size_t count,
                    struct error *error __attribute__((unused)))
{
    struct seat **const parties = NEW(judge->environment->arena, struct seat *, count);
    size_t party_count = 0;
    bool silent = true;
    for (size_t index = 0; index < count; index++) {
        silent &= seats[index]->answer_bytes == 0;
        if (seats[index]->entry->status == STATUS_OK)
            parties[party_count++] = seats[index];
    }
    const struct seat *const leader = find_majority(judge, parties, party_count);
    const char *for_all = NULL;
    if (party_count == 1 && entry_rounds(parties[0]->entry) == 0)
        for_all = "there is no other output to compare it with";
    else if (silent)
        for_all = "nothing was printed that could be compared";
    for (size_t index = 1; !leader && !for_all && index < party_count; index++)
        if (first_input_apart(judge, parties[index], parties[0]) != SIZE_MAX)
            for_all = party_count > 2 ? "the outputs differ"
                                      : difference_between(judge, parties[index], parties[0]);
    for (size_t index = 0; index < party_count; index++)
        if (for_all)
            leave_unconfirmed(parties[index], for_all);
        else if (leader && first_input_apart(judge, parties[index], leader) != SIZE_MAX)
            leave_unconfirmed(parties[index], difference_between(judge, parties[index], leader));
    return true;
}
