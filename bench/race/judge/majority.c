/* Judging without a reference, where one entry that answers otherwise must not stop the others. */
#include "bench/race/judge/answers.h"

static size_t first_input_apart(const struct judge *judge, const struct seat *seat, const struct seat *other)
{
    return first_difference(judge, judge->batch, &seat->answers, &other->answers);
}

/* The place of one whose answers more than half of the seats share; SIZE_MAX if there is none. This is Boyer
 * and Moore's vote. */
static size_t find_majority(const struct judge *judge, struct seats seats)
{
    size_t leader = 0;
    size_t lead = 0;
    size_t votes = 0;
    for (size_t index = 0; index < seats.count; index++) {
        leader = lead == 0 ? index : leader;
        lead = first_input_apart(judge, seats.items[index], seats.items[leader]) == SIZE_MAX ? lead + 1
                                                                                             : lead - 1;
    }
    for (size_t index = 0; index < seats.count; index++)
        votes += first_input_apart(judge, seats.items[index], seats.items[leader]) == SIZE_MAX;
    return 2 * votes > seats.count ? leader : SIZE_MAX;
}

bool rule_by_majority(struct judge *judge, struct seats seats, struct error *error)
{
    const size_t leader = find_majority(judge, seats);
    for (size_t index = 0; leader != SIZE_MAX && index < seats.count; index++) {
        const size_t input = first_input_apart(judge, seats.items[index], seats.items[leader]);
        if (input != SIZE_MAX)
            convict(judge, seats.items[index], judge->batch, input,
                    answers_to(judge->batch, &seats.items[leader]->answers, input), STATUS_DISPUTED,
                    "its answer differs from that of most others");
    }
    return rule_by_outputs(judge, seats_where(judge->environment->arena, seats, seat_is_live), error);
}

/* NULL if their outputs agree. */
static const char *difference_between(const struct judge *judge, const struct seat *seat,
                                      const struct seat *other)
{
    const struct batch *const batch = judge->batch;
    const size_t input = first_input_apart(judge, seat, other);
    struct error difference;
    if (input == SIZE_MAX)
        return NULL;
    same_answers(judge, batch, input, answers_to(batch, &seat->answers, input),
                 answers_to(batch, &other->answers, input), &difference);
    return format(judge->environment->arena, "the output of `%.60s` differs from that of `%.60s`: %s",
                  seat->entry->implementation, other->entry->implementation, difference.message);
}

static bool is_confirmed_so_far(const struct seat *seat)
{
    return seat->entry->status == STATUS_OK;
}

bool rule_by_remark(struct judge *judge, struct seats seats, struct error *error __attribute__((unused)))
{
    const struct seats parties = seats_where(judge->environment->arena, seats, is_confirmed_so_far);
    const size_t leader = find_majority(judge, parties);
    const char *remark_on_all = NULL;
    if (parties.count == 1 && entry_rounds(parties.items[0]->entry) == 0)
        remark_on_all = "there is no other output to compare it with";
    else if (!first_seat_where(seats, seat_has_answered))
        remark_on_all = "nothing was printed that could be compared";
    else if (leader == SIZE_MAX)
        remark_on_all = parties.count == 2 ? difference_between(judge, parties.items[1], parties.items[0])
                                           : "the outputs differ";
    for (size_t index = 0; index < parties.count; index++) {
        struct seat *const seat = parties.items[index];
        const char *const remark = remark_on_all || leader == SIZE_MAX
                                       ? remark_on_all
                                       : difference_between(judge, seat, parties.items[leader]);
        if (remark) {
            seat->entry->status = STATUS_UNCONFIRMED;
            seat->entry->reason = remark;
        }
    }
    return true;
}
