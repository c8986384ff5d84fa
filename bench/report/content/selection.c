#include "bench/report/content/selection.h"

#include "bench/model/texts.h"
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

/* The workloads that were raced, or the implementations on the chosen workloads. */
static struct names raced_names(struct arena *arena, const struct run *runs, size_t run_count,
                                const struct report_options *options, bool workloads)
{
    struct names names = {0};
    for (const struct run *run = runs; run < runs + run_count; run++)
        for (const struct race *race = run->races; race != run->races + run->race_count; race++)
            for (size_t i = 0; !race->control && i < race->entry_count; i++)
                if (workloads || is_chosen(options->workloads, race->workload))
                    add_once(arena, &names, workloads ? race->workload : race->entries[i].implementation);
    return names;
}

static bool check_filter(struct arena *arena, const struct run *runs, size_t run_count,
                         const struct report_options *options, bool workloads, struct error *error)
{
    for (const char *const *name = workloads ? options->workloads : options->implementations; name && *name;
         name++) {
        const struct names raced = raced_names(arena, runs, run_count, options, workloads);
        bool found = false;
        for (size_t i = 0; i < raced.count; i++)
            found |= answers_to(raced.items[i], *name);
        if (!found)
            return refuse(error, "no %s '%s' was raced%s; %s%s", workloads ? "workload" : "implementation",
                          harmless(arena, *name),
                          !workloads && options->workloads ? " on the chosen workloads" : "",
                          raced.count ? "choose from " : "there is no race to show",
                          harmless(arena, names_joined(arena, &raced)));
    }
    return true;
}

static const char *printable(struct arena *arena, const char *text, bool has_lines)
{
    if (!has_lines)
        return harmless(arena, text);
    struct string out = string_new(arena);
    for (size_t length; *text; text += length + (text[length] != '\0')) {
        length = strcspn(text, "\n");
        put(&out, harmless(arena, format(arena, "%.*s", (int)length, text)));
        put(&out, text[length] && text[length + 1] ? "\n" : "");
    }
    return out.text;
}

/* The filters hold names as they were stored. */
static struct run shown_part(struct arena *arena, const struct selection *selection,
                             const struct report_options *options)
{
    struct run run = selection->whole;
    run.races = NEW(arena, struct race, run.race_count);
    run.race_count = 0;
    for (size_t i = 0; i < selection->whole.race_count; i++) {
        const struct race *const stored = &selection->stored->races[i];
        struct race race = selection->whole.races[i];
        race.entries = NEW(arena, struct entry, stored->entry_count);
        race.entry_count = 0;
        for (size_t j = 0; j < stored->entry_count; j++)
            if (is_chosen(options->workloads, stored->workload) &&
                is_chosen(options->implementations, stored->entries[j].implementation))
                race.entries[race.entry_count++] = selection->whole.races[i].entries[j];
        if (race.entry_count)
            run.races[run.race_count++] = race;
    }
    return run;
}

static const char *compilers_of(struct arena *arena, const struct run_header *header)
{
    struct names compilers = {0};
    for (size_t i = 0; i < header->problem_count; i++)
        for (size_t j = 0; j < header->problems[i].implementation_count; j++) {
            const struct implementation_note *const note = &header->problems[i].implementations[j];
            if (*note->compiler || note->built_in)
                add_once(arena, &compilers, *note->compiler ? note->compiler : header->build.compiler);
        }
    return compilers.count ? listed(arena, compilers, ", ")
                           : format(arena, "%s (for cranebench itself)", header->build.compiler);
}

/* The last part of the folder's path. */
static const char *short_name(struct arena *arena, const char *folder)
{
    static const char file[] = "/results.jsonl";
    size_t end = strlen(folder);
    if (end > strlen(file) && same_text(folder + end - strlen(file), file))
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
        same_name |= i != index && same_text(short_name(arena, runs[i].folder), name);
        same_folder |= i != index && same_text(runs[i].folder, runs[index].folder);
    }
    if (same_folder)
        return harmless(arena, format(arena, "%s (%zu)", name, index + 1));
    return harmless(arena, same_name ? runs[index].folder : name);
}

const struct selection *select_runs(struct arena *arena, const struct run *runs, size_t run_count,
                                    const struct report_options *options, struct error *error)
{
    if (!check_filter(arena, runs, run_count, options, true, error) ||
        !check_filter(arena, runs, run_count, options, false, error))
        return NULL;
    struct selection *const selections = NEW(arena, struct selection, run_count);
    for (size_t i = 0; i < run_count; i++) {
        struct selection *const selection = &selections[i];
        *selection = (struct selection){&runs[i], run_map_texts(arena, &runs[i], printable)};
        selection->shown = shown_part(arena, selection, options);
        selection->compilers = compilers_of(arena, &selection->whole.header);
        selection->label = run_count > 1 ? label_of(arena, runs, run_count, i) : "";
    }
    return selections;
}
