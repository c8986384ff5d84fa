/* The parts of the Supply Stacks descriptor. impl/core/problem.h says what each must do. */
#pragma once

#include "impl/core/problem.h"
#include "impl/stacks/stacks.h"

enum { JUDGE_STACKS = 9, JUDGE_MOST_MOVES = 520 };

/* The heights in a real input, which come in any order. */
extern const uint32_t stacks_judge_heights[JUDGE_STACKS];

enum outcome stacks_reference(const struct task *task, struct buffer *answer);
/* The reference's stacks after the first `played` moves, or NULL when out of memory. */
struct buffer *stacks_replay(const struct stacks *stacks, enum crane crane, size_t played);
void stacks_free_replay(const struct stacks *stacks, struct buffer *piles);

bool stacks_read(struct text text, struct buffer *instance, struct error *error);
/* The same results as stacks_read, without its short cuts for text in the usual form. */
bool stacks_read_generally(struct text text, struct buffer *instance, struct error *error);
void stacks_write(const struct instance *instance, FILE *stream);

bool stacks_read_answer(struct text *text, const struct task *task, struct buffer *answer,
                        struct error *error);
void stacks_write_answer(const struct buffer *answer, FILE *stream);
bool stacks_find_answer(struct text *output, const struct task *task, const struct buffer *expected,
                        struct buffer *answer, struct error *error);

bool stacks_in_judge_domain(const struct instance *instance);
enum shrink_step stacks_shrink(const struct instance *instance, size_t step, struct buffer *candidate);
