/* Forklift and Crane: what an implementation sees. docs/problems/forklift.md has the rules. */
#pragma once

#include "impl/core/implementation.h"

BEGIN_C_LINKAGE

enum { KINDS = 26 }; /* kind 0 is 'A' */

struct request {
    uint8_t kind;
    bool by_crane;
};

/* At least one row and one column, at most 2^28 cells and 10^7 requests. */
struct yard {
    uint32_t rows;
    uint32_t columns;
    const uint8_t *kinds; /* of each cell's container, row after row */
    size_t request_count;
    const struct request *requests;
};

static inline size_t yard_cells(const struct yard *yard)
{
    return (size_t)yard->rows * yard->columns;
}

/* Sets `remaining` to the number of containers left after the last request. */
typedef enum outcome forklift_solver(const struct yard *yard, size_t *remaining);

struct forklift_implementation {
    IMPLEMENTATION_FIELDS;
    forklift_solver *solve;
};

enum outcome forklift_run(forklift_solver *solve, const struct task *task, struct buffer *answer);

END_C_LINKAGE

#define FORKLIFT_IMPLEMENTATION(...)                                                                         \
    TYPED_IMPLEMENTATION("forklift", struct forklift_implementation, forklift_run, __VA_ARGS__)
