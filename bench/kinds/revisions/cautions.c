/* Says how the sides differ from the revisions as they were committed. */
#include "bench/base/hash.h"
#include "bench/kinds/revisions/sides.h"

static void note_borrowing(const struct project *project, const char *path, struct names *sentences)
{
    enum { MOST_NAMED = 3 };
    struct arena *const arena = project->repository.arena;
    struct names lacking = {0};
    for (size_t index = 0; index < project->side_count; index++) {
        const struct side *const side = project->sides[index];
        if (names_hold(&side->borrowed, path))
            names_add_once(arena, &lacking, side->revision.name);
    }
    if (lacking.count == 0)
        return;
    const char *const where = lacking.count <= MOST_NAMED ? names_joined(arena, &lacking)
                              : lacking.count == project->side_count
                                  ? "any of the revisions"
                                  : format(arena, "%zu of the revisions", lacking.count);
    names_add(arena, sentences,
              format(arena, "%s comes from the working tree, because it is not in %s.", path, where));
}

/* Whether the file is not the same on every side that has it. */
static bool differs(const struct project *project, const char *path)
{
    uint64_t earlier = 0;
    for (size_t index = 0; index < project->side_count; index++) {
        const struct side *const side = project->sides[index];
        const char *const copy = format(project->repository.arena, "%s/%s", side->cached.tree, path);
        uint64_t hash = 1;
        if (side->failure || !hash_file(copy, &hash, &(struct error){0}))
            continue;
        if (earlier && hash != earlier)
            return true;
        earlier = hash;
    }
    return false;
}

/* Code is meant to differ between the sides, but a benchmark and its input are not. */
static void describe_file(const struct project *project, const char *path, bool is_built,
                          struct names *sentences)
{
    struct arena *const arena = project->repository.arena;
    const struct working_file *const file = find_working_file(&project->working_tree, path);
    if (!file)
        return;
    const char *const whole = whole_path(&project->repository, path);
    const bool is_input =
        !is_built && file->role == ROLE_TRACKED && !is_code(path) && !is_script(whole) && !is_compiled(whole);
    note_borrowing(project, path, sentences);
    if (is_built && defines_benchmark(arena, whole) && differs(project, path))
        names_add(arena, sentences,
                  format(arena,
                         "%s defines the benchmark and differs between the revisions, so they may not be "
                         "doing the same work.",
                         path));
    if (!is_built && !*project->build && file->role == ROLE_TRACKED && is_compiled(whole) &&
        !differs(project, path))
        names_add(
            arena, sentences,
            format(arena,
                   "%s is the same binary in every revision. If it should be built from each, add --build.",
                   path));
    if (is_input && differs(project, path))
        names_add(arena, sentences,
                  format(arena,
                         "%s differs between the revisions, and each reads its own. To give them all one "
                         "file, use `run --input`, or name a copy outside the repository.",
                         path));
}

void describe_sides(const struct project *project, struct names *sentences)
{
    struct arena *const arena = project->repository.arena;
    const struct names *const left_out = &project->left_out;
    for (size_t index = 0; index < project->named_to_build.count; index++)
        describe_file(project, project->named_to_build.items[index], true, sentences);
    for (size_t index = 0; index < project->named_to_run.count; index++)
        if (!names_hold(&project->named_to_build, project->named_to_run.items[index]))
            describe_file(project, project->named_to_run.items[index], false, sentences);
    if (left_out->count > 0)
        names_add(arena, sentences,
                  format(arena,
                         "The commands run without %zu untracked files, such as %s, for lack of room. A file "
                         "or folder that a command names is always copied.",
                         left_out->count, left_out->items[left_out->count - 1]));
}
