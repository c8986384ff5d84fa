#include "bench/base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <inttypes.h>
#include <libgen.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

bool blame_file(const char *name, struct error *error)
{
    if (error->line > 0)
        error_set(error, error->kind, 0, "%.500s:%" PRIu64 ": %s", name, error->line, error->message);
    else
        error_set(error, error->kind, 0, "%.500s: %s", name, error->message);
    return false;
}

bool make_folders(const char *path, struct error *error)
{
    char partial[PATH_MAX];
    if (!*path)
        return refuse(error, "a folder's name is empty");
    if (!path_format(partial, error, "%s/", path))
        return false;
    for (char *slash = partial; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(partial, 0777) != 0 && errno != EEXIST)
            return refuse_system(error, "cannot make the folder %s", partial);
        *slash = '/';
    }
    return access(partial, F_OK) == 0 || refuse_system(error, "cannot use the folder %s", path);
}

bool make_new_folder(const char *stem, char path[PATH_MAX], struct error *error)
{
    if (!path_format(path, error, "%s", stem) || !make_folders(dirname(path), error))
        return false;
    for (unsigned copy = 1; path_format(path, error, copy == 1 ? "%s" : "%s-%u", stem, copy); copy++) {
        if (mkdir(path, 0777) == 0)
            return true;
        if (errno != EEXIST)
            return refuse_system(error, "cannot make the folder %s", path);
    }
    return false;
}

void remove_tree(const char *path)
{
    FTS *const walk =
        fts_open((char *const[]){(char *)path, NULL}, FTS_PHYSICAL | FTS_XDEV | FTS_NOCHDIR, NULL);
    /* A folder comes once before its contents, to be unlocked, and again after them. */
    for (const FTSENT *found; walk && (found = fts_read(walk));)
        if (found->fts_info != FTS_D)
            remove(found->fts_path);
        else if (found->fts_level == FTS_ROOTLEVEL ||
                 found->fts_statp->st_dev == found->fts_parent->fts_statp->st_dev)
            chmod(found->fts_path, S_IRWXU);
    if (walk)
        fts_close(walk);
}

bool close_written(FILE *stream, const char *name, struct error *error)
{
    const bool failed_earlier = ferror(stream);
    return (fclose(stream) == 0 && !failed_earlier) || refuse_system(error, "cannot write %s", name);
}

bool read_whole_file(int descriptor, struct buffer *bytes)
{
    enum { PIECE = 1 << 16 };
    for (off_t done = 0; buffer_reserve(bytes, bytes->size + PIECE);) {
        const ssize_t count =
            pread(descriptor, (char *)bytes->data + bytes->size, bytes->capacity - bytes->size, done);
        if (count <= 0)
            return count == 0;
        bytes->size += (size_t)count;
        done += count;
    }
    errno = ENOMEM;
    return false;
}

bool write_new_file(const char *path, const struct buffer *bytes, struct error *error)
{
    FILE *const stream = fopen(path, "wxe");
    if (!stream)
        return refuse_system(error, "cannot write %s", path);
    if (bytes->size > 0)
        fwrite(bytes->data, 1, bytes->size, stream);
    return close_written(stream, path, error);
}

const struct buffer *file_bytes(struct arena *arena, const char *path, struct error *error)
{
    struct buffer bytes = {0};
    const int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    const bool done =
        (file >= 0 && read_whole_file(file, &bytes)) || refuse_system(error, "cannot read %s", path);
    if (file >= 0)
        close(file);
    const struct buffer *const kept = done ? keep_blocks(arena, &bytes, 1) : NULL;
    buffer_free(&bytes);
    return kept;
}

bool copy_file(const char *from, const char *to)
{
    enum { PIECE = 1 << 30 };
    const int source = open(from, O_RDONLY | O_CLOEXEC);
    const int copy = source < 0 ? -1 : open(to, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    ssize_t count = -1;
    while (copy >= 0 && (count = copy_file_range(source, NULL, copy, NULL, PIECE, 0)) > 0)
        continue;
    /* That call does not cross from one kind of file system to another. */
    if (copy >= 0 && count < 0)
        while ((count = sendfile(copy, source, NULL, PIECE)) > 0)
            continue;
    const int cause = errno;
    if (copy >= 0)
        close(copy);
    if (source >= 0)
        close(source);
    errno = cause;
    return count == 0;
}
