/* The program's account of itself, made from the tables of commands and options. */
#pragma once

#include "bench/cli/cli.h"

void print_overview(FILE *stream);
void print_help(struct arena *arena, const struct command *command);

/* The manual page, in roff. */
void print_manual(struct arena *arena);

/* For completion.bash: what the last of the words may be the start of, a line each. */
bool print_completions(struct cli *cli, struct names words);
