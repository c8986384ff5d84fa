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

/* What a side is built from. */
struct makings {
    struct names commit;          /* the lines of `git ls-tree`; none for the working tree's side */
    struct working_files sources; /* that it takes from the working tree */
    struct working_files extras;  /* see choose_working_files */
};

static bool hash_contents(const struct project *project, const struct side *side,
                          const struct makings *makings, uint64_t *hash, struct error *error)
{
    *hash = hash_text(side->build, 0);
    for (size_t index = 0; index < makings->commit.count; index++)
        *hash = hash_text(makings->commit.items[index], *hash);
    return hash_working_files(&project->repository, makings->sources, hash, error);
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
        if (!S_ISDIR(files[index].status.st_mode) &&
            !settle_file(repository, files[index].path, side->cached.tree, error))
            return false;
    return copy_working_files(repository, makings->sources, side->cached.tree, error) &&
           copy_working_files(repository, makings->extras, side->cached.tree, error) &&
           make_folders(side->folder, error) && hash_contents(project, side, makings, &contents, error) &&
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
    for (size_t index = 0; *side->revision.commit && index < makings->sources.count; index++)
        names_add(arena, &borrowed, makings->sources.items[index].path);
    for (size_t index = 0; index < count; index++) {
        const char *const path = files[index].path + strlen(side->cached.tree) + 1;
        const bool is_own =
            *side->build ? files[index].status.st_mtime > SOURCE_DATE : !names_hold(&borrowed, path);
        if (is_own && S_ISREG(files[index].status.st_mode) && !matches("?(*/).git/*", path))
            names_add(arena, &side->own, files[index].path);
    }
}

/* Takes the side's folder from the cache, and builds it there if need be. */
static bool take_or_build(const struct project *project, struct side *side, const struct makings *makings,
                          void (*announce)(const struct revision *), struct error *error)
{
    const struct repository *const repository = &project->repository;
    if (!hash_contents(project, side, makings, &side->contents, error))
        return false;
    uint64_t key = hash_text(repository->prefix, side->contents + project->surroundings);
    if (!hash_working_files(repository, makings->extras, &key, error) ||
        !cache_take(repository->environment, key, &side->cached, error))
        return false;
    const char *const folder = format(repository->arena, "%s/%s", side->cached.tree, repository->prefix);
    side->folder = text_between(repository->arena, folder, strrchr(folder, '/'));
    if (side->cached.built || side->failure)
        return true;
    announce(&side->revision);
    return lay_out(project, side, makings, error) && build(repository->environment, side, error);
}

static bool make_side(const struct project *project, struct side *side,
                      void (*announce)(const struct revision *), struct error *error)
{
    const struct repository *const repository = &project->repository;
    const char *const commit = side->revision.commit;
    struct makings makings = {0};
    struct working_files borrowed_to_run = {0};
    if (*commit) {
        if (!run_git(repository, repository->top, NULL, WORDS("ls-tree", "-z", "-r", "-t", commit),
                     &makings.commit, error))
            return false;
        makings.sources =
            choose_borrowed(project, &makings.commit, &project->named_to_build, &side->borrowed);
        borrowed_to_run = choose_borrowed(project, &makings.commit, &project->named_to_run, &side->borrowed);
    } else {
        choose_working_files(project, &makings.sources, &makings.extras);
    }
    if (!check_borrowed(project, side, error) || !take_or_build(project, side, &makings, announce, error))
        return false;
    if (side->failure)
        return true;
    find_own_files(repository->arena, side, &makings);
    /* Commands get copies, so that what they write cannot reach the user's files. The copies come after the
     * build, so that none stands in for what the build makes. */
    return copy_working_files(repository, borrowed_to_run, side->cached.tree, error) &&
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
