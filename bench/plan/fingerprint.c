#include "bench/plan/fingerprint.h"

#include "bench/base/build_facts.h"
#include "bench/base/hash.h"
#include "bench/kinds/commands/command.h"

#include <inttypes.h>

static uint64_t hash_names(const struct names *names, uint64_t hash)
{
    for (size_t index = 0; index < names->count; index++)
        hash = hash_text(names->items[index], hash);
    return hash_text("", hash);
}

/* The commands that make inputs and judge answers. */
static struct names judging_commands(struct arena *arena, const struct choices *choices)
{
    const char *const commands[] = {choices->generator, choices->reference, choices->checker};
    struct names names = {0};
    for (size_t index = 0; index < sizeof commands / sizeof *commands; index++)
        names_add(arena, &names, or_empty(commands[index]));
    return names;
}

uint64_t hash_plan(struct arena *arena, const struct choices *choices, const struct plan *plan)
{
    uint64_t hash = hash_text(format(arena, "%s %" PRIu64 " %a %" PRIu64 " %a %" PRIu64 " %d",
                                     plan->profile->name, choices->seed, choices->timeout, choices->memory,
                                     choices->tolerance, choices->cores, choices->unchecked),
                              0);
    for (const struct limit *limit = choices->gate.limits; limit < choices->gate.limits + choices->gate.count;
         limit++)
        hash = hash_text(format(arena, "%s %a", limit->metric, limit->percent), hash);
    hash = hash_text(format(arena, "%" PRIu64 " %" PRIu64 " %d", choices->runs, choices->warm_ups,
                            choices->ignores_failure),
                     hash);
    hash = hash_names(&choices->input_as, hash_names(&choices->output_as, hash));
    for (size_t index = 0; index < choices->settings.count; index++) {
        const struct dimension *const dimension = &choices->settings.items[index];
        hash = hash_names(&(struct names){dimension->value_count, dimension->values},
                          hash_text(dimension->name, hash));
    }
    for (enum hook hook = 0; hook < HOOKS; hook++)
        hash = hash_names(&choices->hooks[hook], hash);
    const struct names judging = judging_commands(arena, choices);
    hash = hash_names(&judging, hash_text(or_empty(choices->checker_protocol), hash));
    for (const struct planned_race *planned = plan->races; planned < plan->races + plan->count; planned++) {
        const struct race *const race = &planned->race;
        hash = hash_text(format(arena, "%s %s %s %s %zu %s", race->kind, race->problem, race->variant,
                                race->workload, race->size, race->baseline),
                         hash ^ planned->source->hash);
        for (const struct entry *entry = race->entries; entry < race->entries + race->entry_count; entry++)
            hash = hash_text(
                entry->implementation,
                hash_text(entry->allocator,
                          hash_text(entry->gated_against, hash_text(or_empty(entry->code->command), hash))));
    }
    return hash;
}

bool hash_build(const struct environment *environment, const struct catalogue *catalogue,
                const struct lineups *lineups, uint64_t *hash, struct error *error)
{
    *hash = hash_text(build_commit, 0);
    bool done = hash_code(environment->worker, hash, error);
    for (size_t index = 0; done && index < catalogue->origin_count; index++) {
        const struct origin *const origin = catalogue->origins[index];
        if (origin->failure)
            continue;
        done = !*origin->library || hash_code(origin->library, hash, error);
        for (size_t each = 0; done && each < origin->shared_libraries.count; each++)
            done = hash_code(origin->shared_libraries.items[each], hash, error);
    }
    const struct candidate_list programs = environment->choices->program_candidates;
    for (size_t index = 0; index < programs.count; index++)
        *hash = hash_bytes(&programs.items[index].contents, sizeof programs.items->contents, *hash);
    const struct names judging = judging_commands(environment->arena, environment->choices);
    for (size_t index = 0; done && index < judging.count; index++)
        done = hash_command_files(environment->arena, judging.items[index], hash, error);
    for (const struct lineup *lineup = lineups->items; lineup < lineups->items + lineups->count; lineup++)
        for (size_t index = 0; done && index < lineup->count; index++)
            done = hash_command_files(environment->arena, or_empty(lineup->entries[index].code->command),
                                      hash, error);
    return done;
}
