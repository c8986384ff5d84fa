/* What the two map problems share as problems: their text formats, reference and shrinking. */
#pragma once

#include "impl/core/contestant.h"
#include "impl/core/maps/trace.h"
#include "impl/core/problem.h"

/* How each verb is written; a count is its key alone. */
extern const char *const map_verb_words[VERBS];

bool map_read(bool ordered, struct text text, struct buffer *instance, struct error *error);
void map_write_trace(const struct instance *instance, FILE *stream);
bool map_read_answer(struct text *text, const struct task *task, struct buffer *answer, struct error *error);
bool map_find_answer(struct text *output, const struct task *task, const struct buffer *expected,
                     struct buffer *answer, struct error *error);
void map_write_answer(const struct buffer *answer, FILE *stream);

/* Plays a trace without a map, and counts its timed operations. False: out of memory. */
bool map_simulate(const struct trace *trace, struct totals *totals, uint64_t *operations);
enum outcome map_reference(const struct task *task, struct buffer *answer);

/* The most keys that are put into one map, or counted, repeats included. */
size_t map_size(const struct instance *instance);
uint64_t map_operations(const struct instance *instance);
const char *map_describe(const struct instance *instance);
enum shrink_step map_shrink(const struct instance *instance, size_t step, struct buffer *candidate);

#define MAP_PROBLEM(...)                                                                                     \
    PROBLEM(.item = "key", .items = "keys", CONTAINER_SIZES, .reference = map_reference,                     \
            .size_of = map_size, .operations = map_operations, .describe = map_describe,                     \
            .write = map_write_trace, .read_answer = map_read_answer, .find_answer = map_find_answer,        \
            .write_answer = map_write_answer, .shrink = map_shrink, __VA_ARGS__)
