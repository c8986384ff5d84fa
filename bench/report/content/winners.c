#include "bench/report/content/winners.h"

#include "bench/report/base/markup.h"
#include "bench/report/content/pairs.h"
#include "bench/report/content/tables.h"
#include "bench/stats/standings.h"

#include <stdlib.h>

bool is_first(const struct race *race, const struct entry *entry, enum measure measure)
{
    if (measure == BY_TIME)
        return race_is_first(race, entry);
    for (const struct entry *other = race->entries; other < race->entries + race->entry_count; other++)
        if (status_is_timed(other->status) && other->score >= 0 && other->score < entry->score)
            return false;
    return entry->score >= 0;
}

struct placings {
    size_t timed;
    size_t firsts;
    size_t shared;      /* of the firsts */
    size_t unconfirmed; /* of the firsts */
};

static struct placings placings_of(const struct contest *contest, const struct runner *runner,
                                   enum measure measure)
{
    struct placings placings = {0};
    for (size_t i = 0; i < contest->race_count; i++) {
        const struct race *const race = contest->races[i];
        const struct entry *const entry = timed_entry(race, runner);
        placings.timed += entry != NULL;
        if (!entry || !is_first(race, entry, measure))
            continue;
        bool shared = false;
        for (const struct entry *other = race->entries; other < race->entries + race->entry_count; other++)
            shared |= other != entry && status_is_timed(other->status) && is_first(race, other, measure);
        placings.firsts++;
        placings.shared += shared;
        placings.unconfirmed += entry->status == STATUS_UNCONFIRMED;
    }
    return placings;
}

/* The runners that are first most often, leaving out any that was ever wrong or crashed. */
struct leaders {
    size_t count;
    const char **names;
    size_t firsts;      /* of each */
    size_t unconfirmed; /* the most such first places that one of them has */
    bool shared;        /* any of their first places is */
    bool plain;         /* any of them is not tuned */
    size_t races;       /* in which anything was timed */
    size_t rivals;      /* the runners that have a time anywhere */
};

static struct leaders leaders_of(struct arena *arena, const struct contest *contest, enum measure measure)
{
    struct leaders leaders = {.names = NEW(arena, const char *, contest->runner_count)};
    for (size_t i = 0; i < contest->race_count; i++)
        leaders.races += race_fastest(contest->races[i]) != NULL;
    for (const struct runner *runner = contest->runners; runner < contest->runners + contest->runner_count;
         runner++) {
        const struct placings placings = placings_of(contest, runner, measure);
        leaders.rivals += placings.timed > 0;
        if (runner->faulty || !placings.firsts || placings.firsts < leaders.firsts)
            continue;
        if (placings.firsts > leaders.firsts)
            leaders = (struct leaders){0, leaders.names, placings.firsts, .races = leaders.races,
                                       .rivals = leaders.rivals};
        if (placings.unconfirmed > leaders.unconfirmed)
            leaders.unconfirmed = placings.unconfirmed;
        leaders.shared |= placings.shared > 0;
        leaders.plain |= !runner->note->tuned;
        const struct cell name = name_cell(arena, runner);
        leaders.names[leaders.count++] = cell_line(arena, &name);
    }
    return leaders;
}

static const char *either(struct arena *arena, const struct leaders *leaders)
{
    struct string names = string_new(arena);
    for (size_t i = 0; i < leaders->count; i++)
        put_item(&names, i + 1 < leaders->count ? ", " : " or ", leaders->names[i]);
    return names.text;
}

static const char *grounds(struct arena *arena, const struct leaders *leaders)
{
    if (leaders->races == 1)
        return format(arena, "%s%s", leaders->shared ? "tied for first place" : "it came first",
                      leaders->unconfirmed ? " (unconfirmed)" : "");
    return format(arena, "%s%s in %s%s", leaders->count > 1 ? "each " : "",
                  leaders->shared ? "first or tied" : "first",
                  share_of_races(arena, leaders->firsts, leaders->races),
                  leaders->unconfirmed ? format(arena, " (%zu unconfirmed)", leaders->unconfirmed) : "");
}

/* Why there is no advice to give, or NULL if there is. */
static const char *obstacle(struct arena *arena, const struct leaders *leaders)
{
    if (!leaders->races)
        return "nothing was timed";
    if (!leaders->count)
        return "every winner also gave a wrong answer or crashed";
    if (leaders->rivals == 1)
        return format(arena, "only %s was timed%s", leaders->names[0],
                      leaders->unconfirmed ? " (unconfirmed)" : "");
    return leaders->count == leaders->rivals ? "no clear winner" : NULL;
}

static bool wins_most(const struct leaders *leaders)
{
    return 2 * leaders->firsts > leaders->races;
}

const char *short_advice(struct arena *arena, const struct contest *contest)
{
    const struct leaders fastest = leaders_of(arena, contest, BY_TIME);
    const char *const none = obstacle(arena, &fastest);
    if (none)
        return none;
    return format(arena, "%s%s", wins_most(&fastest) ? "" : "it depends, most often ",
                  either(arena, &fastest));
}

const char *advice(struct arena *arena, const struct contest *contest)
{
    const struct leaders fastest = leaders_of(arena, contest, BY_TIME);
    const struct leaders best = leaders_of(arena, contest, BY_SCORE);
    const bool scored = has_scores(contest) && !obstacle(arena, &best);
    const char *const none = obstacle(arena, &fastest);
    struct string text = string_new(arena);
    if (none)
        put_format(&text, "%s.", scored ? format(arena, "For speed, %s", none) : capitalised(arena, none));
    else if (wins_most(&fastest))
        put_format(&text, "%s %s: %s.", scored ? "For speed, use" : "Use", either(arena, &fastest),
                   grounds(arena, &fastest));
    else
        put_format(&text, "The fastest depends on the input. Most often it is %s: %s.",
                   either(arena, &fastest), grounds(arena, &fastest));
    if (scored)
        put_format(&text, " For the fewest %s, %s: %s.", contest->problem->score, either(arena, &best),
                   grounds(arena, &best));
    return text.text;
}

/* The contest as if its tuned implementations had stayed away. */
static struct contest plain_part(struct arena *arena, const struct contest *contest)
{
    struct contest plain = *contest;
    plain.races = NEW(arena, const struct race *, contest->race_count);
    for (size_t i = 0; i < contest->race_count; i++) {
        const struct race *const whole = contest->races[i];
        struct race *const race = NEW(arena, struct race, 1);
        *race = *whole;
        race->entries = NEW(arena, struct entry, whole->entry_count);
        race->entry_count = 0;
        for (size_t j = 0; j < whole->entry_count; j++)
            if (!runner_of(contest, &whole->entries[j])->note->tuned)
                race->entries[race->entry_count++] = whole->entries[j];
        plain.races[i] = race;
    }
    return plain;
}

void add_plain_advice(struct document *document, const struct contest *contest)
{
    struct arena *const arena = document->arena;
    if (leaders_of(arena, contest, BY_TIME).plain)
        return;
    const struct contest plain = plain_part(arena, contest);
    const struct leaders leaders = leaders_of(arena, &plain, BY_TIME);
    if (!obstacle(arena, &leaders))
        add_text(document, BLOCK_ITEM, "Of the plain implementations, %s %s: %s.",
                 wins_most(&leaders) ? "use" : "the most often fastest is", either(arena, &leaders),
                 grounds(arena, &leaders));
}

/* What a map's key has to explain. */
struct legend {
    bool *winners; /* for each runner */
    bool shared;
    bool unconfirmed;
};

static struct cell winners_cell(struct arena *arena, const struct contest *contest, const struct race *race,
                                enum measure measure, struct legend *legend)
{
    struct string names = string_new(arena);
    for (size_t i = 0; i < contest->runner_count; i++) {
        const struct entry *const entry = timed_entry(race, &contest->runners[i]);
        if (!entry || !is_first(race, entry, measure))
            continue;
        legend->winners[i] = true;
        legend->shared |= names.length > 0;
        put_item(&names, " ", runner_name(arena, &contest->runners[i]));
        if (entry->status == STATUS_UNCONFIRMED) {
            legend->unconfirmed = true;
            put(&names, as_strong(arena, "?"));
        }
    }
    return (struct cell){names.length ? names.text : NULL};
}

static int compare_sizes(const void *first, const void *second)
{
    const size_t a = *(const size_t *)first;
    const size_t b = *(const size_t *)second;
    return (a > b) - (a < b);
}

/* The contest's distinct sizes, in order. */
static size_t *sizes_of(struct arena *arena, const struct contest *contest, size_t *count)
{
    size_t *const sizes = NEW(arena, size_t, contest->race_count);
    for (size_t i = 0; i < contest->race_count; i++)
        sizes[i] = contest->races[i]->size;
    qsort(sizes, contest->race_count, sizeof *sizes, compare_sizes);
    *count = 0;
    for (size_t i = 0; i < contest->race_count; i++)
        if (i == 0 || sizes[i] != sizes[i - 1])
            sizes[(*count)++] = sizes[i];
    return sizes;
}

static void add_key(struct document *document, const struct contest *contest, const struct legend *legend)
{
    struct arena *const arena = document->arena;
    struct string key = string_new(arena);
    const struct implementation_note *last = NULL;
    for (size_t i = 0; i < contest->runner_count; i++)
        if (legend->winners[i] && contest->runners[i].note != last) {
            last = contest->runners[i].note;
            put_item(&key, " ", as_name(arena, last->name, last->place));
        }
    put_item(&key, " · ", legend->shared ? "several in a cell share first place" : "");
    add_block(document, BLOCK_KEY, key.text);
    if (legend->unconfirmed)
        add_block(document, BLOCK_NOTE, "? marks an answer that nothing else could confirm.");
}

void add_winner_map(struct document *document, const struct contest *contest, enum measure measure)
{
    struct arena *const arena = document->arena;
    size_t size_count;
    const size_t *const sizes = sizes_of(arena, contest, &size_count);
    /* Files each have a size of their own, which would leave a grid empty but for its diagonal. */
    const bool grid = contest->race_count > contest->series_count;

    struct table *const map = table_new(arena, TABLE_MAP);
    table_column(arena, map, grid ? contest->problem->items : "", false);
    for (size_t i = 0; i < (grid ? size_count : 1); i++)
        table_column(arena, map, grid ? figure(arena, (double)sizes[i], UNIT_SIZE) : "first place", false);

    struct legend legend = {NEW(arena, bool, contest->runner_count)};
    for (size_t i = 0; i < contest->series_count; i++) {
        const struct series *const series = contest->series[i];
        struct cell *const row = table_row(arena, map);
        row[0] = (struct cell){series_name(arena, series),
                               grid ? NULL : size_name(arena, contest, series->races[0]->size)};
        size_t column = 0;
        for (size_t j = 0; j < series->race_count; j++) {
            while (grid && sizes[column] < series->races[j]->size)
                column++;
            row[1 + column] = winners_cell(arena, contest, series->races[j], measure, &legend);
        }
    }
    add_block(document, BLOCK_CAPTION,
              measure == BY_TIME ? "Fastest" : format(arena, "Fewest %s", contest->problem->score));
    add_table(document, map);
    add_key(document, contest, &legend);
}
