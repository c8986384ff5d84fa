/* A function is named on the evidence of the sampled rounds alone, which are paired. Its figures are then
 * scaled so that each side adds up to the race's time, and its interval is widened to hold both readings.
 */
#include "bench/analyse/breakdown.h"

#include "bench/analyse/compare.h"
#include "bench/base/text.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_NAMED = 12, HOTTEST_LINES = 3 };

/* Less than this share of the whole time explains nothing. */
static const double SLIVER = 0.005;

/* One function's time for a call, on each side in each round. */
struct function {
    const char *name;
    double *ns[2];
    struct why_row row;
};

struct scales {
    double calls;   /* in all rounds */
    double side[2]; /* from sampled time to the race's */
    double both;
};

static int by_place(const void *first, const void *second)
{
    const struct spent *const left = first;
    const struct spent *const right = second;
    const int names = strcmp(left->function, right->function) ?: strcmp(left->file, right->file);
    return names ?: (left->line > right->line) - (left->line < right->line);
}

static int by_change(const void *first, const void *second)
{
    const struct why_row *const left = &((const struct function *)first)->row;
    const struct why_row *const right = &((const struct function *)second)->row;
    const double gap = fabs(right->ns - right->other_ns) - fabs(left->ns - left->other_ns);
    return (gap > 0) - (gap < 0);
}

static int by_time(const void *first, const void *second)
{
    const double gap = ((const struct why_line *)second)->ns - ((const struct why_line *)first)->ns;
    return (gap > 0) - (gap < 0);
}

static struct scales scales_of(const struct profile_samples *samples, const double race_ns[2])
{
    double calls = 0;
    double sampled[2] = {0};
    for (size_t round = 0; round < samples->rounds; round++)
        calls += samples->calls[round];
    for (const struct spent *each = samples->items; each < samples->items + samples->count; each++)
        sampled[each->side] += each->ns / calls;
    return (struct scales){
        calls,
        {sampled[0] > 0 ? race_ns[0] / sampled[0] : 0, sampled[1] > 0 ? race_ns[1] / sampled[1] : 0},
        (race_ns[0] + race_ns[1]) / (sampled[0] + sampled[1])};
}

static struct function new_function(struct arena *arena, const char *name, size_t rounds)
{
    return (struct function){name, {NEW(arena, double, rounds), NEW(arena, double, rounds)}};
}

static struct why_row row_of(const struct function *function, const struct profile_samples *samples,
                             const struct scales *scales, size_t among)
{
    const struct sample first = {function->ns[0], samples->calls};
    const struct sample second = {function->ns[1], samples->calls};
    const struct estimate change = estimate_difference(first, second, samples->rounds, among);
    const double ns = sample_mean(first, samples->rounds) * scales->side[0];
    const double other_ns = sample_mean(second, samples->rounds) * scales->side[1];
    const double shift = ns - other_ns - change.middle * scales->both;
    return (struct why_row){function->name, ns, other_ns, change.low * scales->both + fmin(0, shift),
                            change.high * scales->both + fmax(0, shift)};
}

/* As with a verdict, the same code may differ a little by where it lies. */
static bool is_worth_naming(const struct why_row *row, double whole_ns)
{
    const double margin = VERDICT_MARGIN * fmin(row->ns, row->other_ns);
    return (row->low_ns > margin || row->high_ns < -margin) &&
           fabs(row->ns - row->other_ns) >= SLIVER * whole_ns;
}

static void add_rows(struct arena *arena, const struct profile_samples *samples, const struct scales *scales,
                     double whole_ns, struct why *why)
{
    struct function *functions = NULL;
    size_t count = 0;
    for (const struct spent *each = samples->items; each < samples->items + samples->count; each++) {
        if (count == 0 || !same_text(each->function, each[-1].function))
            *PUSH(arena, functions, count) = new_function(arena, each->function, samples->rounds);
        functions[count - 1].ns[each->side][each->round] += each->ns / samples->calls[each->round];
    }
    for (size_t index = 0; index < count; index++)
        functions[index].row = row_of(&functions[index], samples, scales, count);
    if (count > 1)
        qsort(functions, count, sizeof *functions, by_change);
    const struct function rest = new_function(arena, "", samples->rounds);
    for (const struct function *each = functions; each < functions + count; each++) {
        if (why->row_count < MOST_NAMED && is_worth_naming(&each->row, whole_ns))
            *PUSH(arena, why->rows, why->row_count) = each->row;
        else
            for (size_t at = 0; at < 2 * samples->rounds; at++)
                rest.ns[at % 2][at / 2] += each->ns[at % 2][at / 2];
    }
    *PUSH(arena, why->rows, why->row_count) = row_of(&rest, samples, scales, 1);
}

static void add_lines(struct arena *arena, const struct profile_samples *samples, size_t index, double scale,
                      struct why_side *side)
{
    const struct spent *last = NULL;
    for (const struct spent *each = samples->items; each < samples->items + samples->count; each++) {
        side->samples += each->side == index;
        if (each->side != index || each->line == 0)
            continue;
        if (!last || by_place(each, last) != 0)
            *PUSH(arena, side->lines, side->line_count) =
                (struct why_line){each->function, each->file, each->line, ""};
        side->lines[side->line_count - 1].ns += each->ns * scale;
        last = each;
    }
    if (last)
        qsort(side->lines, side->line_count, sizeof *side->lines, by_time);
    side->line_count = smaller(side->line_count, HOTTEST_LINES);
}

void break_down(struct arena *arena, const struct profile_samples *samples, const double race_ns[2],
                struct why *why)
{
    const struct scales scales = scales_of(samples, race_ns);
    qsort(samples->items, samples->count, sizeof *samples->items, by_place);
    add_rows(arena, samples, &scales, race_ns[0], why);
    /* A side that was too quick to be seen has all of its time in the last row. */
    struct why_row *const rest = &why->rows[why->row_count - 1];
    rest->ns = scales.side[0] > 0 ? rest->ns : race_ns[0];
    rest->other_ns = scales.side[1] > 0 ? rest->other_ns : race_ns[1];
    rest->low_ns = fmin(rest->low_ns, rest->ns - rest->other_ns);
    rest->high_ns = fmax(rest->high_ns, rest->ns - rest->other_ns);
    for (size_t index = 0; index < why->side_count; index++) {
        struct why_side *const side = &why->sides[index];
        add_lines(arena, samples, index, scales.side[index] / scales.calls, side);
        while (side->line_count > 0 && side->lines[side->line_count - 1].ns < SLIVER * race_ns[index])
            side->line_count--;
    }
}
