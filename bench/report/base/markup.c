#include "bench/report/base/markup.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

/* A span is its kind as a byte, for a name its place and a space, then its text and END. */
#define END "\5"
#define MARKS "\1\2\3\4" END

const char *harmless(struct arena *arena, const char *text)
{
    return one_line(arena, text, strlen(text) * strlen("\\xNN") + strlen("..."));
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

const char *as_fault(struct arena *arena, const char *word)
{
    return format(arena, "%c%s" END, SPAN_FAULT, word);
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
        put_format(&out, span.kind == SPAN_FAULT ? "[%.*s]" : "%.*s", (int)span.length, span.text);
    return out.text;
}

const char *capitalised(struct arena *arena, const char *text)
{
    return *text >= 'a' && *text <= 'z' ? format(arena, "%c%s", *text - 'a' + 'A', text + 1) : text;
}

size_t add_once(struct arena *arena, struct names *list, const char *item)
{
    for (size_t i = 0; i < list->count; i++)
        if (same_text(list->items[i], item))
            return i;
    *PUSH(arena, list->items, list->count) = item;
    return list->count - 1;
}

const char *listed(struct arena *arena, struct names list, const char *last)
{
    struct string out = string_new(arena);
    for (size_t i = 0; i < list.count; i++)
        put_item(&out, i + 1 < list.count ? ", " : last, list.items[i]);
    return out.text;
}

void tell(struct arena *arena, struct stories *stories, const char *name, const char *story)
{
    if (!*story)
        return;
    const size_t known = stories->told.count;
    const size_t index = add_once(arena, &stories->told, story);
    if (index == known)
        stories->names = arena_grow(arena, stories->names, known, sizeof *stories->names);
    add_once(arena, &stories->names[index], name);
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
