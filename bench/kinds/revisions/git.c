#include "bench/kinds/revisions/git.h"

#include "bench/base/files.h"
#include "bench/base/shell.h"
#include "bench/process/attempt.h"
#include "bench/process/program.h"

#include <stdlib.h>
#include <unistd.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum { RANGE_SAMPLES = 12, SUBJECT_BYTES = 200 };

/* Runs git in a folder, and adds each piece of its output to `pieces`: it ends them with a NUL after -z, and
 * otherwise with a line's end. `index` is a private index file, or NULL for the repository's own. */
static bool run_git(const struct repository *repository, const char *folder, const char *index,
                    const char *const *words, struct names *pieces, struct error *error)
{
    /* Each of these could write in the repository, run the user's hooks, or add to the output. */
    static const char *const settings[] = {"core.splitIndex=false", "core.fsmonitor=false",
                                           "core.hooksPath=/dev/null", "core.sparseCheckout=false",
                                           "log.showSignature=false"};
    const struct environment *const environment = repository->environment;
    struct arena *const arena = environment->arena;
    struct names line = {0};
    struct names variables = {0};
    struct buffer output = {0};
    char end = '\n';
    names_add(arena, &line, find_program(arena, "git"));
    for (size_t at = 0; at < sizeof settings / sizeof *settings; at++) {
        names_add(arena, &line, "-c");
        names_add(arena, &line, settings[at]);
    }
    for (; *words; words++) {
        names_add(arena, &line, *words);
        if (same_text(*words, "-z"))
            end = '\0';
    }
    if (index)
        names_add(arena, &variables, format(arena, "GIT_INDEX_FILE=%s", index));
    for (char *const *each = environ; *each; each++)
        names_add(arena, &variables, *each);
    const struct launch launch = {LAUNCH_PROGRAM, names_list(arena, &line), names_list(arena, &variables),
                                  folder};
    const bool done =
        keeper_run(environment->keeper, &launch, error) &&
        (program_succeeded(environment) ||
         refuse(error, "git says: %s", one_line(arena, kept_errors(arena, environment->keeper), 500))) &&
        program_output(environment, &output, error);
    char *const text = keep_blocks(arena, &output, 1)->data;
    for (char *at = text; done && at < text + output.size; at += strlen(at) + 1) {
        *strchrnul(at, end) = '\0';
        names_add(arena, pieces, at);
    }
    buffer_free(&output);
    return done;
}

/* The first line that git prints, or NULL. */
static const char *ask_git(const struct repository *repository, const char *const *words, struct error *error)
{
    struct names lines = {0};
    return run_git(repository, repository->top, NULL, words, &lines, error) && lines.count > 0 ? *lines.items
                                                                                               : NULL;
}

bool repository_open(const struct environment *environment, struct repository *repository,
                     struct error *error)
{
    struct names lines = {0};
    *repository = (struct repository){environment};
    if (!find_program(environment->arena, "git"))
        return refuse(error, "racing revisions needs the `git` program, which is not installed");
    /* A hook inherits these. They would lead git from a submodule, or from a build, to the user's repository.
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

static bool is_shallow(const struct repository *repository)
{
    return same_text(
        or_empty(ask_git(repository, WORDS("rev-parse", "--is-shallow-repository"), &(struct error){0})),
        "true");
}

static bool refuse_missing(const struct repository *repository, const char *what, const char *name,
                           struct error *error)
{
    const char *const remote = format(repository->environment->arena, "origin/%s", name);
    if (keepers_interruption())
        return false;
    if (ask_git(repository, WORDS("rev-parse", "--verify", remote), error))
        return refuse(error, "the repository has no %s '%.200s', but it has '%.200s'", what, name, remote);
    return refuse(error, "the repository has no %s '%.200s'%s", what, name,
                  is_shallow(repository) ? "; it is a shallow clone, so fetch the rest of its history (`git "
                                           "fetch --unshallow`, or `fetch-depth: 0` in GitHub Actions)"
                                         : "");
}

/* Adds the commits that `git log` lists for these words. Each is named by a tag, or else by its short hash.
 */
static bool read_log(const struct repository *repository, const char *const *words,
                     struct revisions *revisions, struct error *error)
{
    struct arena *const arena = repository->environment->arena;
    struct names line = {0};
    struct names commits = {0};
    for (const char *const *each = WORDS("log", "-z", "--format=%H%n%h%n%D%n%s", "--decorate=short",
                                         "--decorate-refs=refs/tags/", "--encoding=UTF-8");
         *each; each++)
        names_add(arena, &line, *each);
    for (; *words; words++)
        names_add(arena, &line, *words);
    names_add(arena, &line, "--");
    if (!run_git(repository, repository->top, NULL, names_list(arena, &line), &commits, error))
        return false;
    for (size_t index = 0; index < commits.count; index++) {
        char *rest = (char *)commits.items[index];
        const char *const hash = strsep(&rest, "\n");
        const char *const short_hash = strsep(&rest, "\n");
        char *tag = strstr(strsep(&rest, "\n"), "tag: ");
        *PUSH(arena, revisions->items, revisions->count) =
            (struct revision){tag ? strsep(&tag, ",") + strlen("tag: ") : short_hash, hash,
                              one_line(arena, or_empty(rest), SUBJECT_BYTES)};
    }
    return true;
}

static const char *commit_called(const struct repository *repository, const char *name, struct error *error)
{
    const char *const commit = format(repository->environment->arena, "%s^{commit}", *name ? name : "HEAD");
    const char *const hash =
        *name == '^' ? NULL
                     : ask_git(repository, WORDS("rev-parse", "--verify", "--end-of-options", commit), error);
    return hash || refuse_missing(repository, "revision", *name ? name : "HEAD", error) ? hash : NULL;
}

/* The two names of `A..B` or `A...B`, the commit that B is, and their merge base. */
struct ends {
    const char *first_name, *last_name;
    const char *first, *last, *base;
};

static bool find_ends(const struct repository *repository, const char *range, struct ends *ends,
                      struct error *error)
{
    const char *const dots = strstr(range, "..");
    ends->first_name = format(repository->environment->arena, "%.*s", (int)(dots - range), range);
    ends->last_name = dots + strspn(dots, ".");
    return (ends->first = commit_called(repository, ends->first_name, error)) &&
           (ends->last = commit_called(repository, ends->last_name, error)) &&
           ((ends->base = ask_git(repository, WORDS("merge-base", ends->first, ends->last), error)) ||
            refuse_missing(repository, "common ancestor for", range, error));
}

bool find_revision(const struct repository *repository, const char *name, struct revision *revision,
                   struct error *error)
{
    struct revisions found = {0};
    struct ends ends = {0};
    if (!(strstr(name, "...") ? find_ends(repository, name, &ends, error)
                              : (ends.base = commit_called(repository, name, error)) != NULL) ||
        !read_log(repository, WORDS("-1", ends.base), &found, error) || found.count == 0)
        return false;
    *revision = *found.items;
    if (*name && !same_text(name, revision->commit))
        revision->name = name;
    return true;
}

bool list_range(const struct repository *repository, const char *range, struct revisions *revisions,
                struct error *error)
{
    struct arena *const arena = repository->environment->arena;
    struct names descendants = {0};
    struct revisions line = {0};
    struct ends ends;
    if (!strstr(range, ".."))
        return refuse(error, "found '%.200s', expected a range of commits such as v1.7..main", range);
    if (!find_ends(repository, range, &ends, error))
        return false;
    if (same_text(ends.base, ends.last))
        return refuse(error, "there is no commit in %.200s; the older end comes first", range);
    const char *const between = format(arena, "%s..%s", ends.base, ends.last);
    if (!read_log(repository, WORDS("--first-parent", "--reverse", between), &line, error) ||
        !run_git(repository, repository->top, NULL, WORDS("rev-list", "--ancestry-path", between, "--"),
                 &descendants, error) ||
        !find_revision(repository, same_text(ends.base, ends.first) ? ends.first_name : ends.base,
                       PUSH(arena, revisions->items, revisions->count), error))
        return false;
    /* Where A came in by a merge, the first parents before that merge do not have its changes. */
    size_t index = 0;
    while (index < line.count && !names_hold(&descendants, line.items[index].commit))
        index++;
    for (; index < line.count; index++)
        *PUSH(arena, revisions->items, revisions->count) = line.items[index];
    return find_revision(repository, ends.last_name, &revisions->items[revisions->count - 1], error);
}

static bool add_item(const struct repository *repository, const char *item, struct revisions *revisions,
                     struct error *error)
{
    struct arena *const arena = repository->environment->arena;
    struct revisions range = {0};
    struct names names = {0};
    if (strstr(item, "..")) {
        if (!list_range(repository, item, &range, error))
            return false;
        const size_t taken = smaller(range.count, RANGE_SAMPLES);
        for (size_t index = 0; index < taken; index++)
            *PUSH(arena, revisions->items, revisions->count) =
                range.items[index > 0 ? index * (range.count - 1) / (taken - 1) : 0];
        return true;
    }
    if (!strpbrk(item, "*?["))
        names_add(arena, &names, item);
    else if (!run_git(repository, repository->top, NULL, WORDS("tag", "--list", "--no-column", "--", item),
                      &names, error))
        return false;
    for (size_t index = 0; index < names.count; index++)
        if (!find_revision(repository, names.items[index], PUSH(arena, revisions->items, revisions->count),
                           error))
            return false;
    return names.count > 0 || refuse_missing(repository, "tag that matches", item, error);
}

bool choose_revisions(const struct repository *repository, const struct names *items,
                      struct revisions *revisions, struct error *error)
{
    struct arena *const arena = repository->environment->arena;
    struct revisions named = {0};
    struct names line = {0};
    struct names history = {0};
    for (size_t index = 0; index < items->count; index++)
        if (!add_item(repository, items->items[index], &named, error))
            return false;
    for (const char *const *each = WORDS("rev-list", "--date-order", "--reverse"); *each; each++)
        names_add(arena, &line, *each);
    for (size_t index = 0; index < named.count; index++)
        names_add(arena, &line, named.items[index].commit);
    if (!run_git(repository, repository->top, NULL, names_list(arena, &line), &history, error))
        return false;
    /* A commit that was named twice keeps its first name. */
    for (size_t at = 0; at < history.count; at++)
        for (size_t index = 0; index < named.count; index++)
            if (same_text(named.items[index].commit, history.items[at])) {
                *PUSH(arena, revisions->items, revisions->count) = named.items[index];
                break;
            }
    return true;
}

bool list_commit(const struct repository *repository, const char *commit, struct names *lines,
                 struct error *error)
{
    return run_git(repository, repository->top, NULL, WORDS("ls-tree", "-z", "-r", "-t", commit), lines,
                   error);
}

/* The path in a line of `ls-files --stage` that is a submodule's; otherwise NULL. */
static const char *submodule_path(const char *line)
{
    return strncmp(line, "160000 ", strlen("160000 ")) == 0 ? strchr(line, '\t') + 1 : NULL;
}

/* `git archive` would leave out submodules, and `git worktree` would write in the repository. */
// NOLINTNEXTLINE(misc-no-recursion): submodules nest.
static bool check_out_from(const struct repository *repository, const char *store, const char *home,
                           const char *commit, const char *folder, struct error *error)
{
    struct arena *const arena = repository->environment->arena;
    const char *const index = format(arena, "%s/git-index", repository->environment->scratch);
    const char *const from = format(arena, "--git-dir=%s", store);
    const char *const to = format(arena, "--work-tree=%s", folder);
    struct names lines = {0};
    unlink(index);
    if (!make_folders(folder, error) ||
        !run_git(repository, folder, index, WORDS(from, to, "read-tree", "--no-recurse-submodules", commit),
                 &lines, error) ||
        !run_git(repository, folder, index, WORDS(from, to, "checkout-index", "--all"), &lines, error) ||
        !run_git(repository, folder, index, WORDS(from, to, "ls-files", "-z", "--stage"), &lines, error))
        return false;
    for (size_t at = 0; at < lines.count; at++) {
        const char *const path = submodule_path(lines.items[at]);
        if (!path)
            continue;
        /* git keeps the repository of a submodule that has been removed. One that was never fetched stays
         * empty, as it is in the working tree. */
        const char *inner = format(arena, "%s/%s/.git", home, path);
        if (access(inner, F_OK) != 0)
            inner = format(arena, "%s/modules/%s", store, path);
        char *hash = strchr(lines.items[at], ' ') + 1;
        if (access(inner, F_OK) == 0 &&
            !check_out_from(repository, inner, format(arena, "%s/%s", home, path), strsep(&hash, " "),
                            format(arena, "%s/%s", folder, path), error))
            return refuse(error, "cannot check out the submodule %.200s, which may need a `git fetch`; %s",
                          path, error->message);
    }
    return true;
}

bool check_out(const struct repository *repository, const char *commit, const char *folder,
               struct error *error)
{
    const char *const store = format(repository->environment->arena, "%s/.git", repository->top);
    return check_out_from(repository, store, repository->top, commit, folder, error);
}

// NOLINTNEXTLINE(misc-no-recursion): submodules nest.
static bool list_files_in(const struct repository *repository, const char *prefix, enum tracking tracking,
                          struct names *paths, struct error *error)
{
    struct arena *const arena = repository->environment->arena;
    const char *const folder = format(arena, "%s/%s", repository->top, prefix);
    struct names lines = {0};
    struct names others = {0};
    if (!run_git(repository, folder, NULL, WORDS("ls-files", "-z", "--stage"), &lines, error) ||
        (tracking != TRACKED && !run_git(repository, folder, NULL,
                                         WORDS("ls-files", "-z", "--others", "--exclude-standard",
                                               tracking == IGNORED ? "--ignored" : NULL),
                                         &others, error)))
        return false;
    for (size_t at = 0; at < others.count; at++)
        names_add(arena, paths, format(arena, "%s%s", prefix, others.items[at]));
    for (size_t at = 0; at < lines.count; at++) {
        const char *const path = format(arena, "%s%s", prefix, strchr(lines.items[at], '\t') + 1);
        if (!submodule_path(lines.items[at]) && tracking == TRACKED)
            names_add(arena, paths, path);
        else if (submodule_path(lines.items[at]) &&
                 access(format(arena, "%s/%s/.git", repository->top, path), F_OK) == 0 &&
                 !list_files_in(repository, format(arena, "%s/", path), tracking, paths, error))
            return false;
    }
    return true;
}

bool list_files(const struct repository *repository, enum tracking tracking, struct names *paths,
                struct error *error)
{
    return list_files_in(repository, "", tracking, paths, error);
}
