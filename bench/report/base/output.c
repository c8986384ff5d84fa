#include "bench/report/base/output.h"

#include "bench/base/files.h"
#include "bench/base/hash.h"
#include "bench/model/store.h"
#include "bench/report/base/markup.h"

#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

#define STAMP "cranebench-runs"

/* Two runs may start in the same second, but will not take the same times. */
const char *stamp_of(struct arena *arena, const struct run *runs, size_t run_count)
{
    uint64_t hash = 0;
    for (const struct run *run = runs; run < runs + run_count; run++) {
        hash = hash_text(run->header.started, hash_text(run->header.command, hash));
        for (size_t i = 0; run->race_count && i < run->races->entry_count; i++)
            hash = hash_bytes(run->races->entries[i].observed[METRIC_TIME].values,
                              entry_rounds(&run->races->entries[i]) * sizeof(double), hash);
    }
    return format(arena, STAMP " %016" PRIx64, hash);
}

const char *chart_signature(struct arena *arena, const char *file_name)
{
    return format(
        arena, "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<!-- %s, drawn by cranebench with gnuplot -->\n",
        file_name);
}

/* False if nothing is there. What is not a readable plain file, such as a link, has no content. */
static bool look_at(struct arena *arena, const char *path, struct string *content)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return false;
    const struct buffer *const bytes =
        S_ISREG(status.st_mode) ? file_bytes(arena, path, &(struct error){0}) : NULL;
    *content = bytes ? (struct string){arena, bytes->data, bytes->size} : string_new(arena);
    return true;
}

/* Whether `path` is the file that the run was loaded from. */
static bool is_store_of(struct arena *arena, const char *path, const struct run *run)
{
    struct stat found;
    struct stat own;
    return stat(path, &found) == 0 &&
           (stat(format(arena, "%s/" STORE_FILE, run->folder), &own) == 0 || stat(run->folder, &own) == 0) &&
           found.st_dev == own.st_dev && found.st_ino == own.st_ino;
}

static bool refuse_file(struct arena *arena, const char *path, const char *what, struct error *error)
{
    return refuse(error,
                  "%s %s, so no report was written there; move it, or give `cranebench report` another --out",
                  harmless(arena, path), what);
}

static bool is_cranebenchs(struct string old, struct file file)
{
    if (file.stamped)
        return strstr(old.text, STAMP " ") != NULL;
    return old.length >= file.shared_bytes && memcmp(old.text, file.content.text, file.shared_bytes) == 0;
}

/* `*ours` tells whether the folder is the run's own, or already has a report of the same runs. Only then may
 * a file without a stamp be changed, since nothing else tells whose it is. */
static bool check_files(struct arena *arena, const char *folder, const struct run *runs, size_t run_count,
                        struct files files, bool *ours, struct error *error)
{
    const char *const store = format(arena, "%s/" STORE_FILE, folder);
    const char *const stamp = stamp_of(arena, runs, run_count);
    const bool home = run_count == 1 && is_store_of(arena, store, runs);
    const char *doubtful = path_exists(store) ? store : NULL;
    *ours = home;
    foreach (file, files) {
        const char *const path = format(arena, "%s/%s", folder, file.path);
        const char *const inner = format(arena, "%s/%.*s", folder, (int)strcspn(file.path, "/"), file.path);
        struct stat status;
        struct string old;
        if (strchr(file.path, '/') && lstat(inner, &status) == 0 && !S_ISDIR(status.st_mode))
            return refuse_file(arena, inner, "is a link or a file where a folder is needed", error);
        if (!look_at(arena, path, &old))
            continue;
        if (!is_cranebenchs(old, file))
            return refuse_file(arena, path, "was not written by cranebench", error);
        if (file.stamped && strstr(old.text, stamp))
            *ours = true;
        else if (file.stamped && !home)
            return refuse_file(arena, path, "belongs to another run's report", error);
        else if (old.length != file.content.length || memcmp(old.text, file.content.text, old.length) != 0)
            doubtful = path;
    }
    return *ours || !doubtful || refuse_file(arena, doubtful, "belongs to another run", error);
}

static bool save_file(struct arena *arena, const char *folder, const struct file *file, struct error *error)
{
    const char *const path = format(arena, "%s/%s", folder, file->path);
    const char *const inner = format(arena, "%.*s", (int)(strrchr(path, '/') - path), path);
    const char *const draft = format(arena, "%s/.cranebench-%ld.part", inner, (long)getpid());
    const char *const name = harmless(arena, path);
    if (!make_folders(inner, error))
        return false;
    unlink(draft);
    FILE *const stream = fopen(draft, "wxe");
    if (!stream)
        return refuse_system(error, "cannot write %s", name);
    fwrite(file->content.text, 1, file->content.length, stream);
    const bool saved = close_written(stream, name, error) &&
                       (rename(draft, path) == 0 || refuse_system(error, "cannot write %s", name));
    unlink(draft);
    return saved;
}

static bool remove_stale_charts(struct arena *arena, const char *folder, struct files kept,
                                struct error *error)
{
    struct stat status;
    if (lstat(format(arena, "%s/" CHARTS_FOLDER, folder), &status) != 0 || !S_ISDIR(status.st_mode))
        return true;
    foreach (path, paths_matching(arena, format(arena, "%s/" CHARTS_FOLDER "/", folder), "*.svg")) {
        bool stale = true;
        struct string old;
        foreach (file, kept)
            stale &= !same_text(basename(file.path), basename(path));
        if (stale && look_at(arena, path, &old) &&
            starts_with(old.text, chart_signature(arena, basename(path))) && unlink(path) != 0)
            return refuse_system(error, "cannot remove %s", harmless(arena, path));
    }
    return true;
}

bool save_files(struct arena *arena, const char *folder, const struct run *runs, size_t run_count,
                struct files files, bool tidy, struct error *error)
{
    bool ours;
    if (!check_files(arena, folder, runs, run_count, files, &ours, error))
        return false;
    foreach (file, files)
        if (!save_file(arena, folder, &file, error))
            return false;
    return !tidy || !ours || remove_stale_charts(arena, folder, files, error);
}
