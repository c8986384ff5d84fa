#include "bench/report/content/selection.h"

#include "bench/model/store.h"
#include "bench/model/texts.h"
#include "bench/report/base/markup.h"

/* An implementation that was named twice is stored as NAME and NAME#2; NAME chooses both. */
static bool answers_to(const char *stored, const char *name)
{
    return starts_with(stored, name) && (!stored[strlen(name)] || stored[strlen(name)] == '#');
}

static bool is_chosen(const char *const *filter, const char *stored)
{
    for (const char *const *name = filter; name && *name; name++)
        if (answers_to(stored, *name))
            return true;
    return !filter;
}

/* `where` narrows the message's "was raced". */
static bool check_filter(struct arena *arena, const char *const *filter, const char *noun, struct names raced,
                         const char *where, struct error *error)
{
    for (const char *const *name = filter; name && *name; name++) {
        bool found = false;
        foreach (stored, raced)
            found |= answers_to(stored, *name);
        if (!found)
            return refuse(error, "no %s '%s' was raced%s; %s%s", noun, harmless(arena, *name), where,
                          raced.count ? "choose from " : "there is no race to show",
                          harmless(arena, names_joined(arena, &raced)));
    }
    return true;
}

static bool check_filters(struct arena *arena, const struct run *runs, size_t run_count,
                          const struct report_options *options, struct error *error)
{
    struct names workloads = {0};
    struct names implementations = {0};
    for (const struct run *run = runs; run < runs + run_count; run++)
        for (const struct race *race = run->races; race != run->races + run->race_count; race++)
            for (size_t i = 0; !race->control && i < race->entry_count; i++) {
                if (options->workloads)
                    add_once(arena, &workloads, race->workload);
                if (options->implementations && is_chosen(options->workloads, race->workload))
                    add_once(arena, &implementations, race->entries[i].implementation);
            }
    return check_filter(arena, options->workloads, "workload", workloads, "", error) &&
           check_filter(arena, options->implementations, "implementation", implementations,
                        options->workloads ? " on the chosen workloads" : "", error);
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

/* The filters hold names as they were stored, and `whole` has them printable. */
static struct run shown_part(struct arena *arena, const struct run *stored, const struct run *whole,
                             const struct report_options *options)
{
    struct run shown = {whole->folder, whole->header};
    for (size_t i = 0; i < whole->race_count; i++) {
        struct race race = whole->races[i];
        race.entries = NULL;
        race.entry_count = 0;
        for (size_t j = 0; j < stored->races[i].entry_count; j++)
            if (is_chosen(options->implementations, stored->races[i].entries[j].implementation))
                *PUSH(arena, race.entries, race.entry_count) = whole->races[i].entries[j];
        if (race.entry_count && is_chosen(options->workloads, stored->races[i].workload))
            *PUSH(arena, shown.races, shown.race_count) = race;
    }
    return shown;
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
    return compilers.count ? names_joined(arena, &compilers)
                           : format(arena, "%s (for cranebench itself)", header->build.compiler);
}

/* The last part of the folder's path. A run may also be given by its stored file. */
static const char *short_name(struct arena *arena, const char *folder)
{
    const char *name = folder;
    char *rest = (char *)format(arena, "%s", folder);
    for (const char *part; (part = strsep(&rest, "/"));)
        if (*part && !same_text(part, STORE_FILE))
            name = part;
    return name;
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

bool select_runs(struct arena *arena, const struct run *runs, size_t run_count,
                 const struct report_options *options, struct selections *selections, struct error *error)
{
    *selections = (struct selections){0};
    for (size_t i = 0; i < run_count; i++) {
        struct selection *const selection = NEW(arena, struct selection, 1);
        selection->whole = run_map_texts(arena, &runs[i], printable);
        selection->shown = shown_part(arena, &runs[i], &selection->whole, options);
        selection->compilers = compilers_of(arena, &selection->whole.header);
        selection->label = run_count > 1 ? label_of(arena, runs, run_count, i) : "";
        APPEND(arena, *selections) = selection;
    }
    return check_filters(arena, runs, run_count, options, error);
}
