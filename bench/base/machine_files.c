#include "bench/base/machine_files.h"

#include <limits.h>
#include <stdarg.h>
#include <string.h>

const char *machine_root = "";

static FILE *open_formatted(const char *pattern, va_list arguments)
{
    char path[PATH_MAX];
    char *const end = stpcpy(path, machine_root);
    vsnprintf(end, sizeof path - (size_t)(end - path), pattern, arguments);
    return fopen(path, "re");
}

FILE *machine_open(const char *path, ...)
{
    va_list arguments;
    va_start(arguments, path);
    FILE *const file = open_formatted(path, arguments);
    va_end(arguments);
    return file;
}

struct machine_line machine_read(const char *path, ...)
{
    va_list arguments;
    va_start(arguments, path);
    FILE *const file = open_formatted(path, arguments);
    va_end(arguments);
    struct machine_line line = {""};
    if (file && fgets(line.text, sizeof line.text, file))
        line.text[strcspn(line.text, "\n")] = '\0';
    if (file)
        fclose(file);
    return line;
}

const char *machine_value(char *line, const char *key)
{
    if (strncmp(line, key, strlen(key)) != 0)
        return NULL;
    char *const value = line + strlen(key) + strspn(line + strlen(key), " \t:=\"");
    value[strcspn(value, "\"\n")] = '\0';
    return value;
}
