/* Making, comparing and following paths. Nothing here changes a file. */
#pragma once

#include "bench/base/text.h"

#include <limits.h>

/* Refuses a path that does not fit. */
PRINTF_LIKE(3) bool path_format(char path[PATH_MAX], struct error *error, const char *format, ...);

bool path_exists(const char *path);

/* Whether `path` is `folder` or lies in it, by their text alone. */
bool path_is_within(const char *path, const char *folder);

/* False for what is no link, and for a link to a device such as /dev/stdin, which differs in each process. */
bool read_link(const char *path, char target[PATH_MAX]);

/* Follows the links and `..` of a path from `folder`, as far as it exists. False if it is too long, or if its
 * links go round in a loop.
 */
bool path_resolve(const char *folder, const char *path, char resolved[PATH_MAX]);

/* The folder that holds the path's last part, from the root and without links; "/" if it does not exist. */
const char *folder_of(struct arena *arena, const char *path);

/* A part of this installation or build, by its path from the folder above the program's. */
bool installed_path(char path[PATH_MAX], const char *part, struct error *error);

/* The running program's own path. */
const char *own_path(struct arena *arena);

/* The paths, in order, that are `folder` as it is and then the shell's `pattern`. */
struct names paths_matching(struct arena *arena, const char *folder, const char *pattern);
