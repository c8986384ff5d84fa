/* From addresses in a program or library to functions and lines, by GNU binutils. */
#pragma once

#include "bench/process/environment.h"

struct place {
    const char *function; /* without parameters or template arguments; or the name of the library */
    const char *file;     /* empty without debugging information */
    size_t line;
};

struct address {
    const char *object; /* a program or a library; empty for code that no file holds */
    uint64_t value;     /* as the file has it, before it is loaded */
};

/* A place for each address, or NULL. */
const struct place *find_places(const struct environment *environment, const struct address *addresses,
                                size_t count, struct error *error);

/* The line without its indentation; empty if the file cannot be read. */
const char *source_line(struct arena *arena, const char *file, size_t line);
