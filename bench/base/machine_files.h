/* The small text files in which Linux describes the machine and its processes. Any of them may be missing. */
#pragma once

#include "bench/base/text.h"

#include <stdio.h>

/* What comes before every path: empty, except in tests. */
extern const char *machine_root;

/* For a file that may be long. NULL if it cannot be read. */
FILE *machine_open(const char *path);

struct machine_text {
    char text[8192];
};

/* The whole file without its last line end; empty if it cannot be read. */
PRINTF_LIKE(1) struct machine_text machine_read(const char *path, ...);

/* If the line is `key : value` or `key="value"`, cuts it after the value and returns that; else NULL. */
const char *machine_value(char *line, const char *key);
