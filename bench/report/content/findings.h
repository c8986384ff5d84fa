/* Sentences made from the data. None claims more than its interval allows. */
#pragma once

#include "bench/report/content/document.h"
#include "bench/report/content/outline.h"

/* An item for each pair whose order surely flips in the series. */
void add_crossovers(struct document *document, const struct contest *contest, const struct series *series);

/* The most that an allocator surely changes a time, as an item. */
void add_allocator_effect(struct document *document, const struct contest *contest);
