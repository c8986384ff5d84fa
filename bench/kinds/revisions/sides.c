/* Lays a side out and builds it, or finds it in the cache. */
#include "bench/kinds/revisions/sides.h"

#include "bench/base/files.h"
#include "bench/base/hash.h"
#include "bench/base/scan.h"
#include "bench/base/shell.h"
#include "bench/kinds/placeholders.h"
#include "bench/kinds/revisions/checkout.h"
#include "bench/kinds/revisions/copies.h"
#include "bench/kinds/revisions/own_code.h"
#include "bench/process/program.h"

#include <stdlib.h>
#include <unistd.h>

/* What a side is built from. */
struct makings {
    struct names commit;        /* the lines of `git ls-tree`; none for the working tree's side */
    struct working_files files; /* that it takes from the working tree */
};

static bool hash_makings(const struct project *project, const struct side *side,
                         const struct makings *makings, uint64_t *hash, struct error *error)
{
    *hash = hash_text(side->build, 0);
    for (size_t index = 0; index < makings->commit.count; index++)
        *hash = hash_text(makings->commit.items[index], *hash);
    return hash_working_files(&project->repository, makings->files, hash, error);
}

/* A build may also depend on the folder that it runs in, on any variable, and on any program. Installing a
 * program changes its folder's date. */
static uint64_t cache_key(const struct repository *repository, uint64_t contents)
{
    static const char of_the_session[] = "@(_|PWD|OLDPWD|SHLVL|COLUMNS|LINES|TERM*|SSH_*|TMUX*|XDG_SESSION_*|"
                                         "WINDOWID|CRANEBENCH_*|GITHUB_*)=*";
    const struct names folders = split_text(repository->arena, or_empty(getenv("PATH")), ":");
    uint64_t key = hash_text(repository->prefix, contents);
    /* A sum does not depend on their order. */
    for (char *const *each = environ; *each; each++)
        key += matches(of_the_session, *each) ? 0 : hash_text(*each, 0);
    for (size_t index = 0; index < folders.count; index++)
        if (*folders.items[index] == '/')
            key = hash_dates(folders.items[index], key);
    return key;
}

static bool lay_out(const struct project *project, const struct side *side, const struct makings *makings,
                    struct error *error)
{
    const struct repository *const repository = &project->repository;
    size_t count = 0;
    uint64_t contents = 0;
    if (!check_out(repository, side->revision.commit, side->cached.tree, error))
        return false;
    const struct tree_file *const files = list_tree(repository->arena, side->cached.tree, &count);
    for (size_t index = 0; index < count; index++)
        if (!S_ISDIR(files[index].status.st_mode))
            date_tracked_file(files[index].path);
    return copy_working_files(repository, makings->files, side->cached.tree, error) &&
           make_folders(side->folder, error) && hash_makings(project, side, makings, &contents, error) &&
           (contents == side->contents ||
            refuse(error, "the working tree changed while it was being copied; try again"));
}

static char *last_lines_of(struct arena *arena, const struct buffer *output)
{
    enum { LOG_LINES = 20 };
    const struct names lines = split_text(arena, keep_blocks(arena, output, 1)->data, "\n");
    struct string log = string_new(arena);
    for (size_t index = lines.count - smaller(lines.count, LOG_LINES); index < lines.count; index++)
        put_item(&log, "\n", lines.items[index]);
    return log.text;
}

/* Keeps it in the cache, unless it fails. */
static bool build(const struct environment *environment, struct side *side, struct error *error)
{
    struct arena *const arena = environment->arena;
    const struct launch launch = {LAUNCH_PROGRAM,
                                  through_shell(arena, format(arena, "exec 2>&1\n%s", side->build)),
                                  .folder = side->folder};
    struct buffer output = {0};
    if (*side->build && !keeper_run(environment->keeper, &launch, error))
        return false;
    if (!*side->build || program_succeeded(environment))
        return cache_keep(arena, &side->cached, error);
    const bool done = program_output(environment, &output, error);
    side->log = last_lines_of(arena, &output);
    side->failure = format(arena, "`%s` failed", one_line(arena, side->build, 200));
    buffer_free(&output);
    return done;
}

static void find_own_files(struct arena *arena, struct side *side, const struct makings *makings)
{
    struct names borrowed = {0};
    size_t count = 0;
    const struct tree_file *const files = list_tree(arena, side->cached.tree, &count);
    for (size_t index = 0; *side->revision.commit && index < makings->files.count; index++)
        names_add(arena, &borrowed, makings->files.items[index].path);
    for (size_t index = 0; index < count; index++) {
        const char *const path = files[index].path + strlen(side->cached.tree) + 1;
        const bool is_own =
            *side->build ? files[index].status.st_mtime > SOURCE_DATE : !names_hold(&borrowed, path);
        if (is_own && S_ISREG(files[index].status.st_mode) && !matches("?(*/).git/*", path))
            names_add(arena, &side->own, files[index].path);
    }
}

static bool make_side(const struct project *project, struct side *side,
                      void (*announce)(const struct revision *), struct error *error)
{
    const struct repository *const repository = &project->repository;
    const char *const commit = side->revision.commit;
    struct makings makings = {0};
    if (*commit && !run_git(repository, repository->top, NULL, WORDS("ls-tree", "-z", "-r", "-t", commit),
                            &makings.commit, error))
        return false;
    makings.files = *commit
                        ? choose_borrowed(project, &makings.commit, &project->named_to_build, &side->borrowed)
                        : choose_working_files(project);
    if (!hash_makings(project, side, &makings, &side->contents, error) ||
        !cache_take(repository->environment, cache_key(repository, side->contents), &side->cached, error))
        return false;
    const char *const folder = format(repository->arena, "%s/%s", side->cached.tree, repository->prefix);
    side->folder = text_between(repository->arena, folder, strrchr(folder, '/'));
    if (!side->cached.built) {
        announce(&side->revision);
        if (!lay_out(project, side, &makings, error) || !build(repository->environment, side, error))
            return false;
    }
    if (side->failure)
        return true;
    find_own_files(repository->arena, side, &makings);
    /* Commands get copies, so that what they write cannot reach the user's files. The copies come after the
     * build, so that none stands in for what the build makes. */
    const struct working_files borrowed =
        *commit ? choose_borrowed(project, &makings.commit, &project->named_to_run, &side->borrowed)
                : (struct working_files){0};
    return copy_working_files(repository, borrowed, side->cached.tree, error) &&
           copy_working_files(repository, project->data, side->cached.tree, error);
}

struct side *find_side(struct project *project, const struct revision *revision, struct labels labels,
                       void (*announce)(const struct revision *revision), struct error *error)
{
    struct arena *const arena = project->repository.arena;
    const char *const command = fill_command(arena, project->build, labels);
    for (size_t index = 0; index < project->side_count; index++) {
        struct side *const side = project->sides[index];
        if (same_text(side->revision.commit, revision->commit) && same_text(side->build, command))
            return side;
    }
    struct side *const side = NEW(arena, struct side, 1);
    *side = (struct side){*revision, command};
    if (!make_side(project, side, announce, error))
        return NULL;
    watch_side(side);
    return *PUSH(arena, project->sides, project->side_count) = side;
}
