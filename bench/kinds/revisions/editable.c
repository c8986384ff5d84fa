#include "bench/kinds/revisions/editable.h"

#include "bench/base/files.h"
#include "bench/base/paths.h"
#include "bench/base/scan.h"
#include "bench/base/shell.h"
#include "bench/process/command_words.h"

#include <stdlib.h>

static const char *text_of_file(struct arena *arena, const char *path)
{
    const struct buffer *const bytes = file_bytes(arena, path, &(struct error){0});
    return bytes ? bytes->data : "";
}

static bool runs_python(struct arena *arena, const char *command)
{
    size_t count = 0;
    const struct path_word *const words = path_words(arena, command, &count);
    for (size_t index = 0; index < count; index++) {
        const char *const program = find_program(arena, words[index].path);
        const char *const path = program ? program : words[index].path;
        if (matches("?(*/)python*", words[index].path) ||
            (is_script(path) && strstr(text_of_file(arena, path), "python")))
            return true;
    }
    return false;
}

/* The file among a Python's packages that leads its imports into the repository, or NULL. */
static const char *find_install(const struct repository *repository, const char *prefix)
{
    struct arena *const arena = repository->arena;
    const struct names files = paths_matching(
        arena, prefix, "{,/.local,/.pyenv/versions/*}/lib/python*/*-packages/{*.pth,__editable__*.py}");
    for (size_t index = 0; index < files.count; index++) {
        const char *const found = strstr(text_of_file(arena, files.items[index]), repository->top);
        if (found && strchr("/\n", found[strlen(repository->top)]))
            return files.items[index];
    }
    return NULL;
}

bool check_editable_install(const struct project *project, const char *command, struct error *error)
{
    const char *const prefixes[] = {getenv("VIRTUAL_ENV"), getenv("CONDA_PREFIX"), getenv("HOME"),
                                    "/usr/local"};
    if (matches("[!/]*", or_empty(getenv("PYTHONPATH"))) || matches("*PYTHONPATH=[!/]*", command) ||
        !runs_python(project->repository.arena, command))
        return true;
    for (size_t index = 0; index < sizeof prefixes / sizeof *prefixes; index++) {
        const char *const install =
            prefixes[index] ? find_install(&project->repository, prefixes[index]) : NULL;
        if (install)
            return refuse(
                error,
                "an editable install (%.100s) would give every revision the working tree's Python code; "
                "name each one's own by a relative path, as in PYTHONPATH=src",
                basename(install));
    }
    return true;
}
