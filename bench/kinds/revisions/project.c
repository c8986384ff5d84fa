#include "bench/kinds/revisions/project.h"

#include "bench/base/paths.h"
#include "bench/base/scan.h"
#include "bench/kinds/placeholders.h"
#include "bench/kinds/revisions/own_code.h"
#include "bench/process/command_words.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    LARGEST_NEW_FILE = 16 << 20, /* a larger untracked file is data alone, and is not built from */
    DATA_BYTES = 256 << 20,      /* for each side, beyond the data that a command names */
    DATA_FILES = 10000,
};

/* Variables that lead a compiler, a loader or an interpreter to code. */
static const char SEARCH_VARIABLES[] =
    "@(LD_PRELOAD|?(LD_)LIBRARY_PATH|CPATH|*_INCLUDE_PATH|@(C|CXX|CPP|LD)FLAGS|"
    "PKG_CONFIG_PATH|CMAKE_PREFIX_PATH|PYTHONPATH|CLASSPATH|NODE_PATH|PERL5LIB|RUBYLIB)=*";

/* Checks the paths in a command, and adds them. One outside the working tree stays absolute. */
static bool add_named(const struct project *project, const char *command, struct names *named,
                      struct error *error)
{
    const struct repository *const repository = &project->repository;
    struct arena *const arena = repository->arena;
    size_t count = 0;
    const struct path_word *const words = path_words(arena, command, &count);
    for (size_t index = 0; index < count; index++) {
        const char *word = words[index].path;
        if (matches("-[IL]?*", word))
            word += strlen("-I");
        const char *const resolved = resolve_for_user(repository, word);
        if (!resolved || !*word)
            continue;
        if (!check_word(project, word, resolved, error))
            return refuse(error, "`%.200s` %s", command, error->message);
        if (!path_is_within(resolved, repository->top))
            names_add_once(arena, named, resolved);
        else if (*word != '/' && path_from_top(repository, resolved))
            names_add_once(arena, named, path_from_top(repository, resolved));
        /* A link that is named must come along, as well as what it leads to. */
        const char *const link = starts_with(word, "./") ? word + strlen("./") : word;
        if (*word != '/')
            names_add_once(arena, named, format(arena, "%s%s", repository->prefix, link));
    }
    return true;
}

/* A benchmark is the user's own work, even where git is told to ignore it. */
static void admit_benchmarks(struct project *project)
{
    const struct repository *const repository = &project->repository;
    for (size_t index = 0; index < project->named_to_build.count; index++) {
        struct working_file *const file =
            find_working_file(&project->working_tree, project->named_to_build.items[index]);
        if (file && file->role == ROLE_PRODUCT &&
            defines_benchmark(repository->arena, whole_path(repository, file->path)))
            file->role = ROLE_CODE;
    }
}

/* Whether it is named, lies in a folder that is, or matches a pattern that is. */
static bool is_reached(const struct names *named, const char *path)
{
    for (size_t index = 0; index < named->count; index++)
        if (fnmatch(named->items[index], path, FNM_PATHNAME | FNM_LEADING_DIR) == 0)
            return true;
    return names_hold(named, path);
}

static int smallest_first(const void *first_element, const void *second_element)
{
    const struct working_file *const first = first_element;
    const struct working_file *const second = second_element;
    if (first->bytes == second->bytes)
        return strcmp(first->path, second->path);
    return first->bytes > second->bytes ? 1 : -1;
}

/* All the data that commands name, and as much of the rest as there is room for. */
static void choose_data(struct project *project)
{
    struct arena *const arena = project->repository.arena;
    struct working_files *const data = &project->data;
    struct working_files unnamed = {0};
    uint64_t bytes = 0;
    for (size_t index = 0; index < project->working_tree.count; index++) {
        const struct working_file file = project->working_tree.items[index];
        if (file.role == ROLE_DATA && !is_reached(&project->named_to_run, file.path))
            *PUSH(arena, unnamed.items, unnamed.count) = file;
        else if (file.role == ROLE_DATA ||
                 (file.role == ROLE_CODE && names_hold(&project->named_to_run, file.path)))
            *PUSH(arena, data->items, data->count) = file;
    }
    if (unnamed.count > 0)
        qsort(unnamed.items, unnamed.count, sizeof *unnamed.items, smallest_first);
    for (size_t index = 0; index < unnamed.count; index++) {
        bytes += unnamed.items[index].bytes;
        if (bytes <= DATA_BYTES && index < DATA_FILES)
            *PUSH(arena, data->items, data->count) = unnamed.items[index];
        else
            names_add(arena, &project->left_out, unnamed.items[index].path);
    }
}

bool project_read(struct project *project, const struct choices *choices, struct error *error)
{
    struct arena *const arena = project->repository.arena;
    *project = (struct project){project->repository, .build = or_empty(choices->build)};
    struct names *const to_build = &project->named_to_build;
    bool done = read_working_tree(&project->repository, &project->working_tree, error);
    for (size_t index = 0; done && index < choices->with_candidates.count; index++) {
        const struct candidate *const with = &choices->with_candidates.items[index];
        done = add_named(project, fill_command(arena, project->build, with->labels), to_build, error) &&
               add_named(project, fill_command(arena, with->as_typed, with->labels), to_build, error);
    }
    for (size_t index = 0; done && index < choices->program_candidates.count; index++) {
        const struct candidate *const program = &choices->program_candidates.items[index];
        done = add_named(project, fill_command(arena, project->build, program->labels), to_build, error) &&
               add_named(project, program->command, &project->named_to_run, error);
        for (enum hook hook = 0; done && hook < HOOKS; hook++)
            done = add_named(project, program->hooks[hook], &project->named_to_run, error);
    }
    for (char *const *each = environ; done && *each; each++)
        if (matches(SEARCH_VARIABLES, *each))
            done = add_named(project, *each, &project->searched, error);
    if (!done)
        return false;
    admit_benchmarks(project);
    project->surroundings = hash_surroundings(project);
    if (choices->programs.count > 0)
        choose_data(project);
    return check_named(project, error);
}

void choose_working_files(const struct project *project, struct working_files *sources,
                          struct working_files *extras)
{
    for (size_t index = 0; index < project->working_tree.count; index++) {
        const struct working_file file = project->working_tree.items[index];
        const bool is_new = !file.ignored && file.bytes <= LARGEST_NEW_FILE;
        if (file.role == ROLE_PRODUCT)
            continue;
        if (file.role != ROLE_DATA || names_hold(&project->named_to_build, file.path))
            *PUSH(project->repository.arena, sources->items, sources->count) = file;
        else if (is_new && !names_hold(&project->named_to_run, file.path))
            *PUSH(project->repository.arena, extras->items, extras->count) = file;
    }
}

/* Whether it has that file or folder, or a submodule that may. */
static bool commit_has(const struct names *commit, const char *path)
{
    for (size_t index = 0; index < commit->count; index++) {
        const char *const line = commit->items[index];
        if (lists_submodule(line) ? path_is_within(path, listed_path(line))
                                  : same_text(path, listed_path(line)))
            return true;
    }
    return false;
}

struct working_files choose_borrowed(const struct project *project, const struct names *commit,
                                     const struct names *named, struct names *borrowed)
{
    struct arena *const arena = project->repository.arena;
    const struct working_files *const tree = &project->working_tree;
    struct working_files files = {0};
    for (size_t index = 0; index < named->count; index++) {
        const struct working_file *const file = find_working_file(tree, named->items[index]);
        if (!file || file->role == ROLE_PRODUCT || commit_has(commit, file->path))
            continue;
        *PUSH(arena, files.items, files.count) = *file;
        if (file->role != ROLE_DATA)
            names_add_once(arena, borrowed, file->path);
        /* If its folder is new too, the rest of the code there comes along: a benchmark's headers, say. */
        const char *const slash = strrchr(file->path, '/');
        const char *const folder = slash ? text_between(arena, file->path, slash) : NULL;
        if (!folder || commit_has(commit, folder))
            continue;
        for (const struct working_file *each = tree->items; each < tree->items + tree->count; each++)
            if ((each->role == ROLE_TRACKED || each->role == ROLE_CODE) && path_is_within(each->path, folder))
                *PUSH(arena, files.items, files.count) = *each;
    }
    return files;
}
