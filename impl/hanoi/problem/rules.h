/* The parts of the problem's descriptor; impl/core/problem.h says what each must do. */
#pragma once

#include "impl/core/problem.h"
#include "impl/hanoi/hanoi.h"

enum { HANOI_JUDGE_DISKS = 123, HANOI_JUDGE_MOVES = 12345 };

/* instance.c */
size_t hanoi_size(const struct instance *instance);

/* read.c and write.c */
bool hanoi_read(struct text text, struct buffer *instance, struct error *error);
void hanoi_write(const struct instance *instance, FILE *stream);

/* answer.c */
bool hanoi_read_answer(struct text *text, const struct task *task, struct buffer *answer,
                       struct error *error);
void hanoi_write_answer(const struct buffer *answer, FILE *stream);
/* Takes `count` moves into `answer`. They must be all that is left of the text. */
bool hanoi_take_plan(struct text *text, uint64_t count, struct buffer *answer, struct error *error);

/* find.c */
bool hanoi_find_answer(struct text *output, const struct task *task, const struct buffer *expected,
                       struct buffer *answer, struct error *error);

/* check.c */
bool hanoi_check(const struct task *task, const struct buffer *answer, uint64_t *score, struct error *error);

/* domain.c */
bool hanoi_in_judge_domain(const struct instance *instance);
uint64_t hanoi_move_limit(size_t disks);
double hanoi_counting_bound(size_t disks);

/* shrink.c */
enum shrink_step hanoi_shrink(const struct instance *instance, size_t step, struct buffer *candidate);
