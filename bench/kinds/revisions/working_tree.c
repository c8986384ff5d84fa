#include "bench/kinds/revisions/working_tree.h"

#include "bench/base/files.h"
#include "bench/base/hash.h"
#include "bench/process/stage_mirror.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <libgen.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define CODE                                                                                                 \
    "*.@(c|cc|cpp|cxx|h|hh|hpp|s|S|rs|go|zig|java|kt|scala|cs|swift|hs|ml|py|rb|pl|lua|php|js|mjs|cjs|ts)"
#define PRODUCTS "*.@(o|a|gch|pch|rlib|class|jar|pyc|wasm)"
/* A file that shows its whole folder to be a tool's own. */
#define MARKS "?(*/)@(CMakeCache.txt|build.ninja|CACHEDIR.TAG|results.jsonl)"

static const char *whole_path(const struct repository *repository, const char *path)
{
    return format(repository->environment->arena, "%s/%s", repository->top, path);
}

static bool is_compiled(const char *path, const struct stat *status)
{
    char start[4] = {0};
    const bool may_be = status->st_mode & S_IXUSR || strstr(path, ".so");
    const int file = may_be ? open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK) : -1;
    if (file >= 0) {
        (void)!read(file, start, sizeof start);
        close(file);
    }
    return memcmp(start, "\177ELF", sizeof start) == 0 || fnmatch(PRODUCTS, path, FNM_EXTMATCH) == 0;
}

static void set_date(const char *path, time_t date)
{
    utimensat(AT_FDCWD, path, (struct timespec[]){{date}, {date}}, AT_SYMLINK_NOFOLLOW);
}

void date_tracked_file(const char *path)
{
    struct stat status = {0};
    lstat(path, &status);
    set_date(path, is_compiled(path, &status) ? SOURCE_DATE / 2 : SOURCE_DATE);
}

static enum role untracked_role(const struct repository *repository, const char *path,
                                const struct stat *status, const struct names *tool_folders)
{
    char resolved[PATH_MAX];
    if (!path_resolve(repository->top, path, resolved))
        return ROLE_PRODUCT;
    for (size_t index = 0; index < tool_folders->count; index++)
        if (path_is_within(resolved, tool_folders->items[index]))
            return ROLE_PRODUCT;
    if (fnmatch(CODE, path, FNM_EXTMATCH) == 0)
        return ROLE_CODE;
    return is_compiled(resolved, status) ? ROLE_PRODUCT : ROLE_DATA;
}

static int by_path(const void *first, const void *second)
{
    return strcmp(((const struct working_file *)first)->path, ((const struct working_file *)second)->path);
}

/* The folders that builds and runs have filled, and the cache, should it lie in the working tree. */
static struct names find_tool_folders(const struct repository *repository,
                                      const struct names paths[TRACKINGS])
{
    struct arena *const arena = repository->environment->arena;
    struct names folders = {0};
    names_add(arena, &folders, cache_folder(repository->environment));
    names_add(arena, &folders, repository->environment->scratch);
    for (enum tracking tracking = UNTRACKED; tracking < TRACKINGS; tracking++)
        for (size_t index = 0; index < paths[tracking].count; index++) {
            if (fnmatch(MARKS, paths[tracking].items[index], FNM_EXTMATCH) != 0)
                continue;
            const char *const folder = dirname((char *)whole_path(repository, paths[tracking].items[index]));
            /* A build among the sources has no folder of its own. */
            if (access(format(arena, "%s/CMakeLists.txt", folder), F_OK) != 0 &&
                !same_text(folder, repository->top))
                names_add(arena, &folders, folder);
        }
    return folders;
}

bool read_working_tree(const struct repository *repository, struct working_tree *tree, struct error *error)
{
    struct names paths[TRACKINGS] = {0};
    for (enum tracking tracking = TRACKED; tracking < TRACKINGS; tracking++)
        if (!list_files(repository, tracking, &paths[tracking], error))
            return false;
    const struct names tool_folders = find_tool_folders(repository, paths);
    *tree = (struct working_tree){0};
    for (enum tracking tracking = TRACKED; tracking < TRACKINGS; tracking++)
        for (size_t index = 0; index < paths[tracking].count; index++) {
            const char *const path = paths[tracking].items[index];
            struct stat status;
            if (lstat(whole_path(repository, path), &status) == 0 &&
                (S_ISREG(status.st_mode) || S_ISLNK(status.st_mode)))
                *PUSH(repository->environment->arena, tree->files, tree->count) = (struct working_file){
                    path,
                    tracking == TRACKED ? ROLE_TRACKED
                                        : untracked_role(repository, path, &status, &tool_folders),
                    tracking == IGNORED, (uint64_t)status.st_size};
        }
    if (tree->count > 0)
        qsort(tree->files, tree->count, sizeof *tree->files, by_path);
    return true;
}

const struct working_file *find_working_file(const struct working_tree *tree, const char *path)
{
    return tree->count > 0
               ? bsearch(&(struct working_file){path}, tree->files, tree->count, sizeof *tree->files, by_path)
               : NULL;
}

/* A link into the working tree leads to the same place under `folder`; any other, to where it did. */
static const char *link_target(const struct repository *repository, const char *path, const char *folder)
{
    char target[PATH_MAX];
    if (!path_resolve(repository->top, path, target))
        return path;
    const bool inside = path_is_within(target, repository->top);
    return format(repository->environment->arena, "%s%s", inside ? folder : "",
                  target + (inside ? strlen(repository->top) : 0));
}

bool copy_working_file(const struct repository *repository, const struct working_file *file,
                       const char *folder, struct error *error)
{
    struct arena *const arena = repository->environment->arena;
    const char *const from = whole_path(repository, file->path);
    const char *const to = format(arena, "%s/%s", folder, file->path);
    char above[PATH_MAX];
    struct stat status;
    /* A revision may have a file or a link where the working tree has a folder. */
    if (lstat(to, &status) == 0 || !path_resolve("/", dirname((char *)format(arena, "%s", to)), above) ||
        !path_is_within(above, folder) || !make_folders(above, &(struct error){0}) ||
        lstat(from, &status) != 0)
        return true;
    if (S_ISLNK(status.st_mode) ? symlink(link_target(repository, file->path, folder), to) != 0
                                : access(from, R_OK) == 0 &&
                                      !(copy_file(from, to) && chmod(to, status.st_mode & ACCESSPERMS) == 0))
        return refuse_system(error, "cannot copy %s to %s", from, folder);
    /* Halving the dates of untracked files keeps their order. */
    if (file->role == ROLE_TRACKED)
        date_tracked_file(to);
    else
        set_date(to, status.st_mtime / 2);
    return true;
}

bool hash_working_file(const struct repository *repository, const struct working_file *file, uint64_t *hash,
                       struct error *error)
{
    const char *const path = whole_path(repository, file->path);
    struct stat status = {0};
    lstat(path, &status);
    *hash = hash_bytes(&status.st_mode, sizeof status.st_mode, hash_text(file->path, *hash));
    if (S_ISLNK(status.st_mode))
        *hash = hash_text(link_target(repository, file->path, ""), *hash);
    return !S_ISREG(status.st_mode) || access(path, R_OK) != 0 || hash_file(path, hash, error);
}
