/* Chooses what the stage holds: the current folder, those above it in its project, and whatever lies along
 * a path that an option or a command names. */
#include "bench/process/stage.h"

#include "bench/base/files.h"
#include "bench/base/shell.h"
#include "bench/process/command_words.h"
#include "bench/process/stage_mirror.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

struct stage {
    struct mirror mirror;
    const char *current;        /* the user's folder */
    const char *project;        /* the repository that holds it, or else itself */
    struct names named_folders; /* further folders that --input-as and --output-as lead through */
    const char *folder;         /* the copy of `current`; these last three lie in the scratch folder */
    struct names inputs;
    struct names outputs;
};

static const char *folder_above(struct arena *arena, const char *path)
{
    const char *const slash = strrchr(path, '/');
    return slash == path ? "/" : format(arena, "%.*s", (int)(slash - path), path);
}

static bool is_root(const char *folder)
{
    return same_text(folder, "/");
}

static bool is_home(const char *folder)
{
    char home[PATH_MAX];
    const char *const named = getenv("HOME");
    return named && realpath(named, home) && same_text(home, folder);
}

static const char *find_project(struct arena *arena, const char *current)
{
    for (const char *folder = current; !is_root(folder) && !is_home(folder);
         folder = folder_above(arena, folder))
        if (path_exists(format(arena, "%s/.git", folder)))
            return folder;
    return current;
}

/* A folder above the current one may be a whole home folder, of which a program needs little. */
static void want_contents(struct stage *stage, const char *folder)
{
    const bool home = is_home(folder);
    const bool above = path_is_within(stage->current, folder) && !same_text(stage->current, folder);
    const bool with_hidden = !home && (!above || path_is_within(folder, stage->project));
    if (!is_root(folder))
        mirror_want_contents(&stage->mirror, folder, home || above ? ALLOWANCE_SMALL : ALLOWANCE_LARGE,
                             with_hidden);
}

/* Whether it is one of the user's own files. Outside the project, a path such as ~/.local/x or ~/conda/bin/x
 * is an installed tool, which runs where it is. */
static bool is_users_own(const struct stage *stage, const char *path)
{
    if (path_is_within(path, stage->mirror.scratch))
        return false;
    if (!is_root(stage->project) && !is_home(stage->project) && path_is_within(path, stage->project))
        return true;
    for (size_t at = 0; at < stage->named_folders.count; at++) {
        const char *const folder = stage->named_folders.items[at];
        if (is_root(folder) || !path_is_within(path, folder))
            continue;
        const char *const rest = path + strlen(folder);
        if (!strstr(rest, "/.") && !strstr(rest, "/bin/"))
            return true;
    }
    return false;
}

/* Whether an absolute path leads into the user's own files, or ends in a link that is one of them. */
static bool must_move(const struct stage *stage, const char *path)
{
    char resolved[PATH_MAX];
    if (*path != '/')
        return false;
    if (path_resolve("/", path, resolved) && is_users_own(stage, resolved))
        return true;
    return path_resolve("/", folder_above(stage->mirror.arena, path), resolved) &&
           is_users_own(stage, format(stage->mirror.arena, "%s%s", resolved, strrchr(path, '/')));
}

/* Makes the path lead on the stage where it leads for the user. `with_file` copies its last part too.
 */
static bool mirror_path(struct stage *stage, const char *path, bool with_file, struct error *error)
{
    struct arena *const arena = stage->mirror.arena;
    const char *folder = *path == '/' ? "/" : stage->current;
    for (const char *step = path; *(step += strspn(step, "/")); step += strcspn(step, "/")) {
        const char *const name = format(arena, "%.*s", (int)strcspn(step, "/"), step);
        const char *const next = format(arena, "%s/%s", is_root(folder) ? "" : folder, name);
        char resolved[PATH_MAX];
        struct stat status;
        if (!path_resolve(folder, name, resolved) || lstat(next, &status) != 0)
            return true;
        if (S_ISLNK(status.st_mode) && !mirror_one(&stage->mirror, next, error))
            return false;
        if (stat(resolved, &status) != 0 || !S_ISDIR(status.st_mode)) {
            const char *const beside = folder_above(arena, resolved);
            /* A link to an interpreter does not bring all of /usr/bin. */
            if (with_file && !strstr(resolved, "/bin/"))
                want_contents(stage, beside);
            return !with_file || mirror_one(&stage->mirror, resolved, error);
        }
        if (!mirror_one(&stage->mirror, resolved, error))
            return false;
        folder = format(arena, "%s", resolved);
        if (*path != '/' || is_users_own(stage, folder))
            want_contents(stage, folder);
    }
    return true;
}

/* Adds the place on the stage of one --input-as or --output-as path. */
static bool add_place(struct stage *stage, const char *path, struct names *places, struct error *error)
{
    struct arena *const arena = stage->mirror.arena;
    const char *const slash = strrchr(path, '/');
    const char *const name = slash ? slash + 1 : path;
    char resolved[PATH_MAX];
    struct stat status;
    if (*path == '/' || !name[strspn(name, ".")])
        return refuse(error,
                      "expected a file's path from the current folder, such as input.txt or ../inputs/05");
    if (!path_resolve(stage->current, path, resolved))
        return refuse(error, "it is too long, or its links go round in a loop");
    const bool exists = stat(resolved, &status) == 0;
    if (exists ? S_ISDIR(status.st_mode) : errno == ENOTDIR)
        return refuse(error, exists ? "it is a folder" : "it leads through a file");
    names_add(arena, places, format(arena, "%s%s", stage->mirror.root, resolved));
    /* Its own folder, and the nearest that also holds the current one. */
    const char *shared = folder_above(arena, resolved);
    names_add(arena, &stage->named_folders, shared);
    while (!path_is_within(stage->current, shared))
        shared = folder_above(arena, shared);
    names_add(arena, &stage->named_folders, shared);
    return mirror_path(stage, path, false, error);
}

static bool add_places(struct stage *stage, const char *option, const char *const *paths,
                       struct names *places, struct error *error)
{
    for (; *paths; paths++)
        if (!add_place(stage, *paths, places, error))
            return refuse(error, "%s %.200s: %s", option, *paths, error->message);
    return true;
}

static bool mirror_command(struct stage *stage, const char *command, struct error *error)
{
    size_t count = 0;
    const struct path_word *const words = path_words(stage->mirror.arena, command, &count);
    for (size_t at = 0; at < count; at++)
        if ((*words[at].path != '/' || must_move(stage, words[at].path)) &&
            !mirror_path(stage, words[at].path, true, error))
            return false;
    return true;
}

struct stage *stage_build(struct arena *arena, const char *scratch, const char *const *input_paths,
                          const char *const *output_paths, const char *const *commands, struct error *error)
{
    struct stage *const stage = NEW(arena, struct stage, 1);
    char current[PATH_MAX];
    if (!(getcwd(current, sizeof current) || refuse_system(error, "cannot find the current folder")) ||
        !mirror_start(arena, scratch, &stage->mirror, error))
        return NULL;
    stage->current = format(arena, "%s", current);
    stage->project = find_project(arena, stage->current);
    stage->folder = format(arena, "%s%s", stage->mirror.root, is_root(current) ? "" : current);
    want_contents(stage, folder_above(arena, current));
    for (const char *folder = current; !is_root(folder) && path_is_within(folder, stage->project);
         folder = folder_above(arena, folder))
        want_contents(stage, folder);
    bool built = make_folders(stage->folder, error) &&
                 add_places(stage, "--input-as", input_paths, &stage->inputs, error) &&
                 add_places(stage, "--output-as", output_paths, &stage->outputs, error);
    for (; built && *commands; commands++)
        built = mirror_command(stage, *commands, error);
    return built && mirror_fill(&stage->mirror, error) ? stage : NULL;
}

const char *stage_folder(const struct stage *stage)
{
    return stage->folder;
}

/* Steps out of the quotes that are open, if it needs any of its own. */
static void put_quoted(struct string *command, const char *text, char open)
{
    const char *const word = shell_word(command->arena, text);
    const int steps_out = open && word != text;
    put_format(command, "%.*s%s%.*s", steps_out, &open, word, steps_out, &open);
}

const char *stage_command(const struct stage *stage, const char *command)
{
    size_t count = 0;
    const struct path_word *const words = path_words(stage->mirror.arena, command, &count);
    struct string moved = string_new(stage->mirror.arena);
    const char *const home = getenv("HOME");
    size_t done = 0;
    for (const struct path_word *word = words; count > 0 && word < words + count; word++) {
        if (!must_move(stage, word->path))
            continue;
        put_bytes(&moved, command + done, word->start - done);
        put_quoted(&moved, stage->mirror.root, word->quote);
        done = word->start;
        /* The shell expands it only at the start of a word. */
        if (home && command[done] == '~') {
            put_quoted(&moved, home, word->quote);
            done++;
        }
    }
    put(&moved, command + done);
    return moved.text;
}

/* The last program may have left anything there, even a link in place of a folder above. */
static bool clear_place(const char *place, struct error *error)
{
    char folder[PATH_MAX];
    char resolved[PATH_MAX];
    if (!path_format(folder, error, "%s", place) || !path_resolve("/", dirname(folder), resolved) ||
        !same_text(folder, resolved))
        return refuse(
            error, "a program put a link in place of a folder that --input-as or --output-as leads through");
    if (unlink(place) != 0 && errno != ENOENT)
        remove_tree(place);
    return path_exists(folder) || make_folders(folder, error);
}

bool stage_reset(const struct stage *stage, const char *input, struct error *error)
{
    bool ready = path_exists(stage->folder) || make_folders(stage->folder, error);
    for (size_t at = 0; ready && at < stage->outputs.count; at++)
        ready = clear_place(stage->outputs.items[at], error);
    /* A copy, since `input` may be the user's own file, and a program may write to what it reads. */
    for (size_t at = 0; ready && at < stage->inputs.count; at++)
        ready = clear_place(stage->inputs.items[at], error) &&
                (copy_file(input, stage->inputs.items[at]) ||
                 refuse_system(error, "cannot put the input at its --input-as path"));
    return ready;
}

const char *stage_output(const struct stage *stage, size_t index)
{
    return index < stage->outputs.count ? stage->outputs.items[index] : NULL;
}

const char *stage_left_out(const struct stage *stage)
{
    enum { MOST_NAMED = 6 };
    const struct mirror *const mirror = &stage->mirror;
    struct string names = string_new(mirror->arena);
    size_t count = 0;
    /* Those in the current folder come first. */
    for (int here = 1; here >= 0; here--)
        for (size_t at = 0; at < mirror->left_out.count; at++) {
            const char *const path = mirror->left_out.items[at];
            if (path_is_within(path, stage->current) == here && ++count <= MOST_NAMED)
                put_item(&names, ", ", path);
        }
    if (count > MOST_NAMED)
        put_format(&names, " and %zu more", count - MOST_NAMED);
    return count
               ? format(mirror->arena,
                        "it ran among copies of your files, and these were too large to copy: %s", names.text)
               : "";
}
