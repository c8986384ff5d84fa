/* Reading the drawing: rows of crates, then the line of labels. */
#pragma once

#include "impl/core/text.h"
#include "impl/stacks/problem/instance.h"

/* Takes any title and the drawing from the front of `text`, and begins the instance. */
bool stacks_read_drawing(struct text *text, struct buffer *instance, struct error *error);
