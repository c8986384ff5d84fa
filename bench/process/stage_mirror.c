#include "bench/process/stage_mirror.h"

#include "bench/base/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

/* PADDING empty folders lie above the root, for paths with more `..` than they have folders above them. */
enum { PADDING = 32 };

/* A file, or a folder with all that is in it. */
struct part {
    const char *path;
    enum allowance allowance;
    struct amount amount;
    bool copied;
};

bool mirror_start(struct arena *arena, const char *scratch, struct mirror *mirror, struct error *error)
{
    char real[PATH_MAX];
    struct statvfs disk;
    if (!realpath(scratch, real) || statvfs(real, &disk) != 0)
        return refuse_system(error, "cannot use the folder %s", scratch);
    struct string root = string_new(arena);
    put_format(&root, "%s/stage", real);
    for (int level = 0; level < PADDING; level++)
        put(&root, "/_");
    *mirror = (struct mirror){
        arena, format(arena, "%s", real), root.text,
        .room = {[ALLOWANCE_LARGE] = {100000, 2LL << 30}, [ALLOWANCE_SMALL] = {5000, 256 << 20}}};
    /* Inputs and outputs need room too. */
    const int64_t share = (int64_t)(disk.f_bavail * disk.f_frsize / 3);
    for (enum allowance allowance = 0; allowance < ALLOWANCES; allowance++)
        if (disk.f_blocks > 0 && mirror->room[allowance].bytes > share)
            mirror->room[allowance].bytes = share;
    return make_folders(root.text, error);
}

static void want(struct mirror *mirror, const char *path, enum allowance allowance)
{
    *PUSH(mirror->arena, mirror->parts, mirror->part_count) =
        (struct part){format(mirror->arena, "%s", path), .allowance = allowance};
}

/* Links that loop get no copy, and so stay as useless as they were. */
static bool copy_link(const struct mirror *mirror, const char *path, const char *copy, struct error *error)
{
    char target[PATH_MAX];
    if (read_link(path, target)) {
        if (!path_resolve("/", path, target))
            return true;
        if (!path_format(target, error, "%s%s", mirror->root, target))
            return false;
    }
    return symlink(target, copy) == 0 || refuse_system(error, "cannot copy the link %s", path);
}

/* Leaves a copy that exists as it is. What the user cannot read gets none, nor does a pipe or a socket. */
static bool make_copy(const struct mirror *mirror, const char *path, const struct stat *status,
                      struct error *error)
{
    char copy[PATH_MAX];
    if (!path_format(copy, error, "%s%s", mirror->root, path))
        return false;
    if (lstat(copy, &(struct stat){0}) == 0)
        return true;
    if (S_ISLNK(status->st_mode))
        return copy_link(mirror, path, copy, error);
    if (S_ISDIR(status->st_mode))
        return mkdir(copy, S_IRWXU) == 0 ||
               refuse_system(error, "cannot copy %s to the scratch folder", path);
    if (!S_ISREG(status->st_mode) || access(path, R_OK) != 0)
        return true;
    /* Build tools and Python's caches go by a file's time. */
    return (copy_file(path, copy) && chmod(copy, (status->st_mode & ACCESSPERMS) | S_IRUSR) == 0 &&
            utimensat(AT_FDCWD, copy, (const struct timespec[]){status->st_atim, status->st_mtim}, 0) == 0) ||
           errno == ENOENT || refuse_system(error, "cannot copy %s to the scratch folder", path);
}

bool mirror_one(const struct mirror *mirror, const char *path, struct error *error)
{
    char above[PATH_MAX];
    struct stat status;
    return lstat(path, &status) != 0 ||
           (path_format(above, error, "%s%s", mirror->root, path) && make_folders(dirname(above), error) &&
            make_copy(mirror, path, &status, error));
}

static bool is_dots(const char *name)
{
    return same_text(name, ".") || same_text(name, "..");
}

void mirror_want_contents(struct mirror *mirror, const char *folder, enum allowance allowance,
                          bool with_hidden)
{
    if (names_hold(&mirror->listed, folder))
        return;
    names_add(mirror->arena, &mirror->listed, format(mirror->arena, "%s", folder));
    DIR *const listing = opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing));)
        if (!is_dots(entry->d_name) && (with_hidden || *entry->d_name != '.'))
            want(mirror, format(mirror->arena, "%s/%s", folder, entry->d_name), allowance);
    if (listing)
        closedir(listing);
}

struct walk {
    struct mirror *mirror;
    struct string path;
    enum allowance allowance;
    struct amount seen;
    const struct amount *room; /* set while measuring, which stops once it is passed; NULL while copying */
};

static bool fits(struct amount amount, struct amount room)
{
    return amount.files <= room.files && amount.bytes <= room.bytes;
}

static void want_target(struct mirror *mirror, const char *link, enum allowance allowance)
{
    char target[PATH_MAX];
    if (!read_link(link, target) || !path_resolve("/", link, target))
        return;
    for (size_t at = 0; at < mirror->part_count; at++)
        if (mirror->parts[at].allowance <= allowance && same_text(target, mirror->parts[at].path))
            return;
    want(mirror, target, allowance);
}

/* Measures or copies all that lies at the walk's path. While measuring, false means only that it is too
 * large. */
// NOLINTNEXTLINE(misc-no-recursion): lstat ends it at PATH_MAX
static bool visit(struct walk *walk, struct error *error)
{
    struct stat status;
    if (lstat(walk->path.text, &status) != 0 || path_is_within(walk->path.text, walk->mirror->scratch))
        return true;
    walk->seen.files++;
    walk->seen.bytes += S_ISREG(status.st_mode) ? status.st_size : 0;
    bool fine =
        walk->room ? fits(walk->seen, *walk->room) : make_copy(walk->mirror, walk->path.text, &status, error);
    if (!walk->room && S_ISLNK(status.st_mode))
        want_target(walk->mirror, walk->path.text, walk->allowance);
    DIR *const listing = fine && S_ISDIR(status.st_mode) ? opendir(walk->path.text) : NULL;
    const size_t length = walk->path.length;
    for (const struct dirent *entry; fine && listing && (entry = readdir(listing));) {
        walk->path.length = length;
        put_format(&walk->path, "/%s", entry->d_name);
        fine = is_dots(entry->d_name) || visit(walk, error);
    }
    if (listing)
        closedir(listing);
    return fine;
}

static struct walk walk_from(struct mirror *mirror, struct part part, const struct amount *room)
{
    struct walk walk = {mirror, string_new(mirror->arena), part.allowance, .room = room};
    put(&walk.path, part.path);
    return walk;
}

static int by_cost(const void *left, const void *right)
{
    const struct part *const first = left;
    const struct part *const second = right;
    /* Making a file takes about as long as copying this many bytes. */
    enum { FILE_COST = 1 << 15 };
    const int64_t more =
        first->amount.bytes - second->amount.bytes + FILE_COST * (first->amount.files - second->amount.files);
    return more == 0 ? strcmp(first->path, second->path) : (more > 0) - (more < 0);
}

static bool copy_part(struct mirror *mirror, size_t index, struct error *error)
{
    const struct part part = mirror->parts[index];
    struct amount *const room = &mirror->room[part.allowance];
    struct stat status;
    if (fits(part.amount, *room)) {
        mirror->parts[index].copied = true;
        room->files -= part.amount.files;
        room->bytes -= part.amount.bytes;
        struct walk walk = walk_from(mirror, part, NULL);
        return mirror_one(mirror, part.path, error) && visit(&walk, error);
    }
    /* A file that a command names has been copied already, whatever its size. */
    if (lstat(format(mirror->arena, "%s%s", mirror->root, part.path), &status) != 0 ||
        S_ISDIR(status.st_mode))
        names_add(mirror->arena, &mirror->left_out, part.path);
    /* An empty folder takes its place, for programs that only write there. */
    return lstat(part.path, &status) != 0 || !S_ISDIR(status.st_mode) || mirror_one(mirror, part.path, error);
}

/* Whether one of the first `count` parts holds the path, and was copied. */
static bool is_copied(const struct mirror *mirror, size_t count, const char *path)
{
    for (size_t at = 0; at < count; at++)
        if (mirror->parts[at].copied && path_is_within(path, mirror->parts[at].path))
            return true;
    return false;
}

bool mirror_fill(struct mirror *mirror, struct error *error)
{
    /* Copying a link asks for its target, which joins the next batch. */
    for (size_t start = 0, end; start < (end = mirror->part_count); start = end) {
        for (struct part *part = mirror->parts + start; part < mirror->parts + end; part++) {
            struct walk walk = walk_from(mirror, *part, &mirror->room[part->allowance]);
            if (!names_hold(&mirror->listed, part->path) && !is_copied(mirror, start, part->path))
                visit(&walk, error);
            part->amount = walk.seen;
        }
        qsort(mirror->parts + start, end - start, sizeof *mirror->parts, by_cost);
        for (size_t at = start; at < end; at++)
            if (mirror->parts[at].amount.files > 0 && !copy_part(mirror, at, error))
                return false;
    }
    return true;
}
