#include "bench/analyse/differences.h"

struct differences {
    struct arena *arena;
    struct names sentences;
};

static void note_change(struct differences *found, const char *what, const char *old, const char *new)
{
    if (!same_text(old, new))
        names_add(found->arena, &found->sentences,
                  format(found->arena, "The runs differ in %s: '%s', then '%s'.", what, old, new));
}

static void note_count(struct differences *found, const char *what, size_t old, size_t new)
{
    note_change(found, what, format(found->arena, "%zu", old), format(found->arena, "%zu", new));
}

static void note_builds(struct differences *found, const struct problem_note *old,
                        const struct problem_note *new)
{
    for (size_t first = 0; first < old->implementation_count; first++)
        for (size_t second = 0; second < new->implementation_count; second++) {
            const struct implementation_note *const was = &old->implementations[first];
            const struct implementation_note *const is = &new->implementations[second];
            if (!same_text(was->name, is->name))
                continue;
            note_change(found, format(found->arena, "the compiler of %s %s", new->name, is->name),
                        was->compiler, is->compiler);
            note_change(found, format(found->arena, "the library of %s %s", new->name, is->name),
                        was->library_version, is->library_version);
        }
}

static void note_warnings(struct differences *found, const struct run_header *header, const char *name)
{
    for (size_t at = 0; at < header->warning_count; at++)
        names_add(found->arena, &found->sentences,
                  format(found->arena, "In the %s run: %s", name, header->warnings[at]));
}

struct names run_differences(struct arena *arena, const struct run_header *old, const struct run_header *new)
{
    struct differences found = {arena};
    note_change(&found, "machine (processor)", old->machine.processor, new->machine.processor);
    note_count(&found, "machine (cores)", old->machine.cores, new->machine.cores);
    note_change(&found, "machine (kind of core)", old->machine.core_kind, new->machine.core_kind);
    note_change(&found, "machine (system)", old->machine.system, new->machine.system);
    note_change(&found, "machine (vector level)", old->machine.isa, new->machine.isa);
    note_change(&found, "machine (governor)", old->machine.governor, new->machine.governor);
    note_change(&found, "machine (power)", old->machine.power, new->machine.power);
    note_change(&found, "machine (huge pages)", old->machine.huge_pages, new->machine.huge_pages);
    note_count(&found, "--cores", old->entry_cores, new->entry_cores);
    note_change(&found, "compiler", old->build.compiler, new->build.compiler);
    note_change(&found, "compiler flags", old->build.flags, new->build.flags);
    note_change(&found, "allocator settings", old->build.allocator_settings, new->build.allocator_settings);
    for (size_t first = 0; first < old->problem_count; first++)
        for (size_t second = 0; second < new->problem_count; second++)
            if (same_text(old->problems[first].name, new->problems[second].name))
                note_builds(&found, &old->problems[first], &new->problems[second]);
    note_warnings(&found, old, "old");
    note_warnings(&found, new, "new");
    return found.sentences;
}
