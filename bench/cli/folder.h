/* Where a run's files go. Each function that returns a folder returns NULL if it refuses. */
#pragma once

#include "bench/base/arena.h"

#include <limits.h>

#define LATEST_RUN "results/latest"

/* Makes a folder that did not exist: `stem`, or else `stem-2`, `stem-3`, ... */
const char *make_numbered_folder(struct arena *arena, const char *stem, struct error *error);

/* Makes results/DATE-TIME followed by `ending`. */
const char *make_dated_folder(struct arena *arena, const char *ending, struct error *error);

/* Makes the folder `out`, or a dated one if that is NULL. Refuses one in which a report would replace a file.
 */
const char *make_run_folder(struct arena *arena, const char *out, bool replace, struct error *error);

/* Whether a failure's path is one that a run makes, and so stays inside the run's folder. */
bool is_saved_input(const char *path);

/* Points results/latest at the folder, if there is a results/ here. */
void point_latest_at(const char *folder);
