#include "bench/report/base/markup.h"

#include "impl/core/text.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

/* A span is its kind as a byte, for a name its place and a space, then its text and END. */
#define END "\4"
#define MARKS "\1\2\3" END

const char *harmless(struct arena *arena, const char *text)
{
    const size_t length = strlen(text);
    const size_t capacity = length * strlen("\\xNN") + sizeof "...";
    char *const out = NEW(arena, char, capacity);
    text_printable(text_of(text, length), out, capacity);
    return out;
}

const char *as_name(struct arena *arena, const char *implementation, size_t place)
{
    return format(arena, "%c%zu %s" END, SPAN_NAME, place, implementation);
}

const char *as_code(struct arena *arena, const char *text)
{
    return format(arena, "%c%s" END, SPAN_CODE, text);
}

const char *as_strong(struct arena *arena, const char *text)
{
    return format(arena, "%c%s" END, SPAN_STRONG, text);
}

bool next_span(const char **text, struct span *span)
{
    const char *at = *text + strspn(*text, END);
    if (!*at)
        return false;
    *span = (struct span){SPAN_PLAIN};
    if (strchr(MARKS, *at))
        span->kind = (enum span_kind)(*at++);
    if (span->kind == SPAN_NAME) {
        char *space;
        span->place = strtoull(at, &space, 10);
        at = space + 1;
    }
    span->text = at;
    span->length = strcspn(at, MARKS);
    *text = at + span->length;
    return true;
}

const char *unmarked(struct arena *arena, const char *text)
{
    struct string out = string_new(arena);
    for (struct span span; next_span(&text, &span);)
        put_bytes(&out, span.text, span.length);
    return out.text;
}

const char *listed(struct arena *arena, const char *const *items, size_t count)
{
    struct string out = string_new(arena);
    for (size_t i = 0; i < count; i++)
        put_item(&out, i + 1 < count ? ", " : " and ", items[i]);
    return out.text;
}

void put_xml(struct string *out, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '&')
            put(out, "&amp;");
        else if (text[i] == '<')
            put(out, "&lt;");
        else if (text[i] == '>')
            put(out, "&gt;");
        else if (text[i] == '"')
            put(out, "&quot;");
        else
            put_bytes(out, &text[i], 1);
    }
}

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

struct lines wrapped(struct arena *arena, const char *text, double width,
                     double (*measure)(char first, size_t columns))
{
    struct lines lines = {0};
    do {
        const char *const end = line_end(text, width, measure);
        struct string line = string_new(arena);
        put_bytes(&line, text, (size_t)(end - text));
        *PUSH(arena, lines.lines, lines.count) = line.text;
        text = end + (*end == ' ');
    } while (*text);
    return lines;
}
