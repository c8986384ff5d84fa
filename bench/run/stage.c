/* The stand-in lies at the current folder's own path below the scratch folder, so `..` has somewhere to go.
 * Each folder along an --input-as path is a real one that mirrors the user's: small files are copied, so that
 * a script which looks beside itself or writes a file stays inside, and all else is linked.
 */
#include "bench/run/stage.h"

#include "bench/base/files.h"

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

enum { LARGEST_COPY = 16 << 20, ALL_COPIES = 128 << 20 };

struct mirror {
    char root[PATH_MAX];
    char real[PATH_MAX]; /* the user's folder that the walk has reached */
    off_t copied;
};

static bool copy_file(const char *from, const struct stat *status, const char *to)
{
    const int source = open(from, O_RDONLY | O_CLOEXEC);
    const int copy =
        source < 0 ? -1 : open(to, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, status->st_mode & 0777);
    char bytes[1 << 16];
    ssize_t count = -1;
    while (copy >= 0 && (count = read(source, bytes, sizeof bytes)) > 0 &&
           write(copy, bytes, (size_t)count) == count)
        continue;
    if (copy >= 0) {
        futimens(copy, (const struct timespec[]){status->st_atim, status->st_mtim});
        close(copy);
    }
    if (source >= 0)
        close(source);
    return count == 0;
}

static bool mirror_entry(struct mirror *mirror, const char *name, struct error *error)
{
    char real[PATH_MAX];
    char twin[PATH_MAX];
    struct stat status;
    if (!path_format(real, error, "%s/%s", mirror->real, name) ||
        !path_format(twin, error, "%s%s", mirror->root, real))
        return false;
    if (lstat(twin, &status) == 0)
        return true;
    const bool small = stat(real, &status) == 0 && S_ISREG(status.st_mode) &&
                       status.st_size <= LARGEST_COPY && mirror->copied + status.st_size <= ALL_COPIES &&
                       access(real, R_OK) == 0;
    mirror->copied += small ? status.st_size : 0;
    return (small ? copy_file(real, &status, twin) : symlink(real, twin) == 0) ||
           refuse_system(error, "cannot mirror %s in the scratch folder", real);
}

static bool mirror_folder(struct mirror *mirror, struct error *error)
{
    char twin[PATH_MAX];
    if (!path_format(twin, error, "%s%s", mirror->root, mirror->real))
        return false;
    /* A link here would lead the input into the user's own folder. */
    unlink(twin);
    bool done = make_folders(twin, error);
    DIR *const folder = opendir(mirror->real);
    for (const struct dirent *entry; done && folder && (entry = readdir(folder));)
        done = mirror_entry(mirror, entry->d_name, error);
    if (folder)
        closedir(folder);
    return done;
}

static void go_up(struct mirror *mirror)
{
    char *const last = strrchr(mirror->real, '/');
    last[last == mirror->real] = '\0';
}

/* A command such as `python3 ../solve.py` needs the folders above too: at most one for each `..` in it. */
static bool mirror_above(struct mirror *mirror, const char *command, struct error *error)
{
    if (!getcwd(mirror->real, sizeof mirror->real))
        return refuse_system(error, "cannot find the current folder");
    for (const char *at = command; (at = strstr(at, "..")); at += strspn(at, ".")) {
        go_up(mirror);
        if (!mirror_folder(mirror, error))
            return false;
    }
    return true;
}

static bool mirror_path(struct mirror *mirror, const char *path, struct error *error)
{
    const char *const slash = strrchr(path, '/');
    const char *const file = slash ? slash + 1 : path;
    if (*path == '/' || !*file || same_text(file, ".") || same_text(file, ".."))
        return refuse(error,
                      "expected a file's path from the current folder, such as input.txt or ../inputs/05");
    if (!getcwd(mirror->real, sizeof mirror->real))
        return refuse_system(error, "cannot find the current folder");
    for (const char *step = path; mirror_folder(mirror, error); step += strcspn(step, "/") + 1) {
        const int length = (int)strcspn(step, "/");
        if (step == file)
            return true;
        if (strncmp(step, "../", 3) == 0) {
            if (same_text(mirror->real, "/"))
                return refuse(error, "it leads above the root folder");
            go_up(mirror);
        } else if (length > 0 && strncmp(step, "./", 2) != 0 &&
                   !path_format(mirror->real, error, "%s/%.*s",
                                same_text(mirror->real, "/") ? "" : mirror->real, length, step)) {
            return false;
        }
    }
    return false;
}

bool old_stage_build(struct session *session, struct error *error)
{
    const struct names *const paths = &session->choices->input_as;
    struct mirror mirror = {0};
    if (paths->count == 0)
        return true;
    if (!path_format(mirror.root, error, "%s/stage", session->keeper.scratch))
        return false;
    for (size_t index = 0; index < paths->count; index++)
        if (!mirror_path(&mirror, paths->items[index], error))
            return refuse(error, "--input-as %.200s: %s", paths->items[index], error->message);
    for (size_t index = 0; index < session->choices->programs.count; index++)
        if (!mirror_above(&mirror, session->choices->programs.items[index], error))
            return false;
    return getcwd(mirror.real, sizeof mirror.real) &&
           path_format(session->stage, error, "%s%s", mirror.root, mirror.real);
}

static bool is_untouched(const char *path, const struct stat *before)
{
    struct stat now;
    return lstat(path, &now) == 0 && now.st_ino == before->st_ino && now.st_size == before->st_size &&
           now.st_mtim.tv_sec == before->st_mtim.tv_sec && now.st_mtim.tv_nsec == before->st_mtim.tv_nsec;
}

static bool write_input(struct session *session, const struct problem *problem, const struct buffer *instance,
                        const char *path, struct error *error)
{
    const uint64_t digest = block_digest(instance, (uintptr_t)problem);
    if (digest == session->staged_digest && is_untouched(path, &session->staged_file))
        return true;
    unlink(path);
    FILE *const stream = fopen(path, "wxe");
    if (!stream)
        return refuse_system(error, "cannot write %s", path);
    problem->write(instance->data, stream);
    session->staged_digest = digest;
    /* Dated long ago, so that a program's writing to it shows however soon that comes. */
    return close_written(stream, path, error) &&
           ((utimensat(AT_FDCWD, path, (const struct timespec[2]){0}, 0) == 0 &&
             lstat(path, &session->staged_file) == 0) ||
            refuse_system(error, "cannot write %s", path));
}

bool stage_input(struct session *session, const struct problem *problem, const struct buffer *instance,
                 char path[PATH_MAX], struct error *error)
{
    if (!path_format(path, error, "%s/input.txt", session->keeper.scratch) ||
        !write_input(session, problem, instance, path, error))
        return false;
    const struct names *const paths = &session->choices->input_as;
    for (size_t index = 0; index < paths->count; index++) {
        char place[PATH_MAX];
        if (!path_format(place, error, "%s/%s", session->stage, paths->items[index]))
            return false;
        unlink(place);
        if (link(path, place) != 0)
            return refuse_system(error, "cannot put the input at %s", paths->items[index]);
    }
    return true;
}
