/* How an entry's time grows with the size. */
#pragma once

#include "bench/analyse/compare.h"
#include "bench/analyse/series.h"

enum growth_class {
    GROWTH_UNKNOWN,
    GROWTH_FLAT,
    GROWTH_BELOW_LINEAR,
    GROWTH_LINEAR,       /* n log n too, which a few sizes cannot tell from n */
    GROWTH_ABOVE_LINEAR, /* all that can be said of a curve that a cache could have bent */
    GROWTH_QUADRATIC,
    GROWTH_ABOVE_QUADRATIC,
};

/* All zeros with too few sizes, or too close ones. */
struct growth {
    struct estimate exponent; /* time goes as size to this power */
    enum growth_class class;
};

/* Over the larger sizes at which the entry has a time. `allocator` is as for race_entry. */
struct growth series_growth(const struct series *series, const char *implementation, const char *allocator);

/* "about linear", "above linear", ...; empty for GROWTH_UNKNOWN. */
const char *growth_class_name(enum growth_class class);
