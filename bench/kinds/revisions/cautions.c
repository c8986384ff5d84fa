/* Says how the sides differ from the revisions as they were committed. */
#include "bench/base/files.h"
#include "bench/kinds/revisions/sides.h"

static void note_borrowing(const struct project *project, const char *path, struct names *sentences)
{
    enum { MOST_NAMED = 3 };
    struct arena *const arena = project->repository.arena;
    struct names lacking = {0};
    for (size_t index = 0; index < project->side_count; index++) {
        const struct side *const side = project->sides[index];
        if (names_hold(&side->borrowed, path) && !names_hold(&lacking, side->revision.name))
            names_add(arena, &lacking, side->revision.name);
    }
    if (lacking.count > 0)
        names_add(arena, sentences,
                  format(arena, "%s comes from the working tree, because it is not in %s.", path,
                         lacking.count > MOST_NAMED ? format(arena, "%zu of the revisions", lacking.count)
                                                    : names_joined(arena, &lacking)));
}

/* Whether the file defines a benchmark, and is not the same on every side where it does. */
static bool benchmark_differs(const struct project *project, const char *path)
{
    struct arena *const arena = project->repository.arena;
    const struct buffer *earlier = NULL;
    for (size_t index = 0; index < project->side_count; index++) {
        const struct side *const side = project->sides[index];
        const struct buffer *const file =
            file_bytes(arena, format(arena, "%s/%s", side->cached.tree, path), &(struct error){0});
        if (side->failure || !file || !(strstr(file->data, "RACE(") || strstr(file->data, "PROBLEM(")))
            continue;
        if (earlier && !buffer_equal(earlier, file))
            return true;
        earlier = file;
    }
    return false;
}

void describe_sides(const struct project *project, struct names *sentences)
{
    struct arena *const arena = project->repository.arena;
    const struct names *const left_out = &project->left_out;
    for (size_t index = 0; index < project->named_to_build.count; index++) {
        const char *const path = project->named_to_build.items[index];
        note_borrowing(project, path, sentences);
        if (benchmark_differs(project, path))
            names_add(arena, sentences,
                      format(arena,
                             "%s defines the benchmark and differs between the revisions, so they may not be "
                             "doing the same work.",
                             path));
    }
    for (size_t index = 0; index < project->named_to_run.count; index++)
        if (!names_hold(&project->named_to_build, project->named_to_run.items[index]))
            note_borrowing(project, project->named_to_run.items[index], sentences);
    if (left_out->count > 0)
        names_add(arena, sentences,
                  format(arena,
                         "The commands run without %zu untracked files, such as %s, for lack of room. A file "
                         "or folder that a command names is always copied.",
                         left_out->count, left_out->items[left_out->count - 1]));
}
