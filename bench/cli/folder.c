#include "bench/cli/folder.h"

#include "bench/base/files.h"
#include "bench/model/store.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

bool make_dated_folder(const char *ending, char folder[PATH_MAX], struct error *error)
{
    char date[32];
    char stem[PATH_MAX];
    strftime(date, sizeof date, "%F-%H%M%S", localtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    return path_format(stem, error, "results/%s%s", date, ending) && make_new_folder(stem, folder, error);
}

bool make_run_folder(const char *out, char folder[PATH_MAX], struct error *error)
{
    static const char *const written[] = {STORE_FILE,     "summary.csv", "benchmark.json",
                                          "medians.json", "report.md",   "report.html"};
    if (!out)
        return make_dated_folder("", folder, error);
    if (!path_format(folder, error, "%s", out) || !make_folders(folder, error))
        return false;
    for (size_t index = 0; index < sizeof written / sizeof *written; index++) {
        char path[PATH_MAX];
        if (!path_format(path, error, "%s/%s", folder, written[index]))
            return false;
        if (lstat(path, &(struct stat){0}) == 0)
            return refuse(error, "%s already holds %s; choose another --out%s", folder, written[index],
                          index == 0 ? ", or add --resume to finish that run" : "");
    }
    return true;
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
