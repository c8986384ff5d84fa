/* Where a run's files go. */
#pragma once

#include "bench/base/arena.h"

#include <limits.h>

#define LATEST_RUN "results/latest"

/* Makes results/DATE-TIME followed by `ending`. */
bool make_dated_folder(const char *ending, char folder[PATH_MAX], struct error *error);

/* Makes the folder `out`, or a dated one if that is NULL. Refuses one in which a report would replace a file.
 */
bool make_run_folder(struct arena *arena, const char *out, bool replace, char folder[PATH_MAX],
                     struct error *error);

/* Whether a failure's path is one that a run makes, and so stays inside the run's folder. */
bool is_saved_input(const char *path);

/* Points results/latest at the folder, if there is a results/ here. */
void point_latest_at(const char *folder);
