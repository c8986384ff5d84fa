/* Reading the drawing: rows of crates, then the line of labels. */
#pragma once

#include "impl/core/text.h"
#include "impl/stacks/problem/instance.h"

enum { CELL = 4 }; /* columns to a stack */

/* Takes any title and the drawing from the front of `text`, and begins the instance. */
bool stacks_read_drawing(struct text *text, struct buffer *instance, struct error *error);

/* A short cut for padded rows with no title or indent. False, with the text untouched, for anything else. */
bool stacks_read_usual_drawing(struct text *text, struct buffer *instance);

/* Takes a line of labels that starts with one space, under some rows. Returns their number; 0 if not valid.
 */
size_t stacks_take_usual_labels(struct text *text);
