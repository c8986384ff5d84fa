#include "bench/kinds/revisions/working_tree.h"

#include "bench/base/files.h"
#include "bench/base/scan.h"

#include <elf.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static const char CODE[] =
    "*.@(c|cc|cpp|cxx|h|hh|hpp|s|S|rs|go|zig|java|kt|scala|cs|swift|hs|ml|py|rb|pl|lua|php|js|mjs|cjs|ts)";
static const char COMPILED[] = "*.@(o|a|gch|pch|rlib|class|jar|pyc|wasm)";
static const char BUILD_FOLDERS[] = "?(*/)@(build|_build|dist|target)/*";
/* A file that shows its whole folder to be a tool's own. */
static const char TOOL_MARKS[] = "?(*/)@(CMakeCache.txt|build.ninja|CACHEDIR.TAG|results.jsonl)";

bool is_code(const char *path)
{
    return matches(CODE, path);
}

bool defines_benchmark(struct arena *arena, const char *path)
{
    const struct buffer *const file = is_code(path) ? file_bytes(arena, path, &(struct error){0}) : NULL;
    return file && (strstr(file->data, "RACE(") || strstr(file->data, "PROBLEM(") ||
                    strstr(file->data, "BENCHMARK("));
}

/* Whether the file can be run or loaded, and starts with these few bytes. */
static bool runs_as(const char *path, const char *magic)
{
    char start[8] = "";
    const bool may_run = access(path, X_OK) == 0 || strstr(path, ".so");
    const int file = may_run ? open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK) : -1;
    if (file >= 0) {
        (void)!read(file, start, sizeof start - 1);
        close(file);
    }
    return starts_with(start, magic);
}

bool is_compiled(const char *path)
{
    return matches(COMPILED, path) || runs_as(path, ELFMAG);
}

bool is_script(const char *path)
{
    return matches("*.@(sh|bash|py)", path) || runs_as(path, "#!");
}

/* Adds the file, unless it has been deleted, or is neither a regular file nor a link. */
static void add_file(const struct repository *repository, struct working_file file,
                     struct working_files *tree)
{
    struct stat status;
    if (lstat(whole_path(repository, file.path), &status) == 0 &&
        (S_ISREG(status.st_mode) || S_ISLNK(status.st_mode))) {
        file.bytes = (uint64_t)status.st_size;
        *PUSH(repository->arena, tree->items, tree->count) = file;
    }
}

/* Every untracked file is taken for data at first. `prefix` leads from the top to a submodule, or is empty.
 */
// NOLINTNEXTLINE(misc-no-recursion): submodules nest.
static bool add_files(const struct repository *repository, const char *prefix, struct working_files *tree,
                      struct error *error)
{
    struct arena *const arena = repository->arena;
    const char *const folder = whole_path(repository, prefix);
    struct names tracked = {0};
    for (int ignored = false; ignored <= true; ignored++) {
        struct names paths = {0};
        if (!run_git(repository, folder, NULL,
                     WORDS("ls-files", "-z", "--others", "--exclude-standard", ignored ? "--ignored" : NULL),
                     &paths, error))
            return false;
        for (size_t index = 0; index < paths.count; index++) {
            const char *const path = format(arena, "%s%s", prefix, paths.items[index]);
            add_file(repository, (struct working_file){path, ROLE_DATA, ignored}, tree);
        }
    }
    bool done = run_git(repository, folder, NULL, WORDS("ls-files", "-z", "--stage"), &tracked, error);
    for (size_t index = 0; done && index < tracked.count; index++) {
        const char *const path = format(arena, "%s%s", prefix, listed_path(tracked.items[index]));
        if (!lists_submodule(tracked.items[index]))
            add_file(repository, (struct working_file){path, ROLE_TRACKED}, tree);
        else if (path_exists(format(arena, "%s/%s/.git", repository->top, path)))
            done = add_files(repository, format(arena, "%s/", path), tree, error);
    }
    return done;
}

/* The folders that builds and runs have filled, and the cache, should it lie in the working tree. */
static struct names find_tool_folders(const struct repository *repository, const struct working_files *tree)
{
    struct arena *const arena = repository->arena;
    struct names folders = {0};
    names_add(arena, &folders, cache_folder(repository->environment));
    names_add(arena, &folders, repository->environment->scratch);
    for (size_t index = 0; index < tree->count; index++) {
        const struct working_file *const file = &tree->items[index];
        if (file->role == ROLE_TRACKED || !matches(TOOL_MARKS, file->path))
            continue;
        const char *const folder = folder_of(arena, whole_path(repository, file->path));
        /* A build among the sources has no folder of its own. */
        if (path_from_top(repository, folder) && !path_exists(format(arena, "%s/CMakeLists.txt", folder)))
            names_add(arena, &folders, folder);
    }
    return folders;
}

static enum role untracked_role(const struct repository *repository, const struct working_file *file,
                                const struct names *tool_folders)
{
    char resolved[PATH_MAX];
    if (!path_resolve(repository->top, file->path, resolved))
        return ROLE_PRODUCT;
    for (size_t index = 0; index < tool_folders->count; index++)
        if (path_is_within(resolved, tool_folders->items[index]))
            return ROLE_PRODUCT;
    /* Code that git ignores was most likely generated from the working tree's, unless it is for the shell. */
    const bool may_be_built = is_code(file->path) || matches(BUILD_FOLDERS, file->path) ||
                              (is_script(resolved) && !matches("*sh", file->path));
    if (file->ignored && may_be_built)
        return ROLE_PRODUCT;
    if (is_code(file->path))
        return ROLE_CODE;
    return is_compiled(resolved) ? ROLE_PRODUCT : ROLE_DATA;
}

static int by_path(const void *first, const void *second)
{
    return strcmp(((const struct working_file *)first)->path, ((const struct working_file *)second)->path);
}

bool read_working_tree(const struct repository *repository, struct working_files *tree, struct error *error)
{
    *tree = (struct working_files){0};
    if (!add_files(repository, "", tree, error))
        return false;
    const struct names tool_folders = find_tool_folders(repository, tree);
    for (size_t index = 0; index < tree->count; index++)
        if (tree->items[index].role != ROLE_TRACKED)
            tree->items[index].role = untracked_role(repository, &tree->items[index], &tool_folders);
    if (tree->count > 0)
        qsort(tree->items, tree->count, sizeof *tree->items, by_path);
    return true;
}

struct working_file *find_working_file(const struct working_files *tree, const char *path)
{
    if (!path || tree->count == 0)
        return NULL;
    return bsearch(&(struct working_file){path}, tree->items, tree->count, sizeof *tree->items, by_path);
}
