#include "bench/report/content/selection.h"

#include "bench/report/base/markup.h"

#include <string.h>

/* An implementation that was named twice is stored as NAME and NAME#2; NAME chooses both. */
static bool answers_to(const char *stored, const char *name)
{
    const size_t length = strlen(name);
    return strncmp(stored, name, length) == 0 && (!stored[length] || stored[length] == '#');
}

static bool is_chosen(const char *const *filter, const char *stored)
{
    for (const char *const *name = filter; name && *name; name++)
        if (answers_to(stored, *name))
            return true;
    return !filter;
}

/* The first few distinct names, for a message. */
struct choices {
    size_t count;
    const char *names[40];
};

static void offer(struct choices *choices, const char *name)
{
    for (size_t i = 0; i < choices->count; i++)
        if (strcmp(choices->names[i], name) == 0)
            return;
    if (choices->count < sizeof choices->names / sizeof *choices->names)
        choices->names[choices->count++] = name;
}

enum filtered { BY_WORKLOAD, BY_IMPLEMENTATION };

/* Implementations are looked for in the chosen workloads only. */
static bool find_name(const struct run *run, const struct report_options *options, enum filtered filtered,
                      const char *name, struct choices *choices)
{
    for (const struct race *race = run->races; race < run->races + run->race_count; race++) {
        if (race->kind == RACE_NOISE ||
            (filtered == BY_IMPLEMENTATION && !is_chosen(options->workloads, race->workload)))
            continue;
        for (size_t i = 0; i < race->entry_count; i++) {
            const char *const stored =
                filtered == BY_WORKLOAD ? race->workload : race->entries[i].implementation;
            if (answers_to(stored, name))
                return true;
            offer(choices, stored);
        }
    }
    return false;
}

static bool check_filter(struct arena *arena, const struct run *runs, size_t run_count,
                         const struct report_options *options, enum filtered filtered, struct error *error)
{
    const char *const *name = filtered == BY_WORKLOAD ? options->workloads : options->implementations;
    for (; name && *name; name++) {
        struct choices choices = {0};
        bool found = false;
        for (size_t i = 0; i < run_count && !found; i++)
            found = runs[i].race_count && find_name(&runs[i], options, filtered, *name, &choices);
        if (found)
            continue;
        struct string names = string_new(arena);
        for (size_t i = 0; i < choices.count; i++)
            put_item(&names, ", ", harmless(arena, choices.names[i]));
        return refuse(error, "no %s '%s' was raced%s; %s%s",
                      filtered == BY_WORKLOAD ? "workload" : "implementation", harmless(arena, *name),
                      filtered == BY_IMPLEMENTATION && options->workloads ? " on the chosen workloads" : "",
                      choices.count ? "choose from " : "there is no race to show", names.text);
    }
    return true;
}

static void clean(struct arena *arena, const char **const *fields, size_t count)
{
    for (size_t i = 0; i < count; i++)
        *fields[i] = harmless(arena, *fields[i]);
}

#define CLEAN(arena, ...)                                                                                    \
    clean(arena, (const char **const[]){__VA_ARGS__},                                                        \
          sizeof((const char **const[]){__VA_ARGS__}) / sizeof(const char **))

static void *copy_of(struct arena *arena, const void *array, size_t count, size_t size)
{
    void *const copy = arena_take(arena, count, size);
    return count ? memcpy(copy, array, count * size) : copy;
}

static void clean_problem(struct arena *arena, struct problem_note *note)
{
    CLEAN(arena, &note->name, &note->title, &note->summary, &note->item, &note->items, &note->score);
    struct headline_note *const pairs = copy_of(arena, note->headlines, note->headline_count, sizeof *pairs);
    for (size_t i = 0; i < note->headline_count; i++)
        CLEAN(arena, &pairs[i].challenger, &pairs[i].against);
    struct workload_note *const loads = copy_of(arena, note->workloads, note->workload_count, sizeof *loads);
    for (size_t i = 0; i < note->workload_count; i++)
        CLEAN(arena, &loads[i].name, &loads[i].shape, &loads[i].exposes);
    struct implementation_note *const ideas =
        copy_of(arena, note->implementations, note->implementation_count, sizeof *ideas);
    for (size_t i = 0; i < note->implementation_count; i++)
        CLEAN(arena, &ideas[i].name, &ideas[i].idea, &ideas[i].cost);
    note->headlines = pairs;
    note->workloads = loads;
    note->implementations = ideas;
}

static struct race narrowed(struct arena *arena, const struct race *stored, const char *const *filter)
{
    struct race race = *stored;
    CLEAN(arena, &race.problem, &race.variant, &race.workload, &race.baseline, &race.input_hash);
    race.entries = NEW(arena, struct entry, stored->entry_count);
    race.entry_count = 0;
    for (size_t i = 0; i < stored->entry_count; i++) {
        if (!is_chosen(filter, stored->entries[i].implementation))
            continue;
        struct entry *const entry = &race.entries[race.entry_count++];
        *entry = stored->entries[i];
        CLEAN(arena, &entry->implementation, &entry->allocator, &entry->reason, &entry->gated_against);
    }
    return race;
}

static struct run shown_part(struct arena *arena, const struct run *stored,
                             const struct report_options *options)
{
    struct run run = *stored;
    struct run_header *const header = &run.header;
    struct machine *const machine = &header->machine;
    struct build *const build = &header->build;
    CLEAN(arena, &header->started, &header->command, &header->profile, &machine->processor, &machine->system,
          &machine->isa, &machine->governor, &machine->power, &build->version, &build->commit,
          &build->compiler, &build->flags, &build->allocator_settings);
    header->warnings = copy_of(arena, header->warnings, header->warning_count, sizeof *header->warnings);
    for (size_t i = 0; i < header->warning_count; i++)
        CLEAN(arena, &header->warnings[i]);
    header->problems = copy_of(arena, header->problems, header->problem_count, sizeof *header->problems);
    for (size_t i = 0; i < header->problem_count; i++)
        clean_problem(arena, &header->problems[i]);

    run.races = NEW(arena, struct race, stored->race_count);
    run.race_count = 0;
    for (size_t i = 0; i < stored->race_count; i++) {
        const struct race *const race = &stored->races[i];
        const bool noise = race->kind == RACE_NOISE;
        if (!noise && !is_chosen(options->workloads, race->workload))
            continue;
        run.races[run.race_count] = narrowed(arena, race, noise ? NULL : options->implementations);
        run.race_count += run.races[run.race_count].entry_count > 0;
    }
    return run;
}

/* The last part of the folder's path. */
static const char *short_name(struct arena *arena, const char *folder)
{
    static const char file[] = "/results.jsonl";
    size_t end = strlen(folder);
    if (end > strlen(file) && strcmp(folder + end - strlen(file), file) == 0)
        end -= strlen(file);
    while (end > 1 && folder[end - 1] == '/')
        end--;
    const char *const slash = memrchr(folder, '/', end);
    const char *const start = slash && end > 1 ? slash + 1 : folder;
    return format(arena, "%.*s", (int)(folder + end - start), start);
}

static const char *label_of(struct arena *arena, const struct run *runs, size_t run_count, size_t index)
{
    const char *const name = short_name(arena, runs[index].folder);
    bool same_name = false;
    bool same_folder = false;
    for (size_t i = 0; i < run_count; i++) {
        same_name |= i != index && strcmp(short_name(arena, runs[i].folder), name) == 0;
        same_folder |= i != index && strcmp(runs[i].folder, runs[index].folder) == 0;
    }
    if (same_folder)
        return harmless(arena, format(arena, "%s (%zu)", name, index + 1));
    return harmless(arena, same_name ? runs[index].folder : name);
}

struct claim {
    const char *problem;
    const char *implementation;
    size_t place;
};

struct claims {
    size_t count;
    struct claim *all;
};

/* An implementation keeps the place that it had first. A new one gets its own, unless that is taken. */
static size_t claim_place(struct arena *arena, struct claims *claims, struct claim claim)
{
    bool taken = false;
    size_t vacant = 0;
    for (size_t i = 0; i < claims->count; i++) {
        const struct claim *const earlier = &claims->all[i];
        if (strcmp(earlier->problem, claim.problem) != 0)
            continue;
        if (strcmp(earlier->implementation, claim.implementation) == 0)
            return earlier->place;
        taken |= earlier->place == claim.place;
        if (earlier->place >= vacant)
            vacant = earlier->place + 1;
    }
    if (taken)
        claim.place = vacant;
    *PUSH(arena, claims->all, claims->count) = claim;
    return claim.place;
}

/* Runs of different builds may have had different implementations, and so give one different colours. */
static void agree_on_places(struct arena *arena, struct source *sources, size_t count)
{
    struct claims claims = {0};
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < sources[i].shown.header.problem_count; j++) {
            const struct problem_note *const problem = &sources[i].shown.header.problems[j];
            for (size_t k = 0; k < problem->implementation_count; k++) {
                struct implementation_note *const note = &problem->implementations[k];
                note->place =
                    claim_place(arena, &claims, (struct claim){problem->name, note->name, note->place});
            }
        }
}

const struct source *select_sources(struct arena *arena, const struct run *runs, size_t run_count,
                                    const struct report_options *options, struct error *error)
{
    if (!check_filter(arena, runs, run_count, options, BY_WORKLOAD, error) ||
        !check_filter(arena, runs, run_count, options, BY_IMPLEMENTATION, error))
        return NULL;
    struct source *const sources = NEW(arena, struct source, run_count);
    for (size_t i = 0; i < run_count; i++)
        sources[i] = (struct source){&runs[i], shown_part(arena, &runs[i], options),
                                     run_count > 1 ? label_of(arena, runs, run_count, i) : ""};
    agree_on_places(arena, sources, run_count);
    return sources;
}
