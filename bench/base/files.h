/* Paths, folders and whole files. */
#pragma once

#include "bench/base/text.h"

#include <limits.h>
#include <stdio.h>

/* Refuses a path that does not fit. */
PRINTF_LIKE(3) bool path_format(char path[PATH_MAX], struct error *error, const char *format, ...);

/* Puts the file's name, and the error's line if it has one, before its message. Always false. */
bool blame_file(const char *name, struct error *error);

bool path_exists(const char *path);

/* The folder that holds the path's last part, from the root and without links; "/" if it does not exist. */
const char *folder_of(struct arena *arena, const char *path);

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

/* The running program's own path. */
const char *own_path(struct arena *arena);

/* Adds all of an open file's bytes to the buffer. On failure errno says why. */
bool read_whole_file(int descriptor, struct buffer *bytes);

/* Refuses to replace a file. */
bool write_new_file(const char *path, const struct buffer *bytes, struct error *error);

/* The paths, in order, that are `folder` as it is and then the shell's `pattern`. */
struct names paths_matching(struct arena *arena, const char *folder, const char *pattern);

/* A regular file's bytes, and a NUL after them; or NULL. */
const struct buffer *file_bytes(struct arena *arena, const char *path, struct error *error);
