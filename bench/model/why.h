/* Where one entry's time goes, or which functions make it differ from another's. Times are for one input. */
#pragma once

#include <stddef.h>

struct why_line {
    const char *function;
    const char *file;
    size_t line;
    const char *source; /* empty if the file could not be read */
    double ns;
};

struct why_side {
    const char *implementation;
    const char *allocator;
    size_t samples;
    size_t line_count;
    struct why_line *lines; /* the hottest first */
    /* Simulated; NOT_MEASURED without --counts. */
    double instructions;
    double mispredictions;
    double cache_misses;
};

struct why_row {
    const char *function; /* empty in the last row, which holds all that the others leave */
    double ns;            /* on the first side */
    double other_ns;      /* on the second; 0 if there is none */
    double low_ns;        /* the interval of ns - other_ns */
    double high_ns;
};

/* All zeros if nobody asked. Whole programs have sides, but no rows. */
struct why {
    size_t side_count; /* the entry, and perhaps a quicker one that it is set against */
    struct why_side *sides;
    size_t row_count;
    struct why_row *rows; /* the largest change first; they add up to the entries' times */
    size_t chosen_among;  /* the comparisons of which this had the widest gap; 0 if there was no choice */
};
