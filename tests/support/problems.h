/* What the tests of every problem need. Each function fails the running test where it cannot do its job, and
 * the caller frees the buffers that it returns. */
#pragma once

#include "gen/workload.h"

/* The first instance of a seed, with the workload's standard settings. */
struct buffer generated(const struct problem *problem, const char *workload, size_t size, uint64_t seed);

struct buffer instance_from(const struct problem *problem, const char *text);
/* The error that the reader must give for `text`. */
struct error refusal_of(const struct problem *problem, const char *text);

/* The instance as the problem writes it. A NUL follows the buffer's `size` bytes. */
struct buffer written(const struct problem *problem, const struct buffer *instance);
/* XXH3's 64 bits of what `cranebench gen` prints. */
uint64_t generated_text_hash(const struct problem *problem, const char *workload, size_t size, uint64_t seed);

/* Whether the implementation's answers pass the checker, or else equal the reference's, in every variant. */
bool answers_rightly(const struct problem *problem, const struct implementation *implementation,
                     const struct buffer *instance);

/* Outside a test a failure ends the program, so fuzz targets may call these two as well. */
void assert_round_trip(const struct problem *problem, const struct buffer *instance);
/* Covers every registered implementation that accepts the instance's size. */
void assert_implementations_agree(const struct problem *problem, const struct buffer *instance);

/* Replaces an instance on which `mistaken` is wrong by simpler ones on which it still is, until no step of
 * the problem's `shrink` helps. Returns how many candidates it adopted. */
size_t shrink_greedily(const struct problem *problem, const struct implementation *mistaken,
                       struct buffer *instance);
