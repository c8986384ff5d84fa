/* What a workload is: a named generator of instances. This header is all that a new problem needs. */
#pragma once

#include "gen/random.h"
#include "impl/core/problem.h"

BEGIN_C_LINKAGE

enum { MOST_SETTINGS = 4 };

/* A whole number that `--set KEY=VALUE` may change. */
struct setting {
    const char *key;
    const char *about;
    uint64_t standard;
    uint64_t least;
    uint64_t most;
};

struct recipe {
    size_t size;                      /* from 1 to the problem's max_size */
    uint64_t settings[MOST_SETTINGS]; /* in the order of the workload's, and within their ranges */
};

struct workload {
    const char *problem;
    const char *name;
    const char *shape;
    const char *exposes;
    bool judge_like;  /* at the judge's size its instances lie in the judge's domain */
    bool verify_only; /* odd shapes for `verify`: never raced, and the size is only an upper bound */
    struct setting settings[MOST_SETTINGS];
    /* Fills the empty `instance`, in time linear in the size. False: out of memory. */
    bool (*generate)(const struct recipe *recipe, struct random *random, struct buffer *instance);
    bool unranked;    /* a test of robustness, which stays out of means and advice */
    const char *keys; /* "integers" or "strings": a container gets advice for each type of key */
};

/* The recipe with every setting at its standard value. */
struct recipe workload_recipe(const struct workload *workload, size_t size);

/* The index-th instance of a seed; `cranebench gen` prints index 0. False: out of memory. */
bool workload_generate(const struct workload *workload, const struct recipe *recipe, uint64_t seed,
                       uint64_t index, struct buffer *instance);

/* A registered workload, or NULL. */
const struct workload *registry_workload(const char *problem, const char *name);

END_C_LINKAGE

/* A problem's workloads are listed in the order in which they stand in their file. */
#define WORKLOAD(...) REGISTER_CONSTANT(REGISTERED_WORKLOAD, struct workload, __COUNTER__, __VA_ARGS__)
