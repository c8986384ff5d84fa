#include "bench/base/paths.h"

#include <errno.h>
#include <glob.h>
#include <libgen.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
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

bool path_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool path_is_within(const char *path, const char *folder)
{
    const size_t length = strlen(folder);
    return starts_with(path, folder) && (same_text(folder, "/") || path[length] == '/' || !path[length]);
}

bool read_link(const char *path, char target[PATH_MAX])
{
    const ssize_t length = readlink(path, target, PATH_MAX - 1);
    target[length > 0 ? length : 0] = '\0';
    const bool is_device = starts_with(target, "/dev/") && !strchr(target + strlen("/dev/"), '/') &&
                           !same_text(target, "/dev/shm");
    return length > 0 && !is_device;
}

/* Takes one name at a time from `rest`. A link's name is replaced there by its target. */
bool path_resolve(const char *folder, const char *path, char resolved[PATH_MAX])
{
    enum { MOST_LINKS = 40 };
    struct error unused;
    char rest[PATH_MAX];
    char target[PATH_MAX];
    bool fits = path_format(rest, &unused, "%s/%s", *path == '/' ? "" : folder, path);
    *resolved = '\0';
    size_t links = 0;
    for (const char *step = rest; fits && *(step += strspn(step, "/"));) {
        const size_t length = strcspn(step, "/");
        const bool is_dots = length <= 2 && strspn(step, ".") == length;
        bool goes_up = is_dots && length == 2;
        fits = is_dots || path_format(resolved, &unused, "%s/%.*s", resolved, (int)length, step);
        step += length;
        if (fits && !is_dots && read_link(resolved, target)) {
            fits = ++links <= MOST_LINKS && path_format(rest, &unused, "%s/%s", target, step);
            step = rest;
            goes_up = true;
            if (*target == '/')
                *resolved = '\0';
        }
        if (goes_up && *resolved)
            *strrchr(resolved, '/') = '\0';
    }
    return fits && (*resolved || path_format(resolved, &unused, "/"));
}

const char *folder_of(struct arena *arena, const char *path)
{
    char folder[PATH_MAX];
    const int length = strrchr(path, '/') ? (int)(strrchr(path, '/') + 1 - path) : 0;
    const bool found = realpath(format(arena, "%.*s.", length, path), folder);
    return format(arena, "%s", found ? folder : "/");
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
