/* With --input-as or --output-as: the stage, on which programs run in place of the current folder.
 *
 * It holds copies of the user's files, so no write by a relative path can reach the real ones.
 */
#pragma once

#include "bench/base/arena.h"

struct stage;

/* All three are NULL-terminated lists. `scratch` is a folder that is removed at the end. NULL on failure. */
struct stage *stage_build(struct arena *arena, const char *scratch, const char *const *input_paths,
                          const char *const *output_paths, const char *const *commands, struct error *error);

/* Where programs start. */
const char *stage_folder(const struct stage *stage);

/* The command, with its absolute paths into the user's project moved to the stage. */
const char *stage_command(const struct stage *stage, const char *command);

/* Before each run: removes the last run's output, and puts a copy of the file `input` at every --input-as
 * path. */
bool stage_reset(const struct stage *stage, const char *input, struct error *error);

/* The index-th --output-as file's real place; NULL after the last. */
const char *stage_output(const struct stage *stage, size_t index);

/* Words that name what was too large to copy, to go with a program's failure; empty if nothing was. */
const char *stage_left_out(const struct stage *stage);
