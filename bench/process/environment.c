#include "bench/process/environment.h"

#include "bench/base/files.h"
#include "bench/base/machine.h"

#include <stdlib.h>
#include <sys/statvfs.h>
#include <unistd.h>

bool environment_open(struct environment *environment, struct arena *arena, const struct choices *choices,
                      struct error *error)
{
    char worker[PATH_MAX];
    if (environment->scratch)
        return true;
    if (!installed_path(worker, "lib/cranebench/cranebench-worker", error))
        return false;
    *environment = (struct environment){.arena = arena,
                                        .choices = choices,
                                        .now = awake_seconds,
                                        .worker = format(arena, "%s", worker),
                                        .scratch = keepers_open(error),
                                        .setups = NEW(arena, struct setups, 1),
                                        .memory_limit = or_else(choices->memory, machine_memory_bytes() / 2)};
    return environment->scratch && (environment->keeper = keeper_take(error));
}

const char *cache_folder(const struct environment *environment)
{
    const char *const chosen = or_empty(getenv("XDG_CACHE_HOME"));
    const char *const folder =
        *chosen == '/' ? format(environment->arena, "%s/cranebench", chosen)
                       : format(environment->arena, "%s/.cache/cranebench", or_empty(getenv("HOME")));
    struct statvfs system;
    const bool usable = (*chosen == '/' || getenv("HOME")) && make_folders(folder, &(struct error){0}) &&
                        access(folder, W_OK) == 0 && statvfs(folder, &system) == 0 &&
                        !(system.f_flag & ST_NOEXEC);
    return usable ? folder : environment->scratch;
}
