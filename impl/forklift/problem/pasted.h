/* The input as people paste it from the judge or from code: two lists of quoted strings amid any other text.
 */
#pragma once

#include "impl/core/buffer.h"
#include "impl/core/text.h"

bool forklift_line_has_list(struct text line);
bool forklift_read_pasted(struct text text, struct buffer *instance, struct error *error);
