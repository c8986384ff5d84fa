#include "bench/report/base/wrap.h"

#include <limits.h>
#include <wchar.h>

size_t next_glyph(const char *text, size_t *columns)
{
    wchar_t code = L'?';
    const size_t bytes = mbrtowc(&code, text, strnlen(text, MB_LEN_MAX), &(mbstate_t){0});
    const int width = wcwidth(code);
    *columns = width < 0 ? 1 : (size_t)width;
    return bytes >= 1 && bytes <= MB_LEN_MAX ? bytes : 1;
}

size_t text_columns(const char *unmarked_text)
{
    size_t total = 0;
    for (size_t columns; *unmarked_text; total += columns)
        unmarked_text += next_glyph(unmarked_text, &columns);
    return total;
}

/* Where the first line ends. It holds at least one character. */
static const char *line_end(const char *text, double width, double (*measure)(char, size_t))
{
    const char *space = NULL;
    const char *at = text;
    for (double used = 0; *at;) {
        size_t columns;
        const size_t bytes = next_glyph(at, &columns);
        if (*at == ' ' && at > text)
            space = at;
        used += measure ? measure(*at, columns) : (double)columns;
        if (used > width && at > text)
            return space ? space : at;
        at += bytes;
    }
    return at;
}

struct names wrapped(struct arena *arena, const char *text, double width,
                     double (*measure)(char first, size_t columns))
{
    struct names lines = {0};
    do {
        const char *const end = line_end(text, width, measure);
        struct string line = string_new(arena);
        put_bytes(&line, text, (size_t)(end - text));
        APPEND(arena, lines) = line.text;
        text = end + (*end == ' ');
    } while (*text);
    return lines;
}
