/* The words of a shell command that may be paths. */
#pragma once

#include "bench/base/arena.h"

struct path_word {
    const char *path; /* without quotes, and with a leading ~ or $HOME expanded */
    size_t start;     /* in the command */
    char quote;       /* that is open there, or NUL */
};

/* In order. Errs on the side of too many: `sh -c 'cd a; ./b'` gives `a` and `./b` too. */
const struct path_word *path_words(struct arena *arena, const char *command, size_t *count);
