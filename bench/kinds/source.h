/* Where a race's inputs come from. */
#pragma once

#include "bench/kinds/catalogue.h"

/* Input i depends only on the seed, the source, its settings, the size and i. */
struct draw {
    size_t size;
    uint64_t first;
    size_t count;
};

struct source {
    const char *name; /* of the workload, or a path as typed */
    /* Adds the inputs to the bundle. */
    bool (*fill)(const struct environment *environment, const struct source *source, struct draw draw,
                 struct bundle *inputs, struct error *error);
    const struct listed_problem *problem;
    const struct listed_workload *workload; /* or NULL */
    struct labels settings;                 /* of the workload: a value of each --set */
    /* For a source whose inputs are given: how many there are, and their size. Otherwise 0. */
    size_t count;
    size_t size;
    bool one_size; /* it makes its inputs, but takes no size */
    bool from_file;
    const char *const *input_names; /* where there are several */
    const uint64_t *input_hashes;
    const struct word_rules *input_rules;
    /* Optional, for one that makes its inputs: what a user can make input i again by. */
    const char *(*name_input)(const struct environment *environment, uint64_t index);
    const char *benchmark;    /* the whole name of the Google Benchmark case that it stands for; or NULL */
    size_t earlier_namesakes; /* cases of that name that come before it */
    uint64_t hash;            /* of what it is made from, so that a changed source is not resumed */
    const void *data;         /* for `fill` */
};

struct source workload_source(const struct listed_problem *problem, const struct listed_workload *workload);

/* Its one input is a copy of this instance. */
struct source given_source(struct arena *arena, const struct listed_problem *problem, const char *name,
                           const struct buffer *instance);

/* Where the input stands among the source's `input_names`; SIZE_MAX if it is none of them. */
size_t source_place(const struct source *source, const struct buffer *input);

/* Reads the file. */
bool file_source(const struct environment *environment, const struct listed_problem *problem,
                 const char *path, struct source *source, struct error *error);

/* Where several --with define the problem, refuses unless each makes these very inputs of its own accord: the
 * others are about to be given their bytes. */
bool check_sides_agree(const struct environment *environment, const struct source *source, size_t size,
                       struct error *error);
