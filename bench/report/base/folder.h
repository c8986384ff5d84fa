/* Writing into the output folder: whole files or none, and never through a link. */
#pragma once

#include "bench/base/arena.h"

/* It stays open until its arena is freed. */
struct folder {
    const char *path; /* printable, for messages */
    int descriptor;
};

/* Both return NULL on failure. The inner folder is made if it is missing, and must not be a link. */
const struct folder *folder_open(struct arena *arena, const char *path, struct error *error);
const struct folder *folder_inside(struct arena *arena, const struct folder *outer, const char *name,
                                   struct error *error);

/* Replaces the file at once. A link of that name is replaced, not followed. */
bool folder_write(const struct folder *folder, const char *name, struct string content, struct error *error);

/* Removes each plain file that begins with the signature for its name and is not one of `kept`, which it
 * sorts. */
bool folder_sweep(const struct folder *folder, const char *(*signature)(struct arena *, const char *name),
                  struct arena *arena, const char **kept, size_t kept_count, struct error *error);
