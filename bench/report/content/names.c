#include "bench/report/content/names.h"

#include <ctype.h>

void colour_rival(struct arena *arena, struct rival *rival, size_t colour)
{
    rival->colour = colour;
    rival->name = as_name(arena, rival->plain_name, colour);
    if (rival->fault)
        rival->name = format(arena, "%s %s", rival->name, as_fault(arena, status_name(rival->fault)));
}

const char *kind_word(const struct contest *contest)
{
    if (contest->by_allocator)
        return "allocators";
    return is_kind(contest, KIND_PROCESSES) && contest->problem->workload_count ? "processes" : "";
}

/* Of the contest, or with a race of its series. */
static const char *anchor_of(struct arena *arena, const struct contest *contest, const struct race *race)
{
    struct string name = string_new(arena);
    put(&name, *contest->problem->name ? contest->problem->name : "results");
    if (race) {
        put_item(&name, "-", *race->workload ? race->workload : "all");
        put_item(&name, "-", race->variant);
        foreach (label, without_machine(race->labels))
            put_item(&name, "-", label.value);
        put_item(&name, ".", race->from_file ? "file" : "");
    }
    put_item(&name, ".", kind_word(contest));
    put_item(&name, ".", contest->selection->label);
    struct string escaped = string_new(arena);
    for (const char *at = name.text; *at; at++)
        put_format(&escaped, !isascii(*at) || isalnum(*at) || strchr("-._/", *at) ? "%c" : "~%02x",
                   (unsigned char)*at);
    return escaped.text;
}

void name_contest(struct arena *arena, struct contest *contest)
{
    struct string name = string_new(arena);
    put(&name, contest->problem->title);
    if (*kind_word(contest))
        put(&name, contest->by_allocator ? ", by allocator" : ", whole processes");
    put_item(&name, " · ", contest->selection->label);
    contest->name = name.text;
    contest->anchor = anchor_of(arena, contest, NULL);
    if (is_kind(contest, KIND_IN_PROCESS))
        contest->noun = contest->problem->counts_bytes ? "Function" : "Implementation";
    else
        contest->noun = is_kind(contest, KIND_PROCESSES) ? "Command" : "Program";
}

const char *labels_text(struct arena *arena, struct labels labels, const char *but)
{
    struct string text = string_new(arena);
    foreach (label, labels)
        if (!but || !same_text(label.name, but))
            put_item(&text, " ", format(arena, "%s=%s", label.name, label.value));
    return text.text;
}

const char *machine_mark(struct arena *arena, const struct board *board)
{
    const char *const own = label_value(board->race->labels, MACHINE_LABEL);
    const struct dimension *const machines =
        find_dimension(board->contest->header->dimensions, MACHINE_LABEL);
    for (size_t i = 0; own && machines && i < machines->value_count; i++)
        if (same_text(machines->values[i], own))
            return format(arena, "(machine %zu)", i + 1);
    return "";
}

const char *series_name_with(struct arena *arena, const struct board *board, struct labels labels)
{
    const struct race *const race = board->race;
    struct string name = string_new(arena);
    if (*race->workload && (race->from_file || !same_text(race->workload, "no input")))
        put(&name, as_code(arena, race->workload));
    if (*race->variant)
        put_item(&name, " ",
                 format(arena, "(%s)", same_text(race->variant, "all") ? "all variants" : race->variant));
    if (without_machine(labels).count)
        put_item(&name, " ", as_code(arena, labels_text(arena, labels, MACHINE_LABEL)));
    if (label_value(labels, MACHINE_LABEL))
        put_item(&name, " ", machine_mark(arena, board));
    return name.text;
}

const char *place_with(struct arena *arena, const struct board *board, struct labels labels)
{
    const char *const name = series_name_with(arena, board, labels);
    return format(arena, "%s%s%s", *name ? " on " : "", name, board->race->from_file ? "" : board->at_size);
}

static void name_size(struct arena *arena, struct board *board)
{
    const struct problem_note *const problem = board->contest->problem;
    const size_t size = board->race->size;
    if (is_kind(board->contest, KIND_BENCHMARKS)) {
        board->size_figure = round_figure(arena, (double)size, UNIT_NUMBER);
        board->size_name = format(arena, "argument %s", board->size_figure);
    } else if (problem->counts_bytes && size % 1024 == 0 && size % 1000 != 0) {
        board->size_name = board->size_figure = round_figure(arena, (double)size, UNIT_BYTES);
    } else {
        board->size_figure = round_figure(arena, (double)size, UNIT_SIZE);
        board->size_name =
            format(arena, "%s %s", board->size_figure, size == 1 ? problem->item : problem->items);
    }
    board->at_size = size && !board->race->totals ? format(arena, " at %s", board->size_name) : "";
}

void name_board(struct arena *arena, struct board *board)
{
    name_size(arena, board);
    board->series_name = series_name_with(arena, board, board->race->labels);
    board->place = place_with(arena, board, board->race->labels);
    board->title = capitalised(arena, board->place + strspn(board->place, " "));
    board->series_anchor = anchor_of(arena, board->contest, board->race);
    board->anchor = format(arena, "%s-%zu", board->series_anchor, board->race->size);
}

const char *library_name(struct arena *arena, const struct implementation_note *note)
{
    return *note->library_version ? format(arena, "%s %s", note->library, note->library_version)
                                  : note->library;
}

const char *absence(const struct entry *entry)
{
    return !entry ? "not run" : entry->too_slow ? "too slow" : status_name(entry->status);
}

/* NULL if the workload has no such setting. */
static const char *setting_value(struct arena *arena, const struct board *board, const char *key,
                                 bool with_labels)
{
    const char *const swept = label_value(board->race->labels, key);
    if (swept)
        return with_labels ? swept : key;
    const char *const found =
        strstr(format(arena, " %s", board->workload->settings), format(arena, " %s=", key));
    const char *const value = found ? strchr(found, '=') + 1 : NULL;
    return value ? format(arena, "%.*s", (int)strcspn(value, ","), value) : NULL;
}

/* A setting's key in back-ticks stands for its value. In "`length` (else 8 to 24)", the words in brackets
 * stand for a value of 0. */
const char *workload_shape(struct arena *arena, const struct board *board, bool with_labels)
{
    static const char otherwise[] = " (else ";
    struct string text = string_new(arena);
    for (const char *at = board->workload->shape; *at;) {
        const char *const tick = *at == '`' ? strchr(at + 1, '`') : NULL;
        const char *const key = tick ? format(arena, "%.*s", (int)(tick - at - 1), at + 1) : NULL;
        const char *value = key ? setting_value(arena, board, key, with_labels) : NULL;
        if (!value) {
            put_bytes(&text, at++, 1);
            continue;
        }
        at = tick + 1;
        const char *const words = starts_with(at, otherwise) ? at + strlen(otherwise) : NULL;
        const char *const bracket = words ? strchr(words, ')') : NULL;
        if (bracket && same_text(value, "0"))
            value = format(arena, "%.*s", (int)(bracket - words), words);
        put(&text, value);
        at = bracket ? bracket + 1 : at;
    }
    return text.text;
}
