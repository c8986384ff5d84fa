#include "bench/base/machine_files.h"

#include <limits.h>
#include <stdarg.h>

const char *machine_root = "";

FILE *machine_open(const char *path)
{
    char whole[PATH_MAX];
    return snprintf(whole, sizeof whole, "%s%s", machine_root, path) < PATH_MAX ? fopen(whole, "re") : NULL;
}

struct machine_text machine_read(const char *path, ...)
{
    struct machine_text contents;
    va_list arguments;
    va_start(arguments, path);
    vsnprintf(contents.text, sizeof contents.text, path, arguments);
    va_end(arguments);
    FILE *const file = machine_open(contents.text);
    const size_t length = file ? fread(contents.text, 1, sizeof contents.text - 1, file) : 0;
    contents.text[length - (length > 0 && contents.text[length - 1] == '\n')] = '\0';
    if (file)
        fclose(file);
    return contents;
}

const char *machine_value(char *line, const char *key)
{
    if (!starts_with(line, key))
        return NULL;
    char *const value = line + strlen(key) + strspn(line + strlen(key), " \t:=\"");
    value[strcspn(value, "\"\n")] = '\0';
    return value;
}
