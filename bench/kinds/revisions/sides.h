/* A side is a revision, or the working tree, laid out and built in a folder of its own. */
#pragma once

#include "bench/kinds/revisions/cache.h"
#include "bench/kinds/revisions/project.h"

struct side {
    struct revision revision;
    const char *build; /* with its values filled in; empty for none */
    struct cached cached;
    uint64_t contents;     /* a hash of its files and its build command, which is the same on every machine */
    const char *folder;    /* stands for the user's current folder */
    const char *failure;   /* why it did not build, in one line; or NULL */
    char *log;             /* the last lines of a failed build */
    struct names borrowed; /* the code, named outright, that the revision lacks; paths are from the top */
    struct names own;      /* the whole paths of what its build made or, with no build, of its own files */
    int watch;             /* tells when one of those is opened; -1 once one has been */
};

/* Makes the side of a revision, with these values in --build, unless that has been done. A build that fails
 * is no error. `announce` is called before a build that is not in the cache. */
struct side *find_side(struct project *project, const struct revision *revision, struct labels labels,
                       void (*announce)(const struct revision *revision), struct error *error);

/* Adds a sentence for each way in which the sides are not simply the revisions as they were committed. */
void describe_sides(const struct project *project, struct names *sentences);
