#include "bench/base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <glob.h>
#include <inttypes.h>
#include <libgen.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool path_format(char path[PATH_MAX], struct error *error, const char *format, ...)
{
    char made[PATH_MAX];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(made, sizeof made, format, arguments);
    va_end(arguments);
    if (length < 0 || length >= PATH_MAX)
        return refuse(error, "the path '%.60s...' is too long", made);
    memcpy(path, made, (size_t)length + 1);
    return true;
}

bool blame_file(const char *name, struct error *error)
{
    if (error->line > 0)
        error_set(error, error->kind, 0, "%.500s:%" PRIu64 ": %s", name, error->line, error->message);
    else
        error_set(error, error->kind, 0, "%.500s: %s", name, error->message);
    return false;
}

bool path_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

const char *folder_of(struct arena *arena, const char *path)
{
    char folder[PATH_MAX];
    const int length = strrchr(path, '/') ? (int)(strrchr(path, '/') + 1 - path) : 0;
    const bool found = realpath(format(arena, "%.*s.", length, path), folder);
    return format(arena, "%s", found ? folder : "/");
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

static int remove_entry(const char *path, const struct stat *status __attribute__((unused)),
                        int type __attribute__((unused)), struct FTW *place __attribute__((unused)))
{
    remove(path);
    return 0;
}

static int unlock_folder(const char *path, const struct stat *status __attribute__((unused)), int type,
                         struct FTW *place __attribute__((unused)))
{
    if (type == FTW_D || type == FTW_DNR)
        chmod(path, S_IRWXU);
    return 0;
}

void remove_tree(const char *path)
{
    enum { OPEN_FOLDERS = 16 };
    nftw(path, unlock_folder, OPEN_FOLDERS, FTW_PHYS | FTW_MOUNT);
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

bool close_written(FILE *stream, const char *name, struct error *error)
{
    const bool failed_earlier = ferror(stream);
    return (fclose(stream) == 0 && !failed_earlier) || refuse_system(error, "cannot write %s", name);
}

bool installed_path(char path[PATH_MAX], const char *part, struct error *error)
{
    char program[PATH_MAX];
    if (!realpath("/proc/self/exe", program))
        return refuse_system(error, "cannot find the program's own folder");
    return path_format(path, error, "%s/%s", dirname(dirname(program)), part) &&
           (access(path, R_OK) == 0 || refuse_system(error, "cannot find a part of cranebench, %s", path));
}

const char *own_path(struct arena *arena)
{
    char path[PATH_MAX];
    return realpath("/proc/self/exe", path) ? format(arena, "%s", path) : program_invocation_name;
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

struct names paths_matching(struct arena *arena, const char *folder, const char *pattern)
{
    struct string escaped = string_new(arena);
    for (const char *at = folder; *at; at++)
        put_format(&escaped, *at == '/' ? "%c" : "\\%c", *at);
    put(&escaped, pattern);
    struct names paths = {0};
    glob_t found = {0};
    glob(escaped.text, GLOB_BRACE | GLOB_TILDE, NULL, &found);
    for (size_t index = 0; index < found.gl_pathc; index++)
        names_add(arena, &paths, format(arena, "%s", found.gl_pathv[index]));
    globfree(&found);
    return paths;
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
