/* From structs to the lines of a stored run. */
#pragma once

#include "bench/model/results.h"
#include "impl/core/buffer.h"

/* Each adds one line, with its end. False: out of memory, or a figure that is not finite. */
bool encode_header(const struct run_header *header, struct buffer *text);
bool encode_race(const struct race *race, struct buffer *text);
