#include "bench/kinds/revisions/sides.h"

#include "bench/base/files.h"
#include "bench/base/hash.h"
#include "bench/base/shell.h"
#include "bench/kinds/placeholders.h"
#include "bench/kinds/revisions/own_code.h"
#include "bench/process/command_words.h"
#include "bench/process/program.h"
#include "bench/process/stage_mirror.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LARGEST_NEW_FILE = 16 << 20, /* a larger untracked file is data alone, and is not built from */
    DATA_BYTES = 256 << 20,      /* for each side, beyond the data that a command names */
    DATA_FILES = 10000,
    LOG_LINES = 20,
};

static struct arena *arena_of(const struct project *project)
{
    return project->repository.environment->arena;
}

static bool add_named(struct project *project, const char *text, struct names *named, struct error *error)
{
    struct arena *const arena = arena_of(project);
    const char *const top = project->repository.top;
    size_t count = 0;
    const struct path_word *const words = path_words(arena, text, &count);
    for (size_t index = 0; index < count; index++) {
        /* A compiler takes a folder straight after these. */
        const char *const word = words[index].path + (fnmatch("-[IL]?*", words[index].path, 0) == 0 ? 2 : 0);
        char resolved[PATH_MAX];
        if (!path_resolve(format(arena, "%s/%s", top, project->repository.prefix), word, resolved))
            continue;
        if (!check_word(project, word, resolved, error))
            return refuse(error, "`%.200s` %s", text, error->message);
        /* A link that is named must come along, and so must what it leads to. */
        const char *const paths[] = {format(arena, "%s/%s%s", top, project->repository.prefix,
                                            word + (strncmp(word, "./", 2) == 0 ? 2 : 0)),
                                     format(arena, "%s", resolved)};
        for (size_t each = 0; each < 2 && *word && *word != '/'; each++)
            if (path_is_within(paths[each], top) && paths[each][strlen(top)] &&
                !names_hold(named, paths[each] + strlen(top) + 1))
                names_add(arena, named, paths[each] + strlen(top) + 1);
    }
    return true;
}

/* A build may depend on any variable, and on any program. Installing a program changes its folder's date. */
static uint64_t hash_surroundings(struct arena *arena)
{
    static const char passing[] =
        "@(_|PWD|OLDPWD|SHLVL|COLUMNS|LINES|TERM*|SSH_*|TMUX*|XDG_SESSION_*|WINDOWID|"
        "CRANEBENCH_*|GITHUB_*)=*";
    uint64_t hash = 0;
    for (char *const *each = environ; *each; each++)
        hash += fnmatch(passing, *each, FNM_EXTMATCH) == 0 ? 0 : hash_text(*each, 0);
    char *rest = (char *)format(arena, "%s", or_empty(getenv("PATH")));
    for (const char *folder; (folder = strsep(&rest, ":"));)
        hash = *folder == '/' ? hash_dates(folder, hash) : hash;
    return hash;
}

bool project_read(struct project *project, const struct choices *choices, struct error *error)
{
    project->build = choices->build;
    project->key = hash_text(project->repository.prefix,
                             hash_text(or_empty(project->build), hash_surroundings(arena_of(project))));
    project->runs_commands = choices->programs.count > 0;
    bool done = read_working_tree(&project->repository, &project->working_tree, error) &&
                add_named(project, or_empty(project->build), &project->named_to_build, error);
    for (size_t index = 0; done && index < choices->with_candidates.count; index++) {
        const struct candidate *const with = &choices->with_candidates.items[index];
        done = add_named(project, fill_command(arena_of(project), with->as_typed, with->labels),
                         &project->named_to_build, error);
    }
    for (size_t index = 0; done && index < choices->program_candidates.count; index++) {
        const struct candidate *const program = &choices->program_candidates.items[index];
        done = add_named(project, program->command, &project->named_to_run, error);
        for (enum hook hook = 0; done && hook < HOOKS; hook++)
            done = add_named(project, program->hooks[hook], &project->named_to_run, error);
    }
    return done;
}

/* Whether a commit, given as list_commit's lines, has that file or folder, or a submodule that may. */
static bool commit_has(const struct names *lines, const char *path)
{
    for (size_t index = 0; index < lines->count; index++) {
        const char *const listed = strchr(lines->items[index], '\t') + 1;
        if (same_text(listed, path) ||
            (fnmatch("160000 *", lines->items[index], 0) == 0 && path_is_within(path, listed)))
            return true;
    }
    return false;
}

struct files {
    size_t count;
    const struct working_file **items;
};

/* A named file that the commit lacks comes from the working tree. If its folder is new too, so does the rest
 * of that folder, where a benchmark keeps its headers. */
static struct files choose_borrowed(const struct project *project, const struct names *lines,
                                    const struct names *named, struct side *side)
{
    struct arena *const arena = arena_of(project);
    const struct working_tree *const tree = &project->working_tree;
    struct files files = {0};
    for (size_t index = 0; index < named->count; index++) {
        const struct working_file *const file = find_working_file(tree, named->items[index]);
        if (!file || file->role == ROLE_PRODUCT || commit_has(lines, file->path))
            continue;
        const char *const slash = strrchr(file->path, '/');
        const char *const folder = format(arena, "%.*s", slash ? (int)(slash - file->path) : 0, file->path);
        const bool with_folder = slash && !commit_has(lines, folder);
        for (const struct working_file *each = tree->files; each < tree->files + tree->count; each++)
            if (each == file || (with_folder && each->role <= ROLE_CODE && !each->ignored &&
                                 path_is_within(each->path, folder)))
                *PUSH(arena, files.items, files.count) = each;
        if (file->role != ROLE_DATA && !names_hold(&side->borrowed, file->path))
            names_add(arena, &side->borrowed, file->path);
    }
    return files;
}

/* What the working tree is built from. Its other data comes later, as it does for every side. */
static struct files choose_working_files(const struct project *project)
{
    const struct working_tree *const tree = &project->working_tree;
    struct files files = {0};
    for (const struct working_file *each = tree->files; each < tree->files + tree->count; each++) {
        const bool is_new = !each->ignored && each->bytes <= LARGEST_NEW_FILE &&
                            (each->role == ROLE_CODE || !names_hold(&project->named_to_run, each->path));
        if (each->role == ROLE_TRACKED ||
            (each->role != ROLE_PRODUCT && (is_new || names_hold(&project->named_to_build, each->path))))
            *PUSH(arena_of(project), files.items, files.count) = each;
    }
    return files;
}

static bool copy_files(const struct project *project, struct files files, const struct side *side,
                       struct error *error)
{
    bool done = true;
    for (size_t index = 0; done && index < files.count; index++)
        done = copy_working_file(&project->repository, files.items[index], side->cached.tree, error);
    return done;
}

static bool make_key(const struct project *project, const struct names *lines, struct files files,
                     uint64_t *key, struct error *error)
{
    bool done = true;
    *key = hash_text(or_empty(project->build), 0);
    for (size_t index = 0; index < lines->count; index++)
        *key = hash_text(lines->items[index], *key);
    for (size_t index = 0; done && index < files.count; index++)
        done = hash_working_file(&project->repository, files.items[index], key, error);
    return done;
}

static bool run_build(const struct project *project, struct side *side, struct error *error)
{
    const struct environment *const environment = project->repository.environment;
    struct arena *const arena = environment->arena;
    /* A build that calls git must not find a repository that the cache happens to lie in. */
    const char *const script = format(arena, "exec 2>&1; export GIT_CEILING_DIRECTORIES=%s\n%s",
                                      shell_word(arena, side->cached.folder), project->build);
    struct buffer output = {0};
    if (!keeper_run(environment->keeper,
                    &(struct launch){LAUNCH_PROGRAM, through_shell(arena, script), .folder = side->folder},
                    error))
        return false;
    if (program_succeeded(environment))
        return true;
    const bool done = program_output(environment, &output, error);
    char *const text = keep_blocks(arena, &output, 1)->data;
    side->log = text + output.size;
    for (size_t lines = 0; side->log > text && (lines += side->log[-1] == '\n') <= LOG_LINES;)
        side->log--;
    side->failure = format(arena, "`%s` failed", one_line(arena, project->build, 200));
    buffer_free(&output);
    return done;
}

static bool lay_out(const struct project *project, const struct side *side, struct files files,
                    struct error *error)
{
    struct arena *const arena = arena_of(project);
    if (*side->revision.commit &&
        !check_out(&project->repository, side->revision.commit, side->cached.tree, error))
        return false;
    const struct names paths = tree_files(arena, side->cached.tree);
    for (size_t index = 0; index < paths.count; index++)
        date_tracked_file(format(arena, "%s/%s", side->cached.tree, paths.items[index]));
    return copy_files(project, files, side, error) && make_folders(side->folder, error);
}

static void find_own_files(const struct project *project, struct side *side, struct files borrowed)
{
    struct arena *const arena = arena_of(project);
    const struct names paths = tree_files(arena, side->cached.tree);
    for (size_t index = 0; index < paths.count; index++) {
        struct stat status;
        bool own = lstat(format(arena, "%s/%s", side->cached.tree, paths.items[index]), &status) == 0 &&
                   S_ISREG(status.st_mode) && (!project->build || status.st_mtime > SOURCE_DATE);
        for (size_t each = 0; own && !project->build && each < borrowed.count; each++)
            own = !same_text(borrowed.items[each]->path, paths.items[index]);
        if (own)
            names_add(arena, &side->own, paths.items[index]);
    }
}

static int smallest_first(const void *first_element, const void *second_element)
{
    const struct working_file *const first = *(const struct working_file *const *)first_element;
    const struct working_file *const second = *(const struct working_file *const *)second_element;
    return first->bytes != second->bytes ? (first->bytes > second->bytes ? 1 : -1)
                                         : strcmp(first->path, second->path);
}

/* Commands get copies of the untracked data, so that what they write cannot reach the user's. The copies come
 * after the build, so that none stands in for what the build makes. */
static struct files choose_data(struct project *project)
{
    struct arena *const arena = arena_of(project);
    const struct working_tree *const tree = &project->working_tree;
    const struct names *const named = &project->named_to_run;
    struct files chosen = {0};
    struct files others = {0};
    for (const struct working_file *each = tree->files; each < tree->files + tree->count; each++) {
        bool is_named = false;
        for (size_t index = 0; index < named->count && !is_named; index++)
            is_named = fnmatch(named->items[index], each->path, FNM_PATHNAME | FNM_LEADING_DIR) == 0 ||
                       same_text(named->items[index], each->path);
        struct files *const files = is_named ? &chosen : &others;
        if (is_named ? each->role == ROLE_DATA || (each->role == ROLE_CODE && names_hold(named, each->path))
                     : each->role == ROLE_DATA)
            *PUSH(arena, files->items, files->count) = each;
    }
    if (others.count > 0)
        qsort((void *)others.items, others.count, sizeof(const struct working_file *), smallest_first);
    project->left_out = (struct names){0};
    for (size_t index = 0, bytes = 0; index < others.count; index++)
        if ((bytes += others.items[index]->bytes) <= DATA_BYTES && index < DATA_FILES)
            *PUSH(arena, chosen.items, chosen.count) = others.items[index];
        else
            names_add(arena, &project->left_out, others.items[index]->path);
    return chosen;
}

static bool make_side(struct project *project, struct side *side, void (*announce)(const struct revision *),
                      struct error *error)
{
    struct arena *const arena = arena_of(project);
    const bool is_commit = *side->revision.commit;
    struct names lines = {0};
    uint64_t key = 0;
    uint64_t key_now = 0;
    if (is_commit && !list_commit(&project->repository, side->revision.commit, &lines, error))
        return false;
    const struct files files = is_commit ? choose_borrowed(project, &lines, &project->named_to_build, side)
                                         : choose_working_files(project);
    if (!make_key(project, &lines, files, &key, error) ||
        !cache_take(project->repository.environment, hash_bytes(&key, sizeof key, project->key),
                    &side->cached, error))
        return false;
    side->contents = key;
    side->folder = format(arena, "%s/%s", side->cached.tree, project->repository.prefix);
    ((char *)side->folder)[strlen(side->folder) - 1] = '\0';
    if (!side->cached.built) {
        announce(&side->revision);
        if (!lay_out(project, side, files, error) || !make_key(project, &lines, files, &key_now, error) ||
            (key_now != key &&
             !refuse(error, "the working tree changed while it was being copied; try again")) ||
            (project->build && !run_build(project, side, error)))
            return false;
        if (side->failure || !cache_keep(arena, &side->cached, error))
            return side->failure != NULL;
    }
    find_own_files(project, side, is_commit ? files : (struct files){0});
    return !project->runs_commands ||
           ((!is_commit || copy_files(project, choose_borrowed(project, &lines, &project->named_to_run, side),
                                      side, error)) &&
            copy_files(project, choose_data(project), side, error));
}

struct side *project_side(struct project *project, const struct revision *revision,
                          void (*announce)(const struct revision *revision), struct error *error)
{
    for (size_t index = 0; index < project->side_count; index++)
        if (same_text(project->sides[index]->revision.commit, revision->commit))
            return project->sides[index];
    struct side *const side = *PUSH(arena_of(project), project->sides, project->side_count) =
        NEW(arena_of(project), struct side, 1);
    side->revision = *revision;
    if (!make_side(project, side, announce, error)) {
        project->side_count--;
        return NULL;
    }
    watch_side(arena_of(project), side);
    return side;
}

/* A hash of the side's file if that defines a benchmark; otherwise 0. */
static uint64_t hash_benchmark(struct arena *arena, const struct side *side, const char *path)
{
    const struct buffer *const bytes =
        side->failure
            ? NULL
            : file_bytes(arena, format(arena, "%s/%s", side->cached.tree, path), &(struct error){0});
    return bytes && (strstr(bytes->data, "RACE(") || strstr(bytes->data, "PROBLEM("))
               ? hash_bytes(bytes->data, bytes->size, 0)
               : 0;
}

static void describe_file(const struct project *project, const char *path, bool is_built,
                          struct names *sentences)
{
    struct arena *const arena = arena_of(project);
    struct names lacking = {0};
    uint64_t first = 0;
    bool differs = false;
    for (size_t index = 0; index < project->side_count; index++) {
        const struct side *const side = project->sides[index];
        const uint64_t hash = is_built ? hash_benchmark(arena, side, path) : 0;
        differs |= first && hash && hash != first;
        first = or_else(first, hash);
        if (names_hold(&side->borrowed, path))
            names_add(arena, &lacking, side->revision.name);
    }
    if (lacking.count > 0)
        names_add(arena, sentences,
                  format(arena, "%s comes from the working tree, because it is not in %s.", path,
                         lacking.count > 3 ? format(arena, "%zu of the revisions", lacking.count)
                                           : names_joined(arena, &lacking)));
    if (differs)
        names_add(arena, sentences,
                  format(arena,
                         "%s defines the benchmark and differs between the revisions, so they may not be "
                         "doing the same work.",
                         path));
}

void describe_sides(const struct project *project, struct names *sentences)
{
    const struct names *const left_out = &project->left_out;
    for (size_t index = 0; index < project->named_to_build.count; index++)
        describe_file(project, project->named_to_build.items[index], true, sentences);
    for (size_t index = 0; index < project->named_to_run.count; index++)
        if (!names_hold(&project->named_to_build, project->named_to_run.items[index]))
            describe_file(project, project->named_to_run.items[index], false, sentences);
    if (left_out->count > 0)
        names_add(arena_of(project), sentences,
                  format(arena_of(project),
                         "The commands run without %zu untracked files, such as %s, for lack of "
                         "room. A file or folder that a command names is always copied.",
                         left_out->count, left_out->items[left_out->count - 1]));
}
