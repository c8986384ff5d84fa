/* Placeholders such as {input} and {level}. All other braces, and ${level}, are left alone. */
#pragma once

#include "bench/base/text.h"
#include "bench/model/labels.h"

bool has_placeholder(const char *text, const char *name);

/* Replaces each label's placeholder with its value, as it is. */
const char *fill_text(struct arena *arena, const char *text, struct labels labels);

/* The same in a command for the shell. A value stays text, and in one word, whatever quotes are round it. An
 * empty value is no word at all. */
const char *fill_command(struct arena *arena, const char *command, struct labels labels);

/* fill_command for one name. */
const char *fill_placeholder(struct arena *arena, const char *command, const char *name, const char *value);
