/* Putting a report's files in a folder: each whole or not at all, and never over anyone else's. */
#pragma once

#include "bench/model/results.h"
#include "bench/report/base/lists.h"

#define CHARTS_FOLDER "charts"
#define SLIDES_FOLDER "slides"

struct file {
    const char *path; /* from the report's folder, at most one folder down */
    struct string content;
    /* An earlier file of ours is known by one of these. */
    size_t shared_bytes; /* it begins with the same bytes */
    bool stamped;        /* it holds a stamp */
};

struct files {
    size_t count;
    struct file *items;
};

/* Tells these runs from any others. Safe in any format. */
const char *stamp_of(struct arena *arena, const struct run *runs, size_t run_count);

/* How the chart file of this name begins. A copy under another name is the user's, and does not match. */
const char *chart_signature(struct arena *arena, const char *file_name);

/* Writes nothing if that would replace a file that cranebench did not write, or other runs' report. With
 * `tidy`, the same runs' earlier charts that are not among the files are removed. */
bool save_files(struct arena *arena, const char *folder, const struct run *runs, size_t run_count,
                struct files files, bool tidy, struct error *error);
