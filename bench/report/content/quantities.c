#include "bench/report/content/quantities.h"

#include <math.h>

static bool counts_item_bytes(const struct race *race)
{
    for (size_t i = 0; i < race->entry_count; i++)
        if (has_metric(&race->entries[i], METRIC_ITEM_BYTES))
            return true;
    return false;
}

static double memory_of(const struct race *race, const struct entry *entry)
{
    if (has_metric(entry, METRIC_ITEM_BYTES) || counts_item_bytes(race))
        return entry_figure(entry, METRIC_ITEM_BYTES);
    if (!has_metric(entry, METRIC_PEAK))
        return entry_figure(entry, METRIC_RESIDENT);
    return entry_figure(entry, METRIC_PEAK) + fmax(0, entry_figure(entry, METRIC_PREPARED)) +
           fmax(0, entry_figure(entry, METRIC_OFF_HEAP));
}

struct estimate quantity_of(const struct board *board, const struct rival *rival, enum metric quantity)
{
    const struct entry *const entry = timed_entry(board, rival);
    double value = NOT_MEASURED;
    if (entry && quantity == METRIC_TIME) {
        const double count = board->race->operations > 0 ? board->race->operations : 1;
        const struct estimate time = entry_time(entry);
        return (struct estimate){time.middle / count, time.low / count, time.high / count, time.bounded};
    }
    if (entry)
        value = quantity == MEMORY ? memory_of(board->race, entry) : entry_figure(entry, quantity);
    return (struct estimate){value, value, value};
}

const char *quantity_title(struct arena *arena, const struct board *board, enum metric quantity)
{
    const struct problem_note *const problem = board->contest->problem;
    if (quantity == MEMORY)
        return counts_item_bytes(board->race) ? format(arena, "Memory per %s", problem->item) : "Memory";
    if (quantity == METRIC_TIME && (board->race->totals || board->race->operations > 0))
        return board->race->totals ? "Total time" : "Time per operation";
    return quantity == METRIC_SCORE && *problem->score ? capitalised(arena, problem->score)
                                                       : metric_rows[quantity].title;
}

enum unit quantity_unit(enum metric quantity)
{
    return quantity == MEMORY ? UNIT_BYTES : metric_rows[quantity].unit;
}

const char *speed_figure(struct arena *arena, const struct board *board, const struct entry *entry)
{
    return format(arena, "%s GB/s",
                  figure(arena, (double)board->race->size / entry_time(entry).middle, UNIT_NUMBER));
}

bool is_best_trade_off(const struct board *board, const struct rival *rival, enum metric quantity)
{
    const double own = quantity_of(board, rival, quantity).middle;
    if (own < 0 || rival->fault)
        return false;
    foreach (other, board->contest->rivals) {
        const double value = quantity_of(board, other, quantity).middle;
        const bool is_silent = quantity == METRIC_OUTPUT && value == 0 && own > 0;
        if (other->fault || is_silent || value < 0 || value > own)
            continue;
        const enum verdict verdict = time_gap(board->alone, other, rival).verdict;
        if (verdict == VERDICT_FASTER || (verdict == VERDICT_SAME && value < own))
            return false;
    }
    return true;
}
