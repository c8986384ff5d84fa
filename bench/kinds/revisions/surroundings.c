/* What a build may depend on outside the repository. */
#include "bench/base/hash.h"
#include "bench/base/paths.h"
#include "bench/base/scan.h"
#include "bench/kinds/revisions/project.h"

#include <stdlib.h>
#include <unistd.h>

/* Chains the dates of the headers and libraries at each absolute path, and down to three folders below it. */
static uint64_t hash_outside(struct arena *arena, const struct names *named, uint64_t hash)
{
    for (size_t index = 0; index < named->count; index++) {
        if (!matches("/?*", named->items[index]))
            continue;
        const struct names paths = paths_matching(arena, named->items[index], "{,/*,/*/*,/*/*/*}");
        for (size_t each = 0; each < paths.count; each++)
            if (is_code(paths.items[each]) || matches("*.@(a|o|so|inc|mk|cmake|pc)", paths.items[each]))
                hash = hash_dates(paths.items[each], hash);
    }
    return hash;
}

/* A build may depend on any variable, program or library. Installing one of those changes its folder's date.
 */
uint64_t hash_surroundings(const struct project *project)
{
    static const char of_the_session[] = "@(_|PWD|OLDPWD|SHLVL|COLUMNS|LINES|TERM*|SSH_*|TMUX*|XDG_SESSION_*|"
                                         "WINDOWID|CRANEBENCH_*|GITHUB_*)=*";
    static const char installed[] =
        "/usr/include:/usr/local/include:/usr/local/lib:/etc/ld.so.cache:/var/lib/dpkg/status";
    struct arena *const arena = project->repository.arena;
    const struct names places =
        split_text(arena, format(arena, "%s:%s", installed, or_empty(getenv("PATH"))), ":");
    uint64_t hash = 0;
    /* A sum does not depend on their order. */
    for (char *const *each = environ; *each; each++)
        hash += matches(of_the_session, *each) ? 0 : hash_text(*each, 0);
    for (size_t index = 0; index < places.count; index++)
        if (*places.items[index] == '/')
            hash = hash_dates(places.items[index], hash);
    /* Without a build, the cache holds only objects, which are known by all the text that went into them. */
    if (!*project->build)
        return hash;
    return hash_outside(arena, &project->named_to_build, hash_outside(arena, &project->searched, hash));
}
