#include "bench/kinds/revisions/own_code.h"

#include "bench/base/files.h"
#include "bench/base/scan.h"
#include "bench/base/shell.h"
#include "bench/kinds/revisions/editable.h"
#include "bench/process/command_words.h"

#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

/* The working tree's file at a resolved path, or NULL. */
static const struct working_file *file_at(const struct project *project, const char *resolved)
{
    return find_working_file(&project->working_tree, path_from_top(&project->repository, resolved));
}

static bool refuse_product(const char *path, struct error *error)
{
    return refuse(error,
                  "%.200s is built from your code, or ignored by git, so each revision needs its own: "
                  "give the command that builds it, as in --build make",
                  path);
}

bool check_word(const struct project *project, const char *word, const char *resolved, struct error *error)
{
    const bool inside = path_is_within(resolved, project->repository.top);
    const struct working_file *const file = file_at(project, resolved);
    if (*word == '/' && inside && (!file || file->role != ROLE_DATA || access(resolved, X_OK) == 0))
        return refuse(error, "names %.200s, which is the same for every revision; give it as a relative path",
                      word);
    if (starts_with(word, "..") && !inside && path_exists(resolved))
        return refuse(
            error, "names %.200s, which lies outside of the repository; give it as an absolute path", word);
    return true;
}

static bool check_script(const struct project *project, const char *path, struct error *error)
{
    struct arena *const arena = project->repository.arena;
    const char *const whole = whole_path(&project->repository, path);
    const struct buffer *const script = is_script(whole) ? file_bytes(arena, whole, error) : NULL;
    const char *const top = format(arena, "%s/", project->repository.top);
    for (const char *at = script ? script->data : ""; (at = strstr(at, top)); at += strlen(top)) {
        const char *const word =
            format(arena, "%s%s", top, text_before(arena, at + strlen(top), " \t\n'\"<>|&;:,()`"));
        const struct working_file *const file = file_at(project, word);
        if (file && !check_word(project, word, word, error))
            return refuse(error, "%.200s %s", path, error->message);
    }
    return true;
}

/* Whether it is a build product, or a folder of nothing else. */
static bool is_product(const struct working_files *tree, const char *path)
{
    bool found = false;
    for (size_t index = 0; index < tree->count; index++)
        if (path_is_within(tree->items[index].path, path)) {
            if (tree->items[index].role != ROLE_PRODUCT)
                return false;
            found = true;
        }
    return found;
}

bool check_named(const struct project *project, struct error *error)
{
    for (size_t index = 0; !*project->build && index < project->named_to_build.count; index++)
        if (is_product(&project->working_tree, project->named_to_build.items[index]))
            return refuse_product(project->named_to_build.items[index], error);
    for (size_t index = 0; index < project->named_to_run.count; index++)
        if (!check_script(project, project->named_to_run.items[index], error))
            return false;
    return true;
}

bool check_borrowed(const struct project *project, struct side *side, struct error *error)
{
    const struct repository *const repository = &project->repository;
    struct arena *const arena = repository->arena;
    const char *const index_file = format(arena, "%s/git-index", repository->environment->scratch);
    for (size_t index = 0; !side->failure && index < side->borrowed.count; index++) {
        const char *const path = side->borrowed.items[index];
        struct names words = {0};
        if (defines_benchmark(arena, whole_path(repository, path)))
            continue;
        /* Against an index of this file alone, git names the commit's file that it is most like, if any. */
        unlink(index_file);
        if (!run_git(repository, repository->top, index_file,
                     WORDS("update-index", "--add", "--info-only", "--", path), &words, error) ||
            !run_git(repository, repository->top, index_file,
                     WORDS("diff-index", "-z", "--name-status", "-M30%", "-l0", "--diff-filter=R",
                           side->revision.commit, "--"),
                     &words, error))
            return false;
        const char *const old_path = words.count > 1 ? words.items[1] : NULL;
        if (old_path && !find_working_file(&project->working_tree, old_path))
            side->failure = format(arena, "%s is called %s there; name it by a pattern that matches both",
                                   path, old_path);
    }
    return true;
}

static bool has_program_called(const struct side *side, const char *name)
{
    for (size_t index = 0; index < side->own.count; index++)
        if (same_text(basename(side->own.items[index]), name) && access(side->own.items[index], X_OK) == 0)
            return true;
    return false;
}

bool check_programs(const struct project *project, const struct side *side, const struct candidate *candidate,
                    struct error *error)
{
    struct arena *const arena = project->repository.arena;
    const char *const command = or_empty(candidate->command);
    const bool may_build =
        *project->build || *candidate->hooks[HOOK_SETUP] || *candidate->hooks[HOOK_PREPARE];
    size_t count = 0;
    const struct path_word *const words = path_words(arena, command, &count);
    for (size_t index = 0; index < count; index++) {
        const char *const word = words[index].path;
        const bool is_relative = *word != '/' && strchr(word, '/');
        const char *const program = find_program(arena, word);
        const char *const resolved = program ? resolve_for_user(&project->repository, program) : NULL;
        if (!resolved)
            continue;
        const struct working_file *const file = file_at(project, resolved);
        if (is_relative && !may_build && file && file->role == ROLE_PRODUCT)
            return refuse_product(word, error);
        const struct working_file *const link =
            file ? NULL
                 : find_working_file(&project->working_tree,
                                     format(arena, "%s%s", project->repository.prefix, word));
        if (index == 0 && !may_build && link && link->role == ROLE_PRODUCT)
            return refuse(
                error,
                "%.200s is an installed tool, which revisions do not get; put its folder in PATH, as "
                "activating an environment does, and write just %.80s",
                word, basename(word));
        /* Further on, a bare word may be an argument that only happens to be a program's name. */
        const bool is_run = index == 0 || *word == '/';
        if (is_run && *program == '/' && access(program, X_OK) == 0 &&
            ((file && file->role != ROLE_DATA) || has_program_called(side, basename(program))))
            return refuse(error,
                          "`%.200s` would run %.200s for every revision; give the relative path of the "
                          "revision's own, such as ./%.80s",
                          command, program, basename(program));
    }
    return check_editable_install(project, command, error);
}

static void stop_watching(struct side *side)
{
    if (side->watch >= 0)
        close(side->watch);
    side->watch = -1;
}

/* A side with more files than the system will watch has only the checks above. */
void watch_side(struct side *side)
{
    side->watch = inotify_init1(IN_CLOEXEC);
    for (size_t index = 0; side->watch >= 0 && index < side->own.count; index++)
        if (inotify_add_watch(side->watch, side->own.items[index], IN_OPEN | IN_ONESHOT) < 0)
            stop_watching(side);
}

bool check_use(const struct project *project, struct side *side, const char *user, struct error *error)
{
    if (side->watch >= 0 && poll(&(struct pollfd){side->watch, POLLIN}, 1, 0) == 0)
        return refuse(error,
                      *project->build
                          ? "for %s, %s used nothing that --build made, so it does not run that revision's "
                            "code. Name what the build makes by a relative path, or leave --build out"
                          : "for %s, %s used none of that revision's files, so it does not run its code. "
                            "Name them by relative paths, and add --build if they need building",
                      side->revision.name, user);
    stop_watching(side);
    return true;
}
