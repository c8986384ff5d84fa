/* Compiling C and C++ with the built-ins' flags. */
#pragma once

#include "bench/kinds/catalogue.h"

struct toolchain {
    const struct environment *environment;
    const char *headers; /* the folders of this installation */
    const char *libraries;
    const char *compiler; /* for both languages; NULL for that of CC, CXX or the build */
    bool checked;         /* with the sanitizers */
};

bool toolchain_open(const struct environment *environment, struct toolchain *toolchain, struct error *error);

bool is_cxx(const char *path);

/* The compiler with its flags. */
const char *driver_command(const struct toolchain *toolchain, bool cxx);

/* Commands for the shell. `flags` and `objects` are quoted already. */
const char *compile_command(const struct toolchain *toolchain, const char *source, const char *flags,
                            const char *object);
const char *link_command(const struct toolchain *toolchain, bool cxx, const char *objects, const char *flags,
                         const char *library);
/* Links the worker for checked libraries. */
const char *verifier_command(const struct toolchain *toolchain, bool cxx, const char *verifier);

/* Runs the commands, as many at once as there are cores. Returns their exit statuses, or NULL if it cannot go
 * on. What they print goes to standard error. */
const int *run_tools(const struct environment *environment, const struct names *commands,
                     struct error *error);
