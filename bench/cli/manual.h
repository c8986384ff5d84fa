/* The program's account of itself, made from the tables of commands and options. The list ends with NULL. */
#pragma once

#include "bench/cli/options.h"

void print_overview(const struct command *const *commands, FILE *stream);

/* The manual page, in roff, on standard output. */
void print_manual(struct arena *arena, const struct command *const *commands);
