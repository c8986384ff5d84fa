/* The functions behind the problem's descriptor. impl/core/problem.h says what each must do. */
#pragma once

#include "impl/core/problem.h"
#include "impl/forklift/problem/instance.h"

enum outcome forklift_reference(const struct task *task, struct buffer *answer);
bool forklift_read(struct text text, struct buffer *instance, struct error *error);
void forklift_write(const struct instance *instance, FILE *stream);
bool forklift_read_answer(struct text *text, const struct task *task, struct buffer *answer,
                          struct error *error);
bool forklift_find_answer(struct text *output, const struct task *task, const struct buffer *expected,
                          struct buffer *answer, struct error *error);
enum shrink_step forklift_shrink(const struct instance *instance, size_t step, struct buffer *candidate);
