/* Paths, folders and whole files. */
#pragma once

#include "impl/core/error.h"

#include <limits.h>
#include <stdio.h>

/* Refuses a path that does not fit. */
PRINTF_LIKE(3) bool path_format(char path[PATH_MAX], struct error *error, const char *format, ...);

/* Makes the folder and any that it lies in. It may exist already. */
bool make_folders(const char *path, struct error *error);

/* Makes a folder that did not exist: `stem`, or else `stem-2`, `stem-3`, ... */
bool make_new_folder(const char *stem, char path[PATH_MAX], struct error *error);

/* Removes the folder and all that is in it, following no link. */
void remove_tree(const char *path);

/* Closes a stream that was written to, and refuses if any of it was lost. */
bool close_written(FILE *stream, const char *name, struct error *error);

/* A part of this installation or build, by its path from the folder above the program's. */
bool installed_path(char path[PATH_MAX], const char *part, struct error *error);
