/* Matching strings, and cutting them up. Each piece is a copy. */
#pragma once

#include "bench/base/text.h"

/* By a pattern of the shell's, with its extended forms such as @(a|b). A star matches slashes too. */
bool matches(const char *pattern, const char *text);

const char *text_between(struct arena *arena, const char *start, const char *end);

/* The text up to the first of these characters, or all of it. */
const char *text_before(struct arena *arena, const char *text, const char *characters);

/* The pieces between any of these characters, without the empty ones. */
struct names split_text(struct arena *arena, const char *text, const char *characters);
