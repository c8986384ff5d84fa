#include "bench/report/content/answers.h"

/* The last applies to every contest. */
static const struct answer_kind *const kinds[] = {
    &why_answer,        &history_answer,  &settings_answer,   &sweep_answer,
    &allocators_answer, &partners_answer, &containers_answer, &fastest_answer,
};

enum { KINDS = sizeof kinds / sizeof(const struct answer_kind *) };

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
    for (size_t i = 0; i < contests.count; i++) {
        size_t kind = 0;
        while (!kinds[kind]->overview || !kinds[kind]->applies(contests.all[i]))
            kind++;
        *PUSH(document->arena, of_kind[kind].all, of_kind[kind].count) = contests.all[i];
    }
    for (size_t kind = KINDS; kind-- > 0;)
        if (of_kind[kind].count)
            kinds[kind]->overview(document, of_kind[kind]);
}
