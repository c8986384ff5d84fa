/* What a check asks of a solve besides its answer. None of it is done around a timed solve. */
#pragma once

#include "bench/worker/worker.h"

/* The bytes that are allocated, if the job looks for leaks; otherwise 0. */
size_t allocated_bytes(const struct work *work);

/* After a solve that gave `answer`, and before which allocated_bytes was `bytes_before`. */
enum job_result scrutinise(struct work *work, const struct task *task, const struct buffer *answer,
                           size_t bytes_before);
