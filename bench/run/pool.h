/* The session's pool: the instances that the next workers will see. */
#pragma once

#include "bench/run/session.h"

/* Looping over one small input lets the branch predictor learn it, so small sizes get many instances. */
size_t pool_size_for(size_t size);

struct pool_order {
    const struct listed_workload *workload;
    size_t count;
    size_t sizes[MOST_INSTANCES];
    uint64_t first_index;
    bool only_judge_domain; /* the pool may then come out smaller, or empty */
};

/* The workload's recipe with those of the user's KEY=VALUE settings that it has. Refuses a value out of
 * range. */
bool make_recipe(const struct workload *workload, size_t size, const struct names *settings,
                 struct recipe *recipe, struct error *error);
bool workload_has_setting(const struct workload *workload, const char *key_and_value);

bool pool_generate(struct session *session, const struct listed_problem *problem,
                   const struct pool_order *order, struct error *error);

/* `instances` must not lie in the present pool. */
bool pool_fill(struct session *session, const struct buffer *instances, size_t count, struct error *error);

uint64_t pool_digest(const struct session *session);
