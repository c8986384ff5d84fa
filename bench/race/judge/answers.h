/* Whether answers are the same, within --tolerance. An input has an answer for each variant that is asked. */
#pragma once

#include "bench/race/judge/judge.h"

/* Where that input's answers begin, among those to the whole batch. */
static inline const struct buffer *answers_to(const struct batch *batch, const struct bundle *answers,
                                              size_t input)
{
    return answers->blocks + input * batch_answers(batch);
}

/* Compares two sets of answers to that input. If they differ, `difference` says how. It is left empty where
 * only the problem's own text of the answers could show that. */
bool same_answers(const struct judge *judge, const struct batch *batch, size_t input,
                  const struct buffer *actual, const struct buffer *expected, struct error *difference);

/* Compares two sets of answers to the whole batch. Returns the first input on which they differ, or SIZE_MAX.
 */
size_t first_difference(const struct judge *judge, const struct batch *batch, const struct bundle *first,
                        const struct bundle *second);

uint64_t hash_blocks(const struct bundle *bundle, uint64_t previous);
