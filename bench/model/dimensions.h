/* A dimension is a label's name with all of its values, in order. */
#pragma once

#include "bench/model/labels.h"

struct dimension {
    const char *name;
    size_t value_count;
    const char **values;
};

/* All zeros is none. */
struct dimensions {
    size_t count;
    struct dimension *items;
};

/* NULL if none has that name. */
const struct dimension *find_dimension(struct dimensions dimensions, const char *name);
