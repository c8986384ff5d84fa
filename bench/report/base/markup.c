#include "bench/report/base/markup.h"

#include <stdlib.h>

/* A span is its kind as a byte, for a name its colour and a space, then its text and END. */
#define END "\5"
#define MARKS "\1\2\3\4" END

const char *harmless(struct arena *arena, const char *text)
{
    return one_line(arena, text, strlen(text) * strlen("\\xNN") + strlen("..."));
}

const char *as_name(struct arena *arena, const char *name, size_t colour)
{
    return format(arena, "%c%zu %s" END, SPAN_NAME, colour, name);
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
        span->colour = strtoull(at, &space, 10);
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
