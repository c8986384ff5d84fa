#include "bench/kinds/revisions/checkout.h"

#include "bench/base/files.h"
#include "bench/base/scan.h"

/* The user's repository, or one of its submodules. */
struct module {
    const char *git_folder;
    const char *users_folder;
    const char *commit;
    const char *folder; /* to fill */
};

static bool git_for(const struct repository *repository, const struct module *module,
                    const char *const *words, struct names *lines, struct error *error)
{
    struct arena *const arena = repository->arena;
    struct names all = {0};
    names_add(arena, &all, format(arena, "--git-dir=%s", module->git_folder));
    names_add(arena, &all, format(arena, "--work-tree=%s", module->folder));
    for (; *words; words++)
        names_add(arena, &all, *words);
    return run_git(repository, module->folder, format(arena, "%s/.git/index", module->folder),
                   names_list(arena, &all), lines, error);
}

/* Writes no file for an empty text. */
static bool write_git_file(struct arena *arena, const struct module *module, const char *name,
                           const char *text, struct error *error)
{
    return !*text || write_new_file(format(arena, "%s/.git/%s", module->folder, name),
                                    &(struct buffer){(char *)text, strlen(text)}, error);
}

/* The repository reads the user's objects, and writes only its own. `git clone --shared` makes one like it,
 * but from a shallow clone it copies the objects, and only those of branches. */
static bool make_repository(const struct repository *repository, const struct module *module,
                            struct error *error)
{
    static const char sha256_config[] =
        "[core]\nrepositoryFormatVersion=1\n[extensions]\nobjectFormat=sha256\n";
    enum { SHA256_DIGITS = 64 };
    struct arena *const arena = repository->arena;
    const char *const commit = *module->commit ? module->commit : "HEAD";
    struct names found = {0};
    struct names tags = {0};
    if (!make_folders(format(arena, "%s/.git/refs", module->folder), error) ||
        !make_folders(format(arena, "%s/.git/objects/info", module->folder), error) ||
        !git_for(repository, module, WORDS("rev-parse", "--git-common-dir", commit), &found, error) ||
        !git_for(repository, module, WORDS("for-each-ref", "--format=%(objectname) %(refname)", "refs/tags"),
                 &tags, error))
        return false;
    const char *const common = found.items[0];
    const char *const hash = found.items[1];
    const struct buffer *const shallow = file_bytes(arena, format(arena, "%s/shallow", common), error);
    struct string refs = string_new(arena);
    for (size_t index = 0; index < tags.count; index++)
        put_format(&refs, "%s\n", tags.items[index]);
    return write_git_file(arena, module, "HEAD", format(arena, "%s\n", hash), error) &&
           write_git_file(arena, module, "packed-refs", refs.text, error) &&
           write_git_file(arena, module, "shallow", shallow ? shallow->data : "", error) &&
           write_git_file(arena, module, "config", strlen(hash) == SHA256_DIGITS ? sha256_config : "",
                          error) &&
           write_git_file(arena, module, "objects/info/alternates", format(arena, "%s/objects\n", common),
                          error) &&
           git_for(repository, module, WORDS("read-tree", "--no-recurse-submodules", hash), &found, error);
}

// NOLINTNEXTLINE(misc-no-recursion): submodules nest.
static bool check_out_module(const struct repository *repository, const struct module *module,
                             struct error *error)
{
    struct arena *const arena = repository->arena;
    struct names lines = {0};
    if (!make_repository(repository, module, error) ||
        (*module->commit && !git_for(repository, module, WORDS("checkout-index", "--all"), &lines, error)) ||
        !git_for(repository, module, WORDS("ls-files", "-z", "--stage"), &lines, error))
        return false;
    for (size_t index = 0; index < lines.count; index++) {
        const char *const line = lines.items[index];
        const char *const path = listed_path(line);
        if (!lists_submodule(line))
            continue;
        struct module inner = {format(arena, "%s/%s/.git", module->users_folder, path),
                               format(arena, "%s/%s", module->users_folder, path),
                               *module->commit ? text_before(arena, strchr(line, ' ') + 1, " ") : "",
                               format(arena, "%s/%s", module->folder, path)};
        /* git keeps the repository of a submodule that has been removed. One that was never fetched stays
         * empty, as it is in the working tree. */
        if (*module->commit && !path_exists(inner.git_folder))
            inner.git_folder = format(arena, "%s/modules/%s", module->git_folder, path);
        if (path_exists(inner.git_folder) && !check_out_module(repository, &inner, error))
            return refuse(error, "cannot check out the submodule %.200s, which may need a `git fetch`; %s",
                          path, error->message);
    }
    return true;
}

bool check_out(const struct repository *repository, const char *commit, const char *folder,
               struct error *error)
{
    const char *const git_folder = format(repository->arena, "%s/.git", repository->top);
    return check_out_module(repository, &(struct module){git_folder, repository->top, commit, folder}, error);
}
