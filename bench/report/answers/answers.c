#include "bench/report/answers/answers.h"

/* The last applies to every contest. */
static const struct answer_kind *const kinds[] = {
    &why_answer,        &history_answer,  &settings_answer,   &sweep_answer,
    &allocators_answer, &partners_answer, &containers_answer, &fastest_answer,
};

enum { KINDS = sizeof kinds / sizeof(const struct answer_kind *) };

static const char *own_question(const struct contest *contest)
{
    size_t kind = 0;
    while (!kinds[kind]->applies(contest))
        kind++;
    return kinds[kind] == &fastest_answer && contest->rivals.count == 1 ? "How fast is it?"
                                                                        : kinds[kind]->question;
}

const char *question_of(struct contests contests)
{
    const char *const first = contests.count ? own_question(contests.items[0]) : fastest_answer.question;
    foreach (contest, contests)
        if (!same_text(own_question(contest), first))
            return fastest_answer.question;
    return first;
}

void add_part(struct document *document, const struct contest *contest, enum part part)
{
    for (size_t i = 0; i < KINDS; i++)
        if (kinds[i]->parts[part] && kinds[i]->applies(contest)) {
            kinds[i]->parts[part](document, contest);
            return;
        }
}

void add_overviews(struct document *document, struct contests contests)
{
    struct contests of_kind[KINDS] = {0};
    foreach (contest, contests) {
        size_t kind = 0;
        while (!kinds[kind]->overview || !kinds[kind]->applies(contest))
            kind++;
        APPEND(document->arena, of_kind[kind]) = contest;
    }
    for (size_t kind = KINDS; kind-- > 0;)
        if (of_kind[kind].count)
            kinds[kind]->overview(document, of_kind[kind]);
}
