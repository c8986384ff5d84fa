/* Finding descriptors, and sending copies of them to the harness, which loads no code of a user's. */
#pragma once

#include "bench/base/arena.h"
#include "bench/base/bundle.h"
#include "gen/workload.h"

/* Loads a shared object, whose symbols stay its own, and gives its registry. An empty path gives this
 * program's. */
bool load_registry(const char *library, const struct registration **registry, struct error *error);

/* A problem's `problem` is its own name. Either is NULL if the descriptor leaves it out. */
struct registered_name {
    const char *problem;
    const char *name;
};

struct registered_name registered_name(const struct registration *registration);

/* NULL if the registry has none such. */
const void *find_descriptor(const struct registration *registry, enum registered_kind kind,
                            const char *problem, const char *name);

bool pack_registry(const struct registration *registry, struct bundle *out, struct error *error);

/* The copies' texts are real. Their functions only show which there are, and must never be called. */
const struct registration *unpack_registry(struct arena *arena, const struct bundle *packed);

/* As the problem writes it; else as a number, or as bytes. */
void print_answer(const struct problem *problem, const struct buffer *answer, FILE *stream);
