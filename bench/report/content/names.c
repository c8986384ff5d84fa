#include "bench/report/content/names.h"

#include <ctype.h>
#include <string.h>

const char *bare_name(struct arena *arena, const struct rival *rival)
{
    const char *const name = as_name(arena, rival->note->name, rival->note->place);
    return rival->allocator ? format(arena, "%s with %s", name, rival->allocator) : name;
}

const char *rival_name(struct arena *arena, const struct rival *rival)
{
    const char *const name = bare_name(arena, rival);
    return rival->fault ? format(arena, "%s %s", name, as_fault(arena, status_name(rival->fault))) : name;
}

const char *rival_traits(struct arena *arena, const struct rival *rival)
{
    struct string traits = string_new(arena);
    put_item(&traits, ", ", rival->note->tuned ? "tuned" : "");
    put_item(&traits, " ", rival->demonstration ? "demo" : "");
    put_item(&traits, ", ", rival->head_start ? "prepared" : "");
    put_item(&traits, ", ", rival->note->prebuilt ? "prebuilt" : "");
    return traits.text;
}

const char *full_name(struct arena *arena, const struct rival *rival)
{
    const char *const traits = rival_traits(arena, rival);
    return *traits ? format(arena, "%s (%s)", rival_name(arena, rival), traits) : rival_name(arena, rival);
}

const char *workload_name(struct arena *arena, const struct race *race)
{
    struct string name = string_new(arena);
    put(&name, *race->workload ? as_code(arena, race->workload) : "");
    if (*race->variant)
        put_item(&name, " ",
                 format(arena, "(%s)", strcmp(race->variant, "all") ? race->variant : "all variants"));
    return name.text;
}

static bool is_binary(const struct contest *contest, size_t size)
{
    return contest->problem->counts_bytes && size && size % 1024 == 0 && size % 1000 != 0;
}

const char *size_figure(struct arena *arena, const struct contest *contest, size_t size)
{
    return round_figure(arena, (double)size,
                        is_binary(contest, size)           ? UNIT_BYTES
                        : contest->kind == RACE_BENCHMARKS ? UNIT_NUMBER
                                                           : UNIT_SIZE);
}

const char *size_name(struct arena *arena, const struct contest *contest, size_t size)
{
    const char *const number = size_figure(arena, contest, size);
    if (is_binary(contest, size) || contest->kind == RACE_BENCHMARKS)
        return format(arena, "%s%s", is_binary(contest, size) ? "" : "argument ", number);
    return format(arena, "%s %s", number, size == 1 ? contest->problem->item : contest->problem->items);
}

const char *at_size(struct arena *arena, const struct contest *contest, const struct race *race)
{
    if (race->totals)
        return format(arena, " (%s together)", counted(arena, race->pool_size, "test", "tests"));
    return race->size ? format(arena, " at %s", size_name(arena, contest, race->size)) : "";
}

const char *race_place(struct arena *arena, const struct contest *contest, const struct race *race)
{
    const char *const workload = workload_name(arena, race);
    return format(arena, "%s%s%s", *workload ? " on " : "", workload, at_size(arena, contest, race));
}

const char *race_title(struct arena *arena, const struct contest *contest, const struct race *race)
{
    const char *const place = race_place(arena, contest, race);
    return capitalised(arena, place + (*place == ' '));
}

const char *time_title(const struct race *race)
{
    return race->totals ? "Total time" : race->operations > 0 ? "Time per operation" : "Time";
}

const char *speed_figure(struct arena *arena, const struct race *race, const struct entry *entry)
{
    return format(arena, "%s GB/s",
                  figure(arena, (double)race->size / entry_time(entry).middle, UNIT_NUMBER));
}

const char *absence(const struct entry *entry)
{
    return !entry ? "not raced" : entry->too_slow ? "too slow" : status_name(entry->status);
}

const char *share_of_races(struct arena *arena, size_t some, size_t all)
{
    if (some < all)
        return format(arena, "%zu of %zu races", some, all);
    return all == 2 ? "both races" : format(arena, "all %zu races", all);
}

const char *contest_title(struct arena *arena, const struct contest *contest)
{
    return format(arena, "%s%s", contest->problem->title,
                  contest->kind == RACE_PROCESSES    ? ", whole processes"
                  : contest->kind == RACE_ALLOCATORS ? ", by allocator"
                                                     : "");
}

const char *contest_name(struct arena *arena, const struct contest *contest)
{
    const char *const label = contest->selection->label;
    return format(arena, "%s%s%s", contest_title(arena, contest), *label ? " · " : "", label);
}

const char *anchor_of(struct arena *arena, const struct contest *contest, const struct race *race)
{
    struct string name = string_new(arena);
    put(&name, *contest->problem->name ? contest->problem->name : "results");
    if (race) {
        put_item(&name, "-", race->workload);
        put_item(&name, "-", race->variant);
        put_item(&name, ".", race->from_file ? "file" : "");
    }
    put_item(&name, ".",
             contest->kind == RACE_PROCESSES || contest->kind == RACE_ALLOCATORS
                 ? contest_kind_name(contest->kind)
                 : "");
    struct string anchor = string_new(arena);
    for (const char *at = name.text; *at; at++)
        put_format(&anchor, !isascii(*at) || isalnum(*at) || strchr("-._/", *at) ? "%c" : "~%02x",
                   (unsigned char)*at);
    return anchor.text;
}
