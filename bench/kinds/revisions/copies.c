#include "bench/kinds/revisions/copies.h"

#include "bench/base/files.h"
#include "bench/base/hash.h"
#include "bench/base/scan.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static void set_date(const char *path, time_t date)
{
    utimensat(AT_FDCWD, path, (struct timespec[]){{date}, {date}}, AT_SYMLINK_NOFOLLOW);
}

static void date_tracked_file(const char *path)
{
    set_date(path, is_compiled(path) ? SOURCE_DATE / 2 : SOURCE_DATE);
}

/* A link into the working tree leads to the same place under `folder`; any other, to where it did. */
static const char *link_target(const struct repository *repository, const char *path, const char *folder)
{
    char target[PATH_MAX];
    if (!path_resolve(repository->top, path, target))
        return path;
    if (!path_is_within(target, repository->top))
        return format(repository->arena, "%s", target);
    return format(repository->arena, "%s%s", folder, target + strlen(repository->top));
}

bool settle_file(const struct repository *repository, const char *path, const char *folder,
                 struct error *error)
{
    char target[PATH_MAX];
    if (read_link(path, target) && path_is_within(target, repository->top)) {
        const char *const own = format(repository->arena, "%s%s", folder, target + strlen(repository->top));
        if (unlink(path) != 0 || symlink(own, path) != 0)
            return refuse_system(error, "cannot make the link %s", path);
    }
    date_tracked_file(path);
    return true;
}

/* Makes the folders above `path`. False if a revision has something there: the file itself, or a file or a
 * link out of the side where the working tree has a folder. */
static bool make_room(struct arena *arena, const char *path, const char *side)
{
    char above[PATH_MAX];
    return lstat(path, &(struct stat){0}) != 0 &&
           path_resolve("/", text_between(arena, path, strrchr(path, '/')), above) &&
           path_is_within(above, side) && make_folders(above, &(struct error){0});
}

bool copy_working_files(const struct repository *repository, struct working_files files, const char *folder,
                        struct error *error)
{
    for (size_t index = 0; index < files.count; index++) {
        const struct working_file *const file = &files.items[index];
        const char *const from = whole_path(repository, file->path);
        const char *const to = format(repository->arena, "%s/%s", folder, file->path);
        struct stat status;
        bool done = true;
        if (lstat(from, &status) != 0 || !make_room(repository->arena, to, folder))
            continue;
        if (S_ISLNK(status.st_mode))
            done = symlink(link_target(repository, file->path, folder), to) == 0;
        else if (access(from, R_OK) == 0)
            done = copy_file(from, to) && chmod(to, status.st_mode & ACCESSPERMS) == 0;
        if (!done)
            return refuse_system(error, "cannot copy %s to %s", from, folder);
        /* Halving the dates of untracked files keeps their order. */
        if (file->role == ROLE_TRACKED)
            date_tracked_file(to);
        else
            set_date(to, status.st_mtime / 2);
    }
    return true;
}

bool hash_working_files(const struct repository *repository, struct working_files files, uint64_t *hash,
                        struct error *error)
{
    for (size_t index = 0; index < files.count; index++) {
        const char *const path = files.items[index].path;
        const char *const from = whole_path(repository, path);
        struct stat status = {0};
        lstat(from, &status);
        *hash = hash_bytes(&status.st_mode, sizeof status.st_mode, hash_text(path, *hash));
        if (S_ISLNK(status.st_mode))
            *hash = hash_text(link_target(repository, path, ""), *hash);
        else if (S_ISREG(status.st_mode) && access(from, R_OK) == 0 && !hash_file(from, hash, error))
            return false;
    }
    return true;
}
