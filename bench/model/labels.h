/* A label is a name and a value, such as load=75. */
#pragma once

#include "bench/base/arena.h"

/* The last label of each race in a run that was merged from different processors. */
#define MACHINE_LABEL "machine"

struct label {
    const char *name;
    const char *value;
};

/* All zeros is none. */
struct labels {
    size_t count;
    struct label *items;
};

/* Orders lists of labels; 0 if they are the same. */
int labels_order(struct labels first, struct labels second);

/* NULL if none has that name. */
const char *label_value(struct labels labels, const char *name);

/* Of a race's labels, those that change its input. */
struct labels without_machine(struct labels labels);

/* A label's name with all of its values, in order. */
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
