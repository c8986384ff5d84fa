/* Writing commands for the shell, and telling when one needs no shell. */
#pragma once

#include "bench/base/text.h"

/* The word as the shell needs it typed, so that it stays one word and none of it is run. */
const char *shell_word(struct arena *arena, const char *word);

/* Adds that, after a space unless the command is empty. */
void put_word(struct string *command, const char *word);

/* The arguments that have the shell run the command. */
const char *const *through_shell(struct arena *arena, const char *command);

/* The arguments that run the command: its own words where it uses nothing of the shell but simple quotes. */
const char *const *command_arguments(struct arena *arena, const char *command);

/* The file that the shell would run for this name, or NULL. A name with a slash is given back as it is. */
const char *find_program(struct arena *arena, const char *name);
