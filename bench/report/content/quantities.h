/* The quantities that tables and charts show. */
#pragma once

#include "bench/report/content/gaps.h"

/* A quantity is a metric or this, the one figure for memory: the heap for one item of a container, the peak
 * resident size of a process, and otherwise the heap, the stack and static data together. */
#define MEMORY METRICS

/* Its middle is NOT_MEASURED if there is none. Time is for one operation, where the race counts them. */
struct estimate quantity_of(const struct board *board, const struct rival *rival, enum metric quantity);
const char *quantity_title(struct arena *arena, const struct board *board, enum metric quantity);
enum unit quantity_unit(enum metric quantity);
/* "1.25 GB/s" */
const char *speed_figure(struct arena *arena, const struct board *board, const struct entry *entry);

/* Whether no other rival is surely better in either time or the quantity, and no worse in the other. */
bool is_best_trade_off(const struct board *board, const struct rival *rival, enum metric quantity);
