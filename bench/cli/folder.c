#include "bench/cli/folder.h"

#include "bench/base/files.h"
#include "bench/model/store.h"

#include <fnmatch.h>
#include <libgen.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

const char *make_numbered_folder(struct arena *arena, const char *stem, struct error *error)
{
    char folder[PATH_MAX];
    return make_new_folder(stem, folder, error) ? format(arena, "%s", folder) : NULL;
}

const char *make_dated_folder(struct arena *arena, const char *ending, struct error *error)
{
    char date[32];
    strftime(date, sizeof date, "%F-%H%M%S", localtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    return make_numbered_folder(arena, format(arena, "results/%s%s", date, ending), error);
}

bool is_saved_input(const char *path)
{
    return fnmatch("failures/*/@(input.txt|instance.bin)", path, FNM_EXTMATCH | FNM_PATHNAME | FNM_PERIOD) ==
           0;
}

/* The report's files are left for the next report, which knows its own from a user's. */
static bool remove_run(struct arena *arena, const char *folder, struct error *error)
{
    struct store store;
    struct run run;
    const char *const path = format(arena, "%s/" STORE_FILE, folder);
    const bool done = store_reopen(&store, folder, error) && store_load(arena, folder, &run, error) &&
                      (unlink(path) == 0 || refuse_system(error, "cannot remove %s", path));
    store_close(&store);
    for (size_t race = 0; done && race < run.race_count; race++)
        for (size_t entry = 0; entry < run.races[race].entry_count; entry++) {
            const char *const saved = run.races[race].entries[entry].failure.path;
            if (!is_saved_input(saved))
                continue;
            char *const file = (char *)format(arena, "%s/%s", folder, saved);
            unlink(file);
            rmdir(dirname(file));
            rmdir(dirname(file));
        }
    return done || refuse(error, "--replace takes the place of nothing but a finished or stopped run: %s",
                          error->message);
}

static bool check_unused(struct arena *arena, const char *folder, struct error *error)
{
    static const char *const written[] = {STORE_FILE,     "summary.csv", "benchmark.json",
                                          "medians.json", "report.md",   "report.html"};
    for (size_t index = 0; index < sizeof written / sizeof *written; index++)
        if (lstat(format(arena, "%s/%s", folder, written[index]), &(struct stat){0}) == 0)
            return refuse(error, "%s already holds %s; choose another --out%s", folder, written[index],
                          index == 0 ? ", or add --replace to drop that run; `run --resume` finishes it"
                                     : "");
    return true;
}

const char *make_run_folder(struct arena *arena, const char *out, bool replace, struct error *error)
{
    if (!out)
        return make_dated_folder(arena, "", error);
    const bool replaces = replace && path_exists(format(arena, "%s/" STORE_FILE, out));
    return make_folders(out, error) && (replaces ? remove_run : check_unused)(arena, out, error) ? out : NULL;
}

void point_latest_at(const char *folder)
{
    char results[PATH_MAX];
    char target[PATH_MAX];
    struct stat latest;
    if (!realpath("results", results) || !realpath(folder, target) ||
        (lstat(LATEST_RUN, &latest) == 0 && !S_ISLNK(latest.st_mode)))
        return;
    /* A link inside results/ is relative, so that the folder can be moved. */
    const size_t length = strlen(results);
    const bool inside = strncmp(target, results, length) == 0 && target[length] == '/';
    unlink(LATEST_RUN);
    if (symlink(inside ? target + length + 1 : target, LATEST_RUN) != 0)
        perror("cranebench: cannot make the link " LATEST_RUN);
}
