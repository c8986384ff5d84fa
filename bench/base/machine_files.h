/* The small text files in which Linux describes the machine. Any of them may be missing. */
#pragma once

#include "impl/core/error.h"

#include <stdio.h>

/* What comes before every path: empty, except in tests. */
extern const char *machine_root;

/* NULL if it cannot be read. */
PRINTF_LIKE(1) FILE *machine_open(const char *path, ...);

struct machine_line {
    char text[1024];
};

/* The first line, without its end; empty if it cannot be read. */
PRINTF_LIKE(1) struct machine_line machine_read(const char *path, ...);

/* If the line is `key : value` or `key="value"`, cuts it after the value and returns that; else NULL. */
const char *machine_value(char *line, const char *key);
