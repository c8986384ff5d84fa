/* The shell command that runs an entrant as a whole process. */
#pragma once

#include "bench/run/attempt.h"

/* Whether the command has {variant} or {part}. */
bool command_chooses_variant(const char *command);

/* A program's command with its placeholders filled in, or `cranebench solve` for an implementation. `input`
 * is the path of the instance's text. */
bool write_command(struct line *line, const struct truth *truth, const struct entrant *entrant,
                   const char *input, struct error *error);
