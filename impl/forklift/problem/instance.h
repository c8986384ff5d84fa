/* A yard as one flat block: its three counts, then the kinds, then the requests. */
#pragma once

#include "impl/forklift/forklift.h"

enum { FORKLIFT_MOST_CELLS = 1 << 28, FORKLIFT_MOST_REQUESTS = 10000000 };
enum { JUDGE_LEAST_SIDE = 2, JUDGE_MOST_SIDE = 50, JUDGE_MOST_REQUESTS = 100 };

/* A yard that is being filled in. */
struct draft {
    uint32_t rows;
    uint32_t columns;
    uint32_t request_count;
    uint8_t *kinds;
    struct request *requests;
};

/* Makes `instance` a yard with the draft's counts, and points the draft into it. False: out of memory. */
bool forklift_lay_out(struct draft *draft, struct buffer *instance);

struct yard forklift_yard(const struct instance *instance);
size_t forklift_size(const struct instance *instance);
bool forklift_in_judge_domain(const struct instance *instance);
