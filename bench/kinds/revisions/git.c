#include "bench/kinds/revisions/git.h"

#include "bench/base/files.h"
#include "bench/base/scan.h"
#include "bench/base/shell.h"
#include "bench/process/program.h"

#include <stdlib.h>
#include <unistd.h>

bool run_git(const struct repository *repository, const char *folder, const char *index,
             const char *const *words, struct names *lines, struct error *error)
{
    const struct environment *const environment = repository->environment;
    struct arena *const arena = repository->arena;
    /* Each of these settings could write in the repository, run the user's hooks, or add to the output. */
    struct names arguments =
        split_text(arena,
                   "git -c core.splitIndex=false -c core.fsmonitor=false -c core.hooksPath=/dev/null "
                   "-c core.sparseCheckout=false -c log.showSignature=false",
                   " ");
    struct names variables = {0};
    struct buffer output = {0};
    arguments.items[0] = find_program(arena, "git");
    for (; *words; words++)
        names_add(arena, &arguments, *words);
    if (index)
        names_add(arena, &variables, format(arena, "GIT_INDEX_FILE=%s", index));
    for (char *const *each = environ; *each; each++)
        names_add(arena, &variables, *each);
    const struct launch launch = {LAUNCH_PROGRAM, names_list(arena, &arguments),
                                  names_list(arena, &variables), folder};
    const bool done =
        keeper_run(environment->keeper, &launch, error) &&
        (program_succeeded(environment) ||
         refuse(error, "git says: %s", one_line(arena, kept_errors(arena, environment->keeper), 500))) &&
        program_output(environment, &output, error);
    const char line_end = names_hold(&arguments, "-z") ? '\0' : '\n';
    char *const text = keep_blocks(arena, &output, 1)->data;
    for (char *at = text; done && at < text + output.size; at += strlen(at) + 1) {
        *strchrnul(at, line_end) = '\0';
        names_add(arena, lines, at);
    }
    buffer_free(&output);
    return done;
}

bool repository_open(const struct environment *environment, struct repository *repository,
                     struct error *error)
{
    struct names lines = {0};
    *repository = (struct repository){environment, environment->arena};
    if (!find_program(environment->arena, "git"))
        return refuse(error, "racing revisions needs the `git` program, which is not installed");
    /* A git hook is given these. They would lead git from a submodule, or a build, to the user's repository.
     */
    for (const char *const *name = WORDS("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX"); *name;
         name++)
        unsetenv(*name);
    if (!run_git(repository, NULL, NULL, WORDS("rev-parse", "--show-toplevel", "--show-prefix"), &lines,
                 error) ||
        lines.count != 2)
        return refuse(error, "racing revisions needs the current folder to be in a git working tree; %s",
                      error->message);
    repository->top = lines.items[0];
    repository->prefix = lines.items[1];
    return true;
}

const char *listed_path(const char *line)
{
    return strchr(line, '\t') + 1;
}

bool lists_submodule(const char *line)
{
    return starts_with(line, "160000 ");
}

const char *whole_path(const struct repository *repository, const char *path)
{
    return format(repository->arena, "%s/%s", repository->top, path);
}

const char *path_from_top(const struct repository *repository, const char *path)
{
    const size_t length = strlen(repository->top);
    return path_is_within(path, repository->top) && path[length] ? path + length + 1 : NULL;
}

const char *resolve_for_user(const struct repository *repository, const char *path)
{
    char resolved[PATH_MAX];
    const char *const folder = whole_path(repository, repository->prefix);
    return path_resolve(folder, path, resolved) ? format(repository->arena, "%s", resolved) : NULL;
}
