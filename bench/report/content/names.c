#include "bench/report/content/names.h"

#include <ctype.h>
#include <math.h>

const char *rival_name(struct arena *arena, const struct rival *rival)
{
    const char *const name = as_name(arena, rival->name, rival->place);
    return rival->fault ? format(arena, "%s %s", name, as_fault(arena, status_name(rival->fault))) : name;
}

const char *rival_noun(const struct contest *contest)
{
    if (!is_kind(contest, KIND_IN_PROCESS))
        return is_kind(contest, KIND_PROCESSES) ? "Command" : "Program";
    return contest->problem->counts_bytes ? "Function" : "Implementation";
}

const char *kind_word(const struct contest *contest)
{
    if (contest->by_allocator)
        return "allocators";
    return is_kind(contest, KIND_PROCESSES) && contest->problem->workload_count ? "processes" : "";
}

const char *contest_name(struct arena *arena, const struct contest *contest)
{
    struct string name = string_new(arena);
    put(&name, contest->problem->title);
    put(&name, !*kind_word(contest) ? "" : contest->by_allocator ? ", by allocator" : ", whole processes");
    put_item(&name, " · ", contest->selection->label);
    return name.text;
}

const char *machine_mark(struct arena *arena, const struct board *board)
{
    const char *const own = label_value(board->race->labels, MACHINE_LABEL);
    const struct dimension *const machines =
        find_dimension(board->contest->selection->shown.header.dimensions, MACHINE_LABEL);
    for (size_t i = 0; own && machines && i < machines->value_count; i++)
        if (same_text(machines->values[i], own))
            return format(arena, "(machine %zu)", i + 1);
    return "";
}

const char *series_name(struct arena *arena, const struct board *board)
{
    const struct race *const race = board->race;
    struct string name = string_new(arena);
    if (*race->workload && (race->from_file || !same_text(race->workload, "no input")))
        put(&name, as_code(arena, race->workload));
    if (*race->variant)
        put_item(&name, " ",
                 format(arena, "(%s)", same_text(race->variant, "all") ? "all variants" : race->variant));
    const struct labels labels = without_machine(race->labels);
    for (const struct label *label = labels.items; label < labels.items + labels.count; label++)
        put_item(&name, " ", as_code(arena, format(arena, "%s=%s", label->name, label->value)));
    put_item(&name, " ", machine_mark(arena, board));
    return name.text;
}

static bool is_binary(const struct board *board)
{
    const size_t size = board->race->size;
    return board->contest->problem->counts_bytes && size && size % 1024 == 0 && size % 1000 != 0;
}

const char *size_figure(struct arena *arena, const struct board *board)
{
    const enum unit unit = is_kind(board->contest, KIND_BENCHMARKS) ? UNIT_NUMBER : UNIT_SIZE;
    return round_figure(arena, (double)board->race->size, is_binary(board) ? UNIT_BYTES : unit);
}

const char *size_name(struct arena *arena, const struct board *board)
{
    const struct problem_note *const problem = board->contest->problem;
    const char *const number = size_figure(arena, board);
    if (is_binary(board) || is_kind(board->contest, KIND_BENCHMARKS))
        return format(arena, "%s%s", is_binary(board) ? "" : "argument ", number);
    return format(arena, "%s %s", number, board->race->size == 1 ? problem->item : problem->items);
}

const char *at_size(struct arena *arena, const struct board *board)
{
    return board->race->size && !board->race->totals ? format(arena, " at %s", size_name(arena, board)) : "";
}

const char *race_place(struct arena *arena, const struct board *board)
{
    const char *const name = series_name(arena, board);
    return format(arena, "%s%s%s", *name ? " on " : "", name,
                  board->race->from_file ? "" : at_size(arena, board));
}

const char *race_title(struct arena *arena, const struct board *board)
{
    const char *const place = race_place(arena, board);
    return capitalised(arena, place + (*place == ' '));
}

const char *absence(const struct entry *entry)
{
    return !entry ? "not run" : entry->too_slow ? "too slow" : status_name(entry->status);
}

/* A setting's key in back-ticks stands for its value. In "`length` (else 8 to 24)", the brackets stand in for
 * 0. */
const char *workload_shape(struct arena *arena, const struct workload_note *workload)
{
    static const char otherwise[] = " (else ";
    const char *const settings = format(arena, " %s", workload->settings);
    struct string text = string_new(arena);
    for (const char *at = workload->shape; *at; at++) {
        const int length = (int)strcspn(at + 1, "`");
        const char *const found =
            *at == '`' && at[1 + length] ? strstr(settings, format(arena, " %.*s=", length, at + 1)) : NULL;
        if (!found) {
            put_bytes(&text, at, 1);
            continue;
        }
        const char *const value =
            format(arena, "%.*s", (int)strcspn(found + length + 2, ","), found + length + 2);
        at += length + 1;
        const char *const end = strncmp(at + 1, otherwise, strlen(otherwise)) == 0 ? strchr(at, ')') : NULL;
        const char *const stand_in = end ? at + 1 + strlen(otherwise) : NULL;
        put(&text,
            end && same_text(value, "0") ? format(arena, "%.*s", (int)(end - stand_in), stand_in) : value);
        at = end ? end : at;
    }
    return text.text;
}

static const char *direction(double ratio)
{
    return ratio < 1 ? "faster" : "slower";
}

static const char *ratio_words(struct arena *arena, double ratio)
{
    return format(arena, "%s %s", gap_figure(arena, fmax(ratio, 1 / ratio)), direction(ratio));
}

const char *gap_words(struct arena *arena, struct comparison comparison)
{
    if (comparison.verdict == VERDICT_SAME || comparison.verdict == VERDICT_BASELINE)
        return comparison.verdict == VERDICT_SAME ? "tied" : "baseline";
    return format(arena, "%s%s", is_sure(comparison) ? "" : "maybe ",
                  ratio_words(arena, comparison.ratio.middle));
}

const char *gap_span(struct arena *arena, double from, double to)
{
    if ((from < 1) != (to < 1))
        return format(arena, "%s to %s", ratio_words(arena, from), ratio_words(arena, to));
    const double least = from < 1 ? 1 / fmax(from, to) : fmin(from, to);
    const double most = from < 1 ? 1 / fmin(from, to) : fmax(from, to);
    return format(arena, "%s to %s %s", (is_small_gap(most) ? gap_figure : factor_figure)(arena, least),
                  gap_figure(arena, most), direction(from));
}

const char *gap_range(struct arena *arena, struct comparison comparison)
{
    const struct estimate ratio = comparison.ratio;
    if (!ratio.bounded || comparison.verdict == VERDICT_BASELINE)
        return ratio.bounded ? "" : "too few runs";
    if (!is_sure(comparison))
        return gap_span(arena, ratio.low, ratio.high);
    return ratio.middle < 1 ? gap_interval(arena, 1 / ratio.middle, 1 / ratio.high, 1 / ratio.low)
                            : gap_interval(arena, ratio.middle, ratio.low, ratio.high);
}

const char *gap_sentence(struct arena *arena, struct boards boards, const struct rival *one,
                         const struct rival *other)
{
    const bool turned = gap_between(boards, METRIC_TIME, one, other).overall.verdict == VERDICT_SLOWER;
    const struct gap gap = gap_between(boards, METRIC_TIME, turned ? other : one, turned ? one : other);
    const char *const first = rival_name(arena, turned ? other : one);
    const char *const second = rival_name(arena, turned ? one : other);
    const char *const scope = boards.count == 1          ? ""
                              : gap.races < boards.count ? " where both finished"
                                                         : " overall";
    if (!gap.races)
        return format(arena, "%s and %s finished no input in common", first, second);
    if (gap.overall.verdict == VERDICT_SAME)
        return format(arena, "%s and %s are tied%s, within %g%%", first, second, scope, VERDICT_MARGIN * 100);
    if (!is_sure(gap.overall))
        return gap.overall.ratio.bounded
                   ? format(arena, "Could not tell which is faster%s: %s may be %s than %s", scope, first,
                            gap_range(arena, gap.overall), second)
                   : format(arena, "Could not tell whether %s or %s is faster: too few runs", first, second);
    const char *const range =
        gap.races == 1
            ? gap_range(arena, gap.overall)
            : format(arena, "%s, %s", gap_span(arena, gap.at_worst.ratio.middle, gap.at_best.ratio.middle),
                     boards.all[0]->series == boards.all[boards.count - 1]->series
                         ? "by size"
                         : "depending on the input");
    return format(arena, "%s is %s than %s%s (%s)", first, gap_words(arena, gap.overall), second, scope,
                  range);
}

const char *own_sentence(struct arena *arena, struct boards boards, const struct rival *own,
                         const struct rival *winner)
{
    const struct gap gap = gap_between(boards, METRIC_TIME, own, winner);
    if (gap.overall.verdict != VERDICT_SLOWER)
        return format(arena, "%s.", gap_sentence(arena, boards, own, winner));
    return format(arena, "Your %s is %s than %s%s.", rival_name(arena, own), gap_words(arena, gap.overall),
                  rival_name(arena, winner), gap.races > 1 ? " overall" : "");
}

const char *with_pronoun(struct arena *arena, const char *sentence, const struct rival *rival,
                         const char *pronoun)
{
    const char *const name = rival_name(arena, rival);
    return strncmp(sentence, name, strlen(name)) == 0
               ? format(arena, "%s%s", pronoun, sentence + strlen(name))
               : sentence;
}

static const char *anchor(struct arena *arena, const struct contest *contest, const struct race *race)
{
    struct string name = string_new(arena);
    put(&name, *contest->problem->name ? contest->problem->name : "results");
    if (race) {
        put_item(&name, "-", *race->workload ? race->workload : "all");
        put_item(&name, "-", race->variant);
        for (size_t i = 0; i < without_machine(race->labels).count; i++)
            put_item(&name, "-", race->labels.items[i].value);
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

const char *contest_anchor(struct arena *arena, const struct contest *contest)
{
    return anchor(arena, contest, NULL);
}

const char *series_anchor(struct arena *arena, const struct board *board)
{
    return anchor(arena, board->contest, board->race);
}

const char *race_anchor(struct arena *arena, const struct board *board)
{
    return format(arena, "%s-%zu", series_anchor(arena, board), board->race->size);
}
