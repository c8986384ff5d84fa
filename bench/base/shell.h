/* Writing commands for the shell, and telling when one needs no shell. */
#pragma once

#include "bench/base/text.h"

/* The word as the shell needs it typed, so that it stays one word and none of it is run. */
const char *shell_word(struct arena *arena, const char *word);

/* Adds that, after a space unless the command is empty. */
void put_word(struct string *command, const char *word);

/* The arguments that have the shell run the command. */
const char *const *through_shell(struct arena *arena, const char *command);

struct command_parts {
    const char *const *arguments;
    const char *const *variables; /* NULL for this process's own */
};

/* What runs the command: its own words where it uses nothing of the shell but simple quotes and a leading
 * NAME=VALUE; or else the shell. */
struct command_parts split_command(struct arena *arena, const char *command);

/* The file that the shell would run for this name, or NULL. A name with a slash is given back as it is. */
const char *find_program(struct arena *arena, const char *name);
