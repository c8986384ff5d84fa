#include "bench/system/line.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void line_add(struct line *line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t room = sizeof line->text - line->length;
    const size_t wanted = (size_t)vsnprintf(line->text + line->length, room, format, arguments);
    va_end(arguments);
    line->overflowed |= wanted >= room;
    line->length += wanted < room ? wanted : room - 1;
}

void line_add_item(struct line *line, const char *item)
{
    line_add(line, "%s%s", line->length > 0 ? ", " : "", item);
}

bool is_plain_word(const char *word)
{
    const char *at = word;
    while (*at && (isalnum((unsigned char)*at) || strchr("%+,-./:=@_", *at)))
        at++;
    return *word && !*at;
}

void line_add_quoted(struct line *line, const char *word)
{
    if (is_plain_word(word)) {
        line_add(line, "%s", word);
        return;
    }
    line_add(line, "'");
    for (const char *at = word; *at; at++)
        line_add(line, *at == '\'' ? "'\\''" : "%c", *at);
    line_add(line, "'");
}

void line_add_word(struct line *line, const char *word)
{
    if (line->length > 0)
        line_add(line, " ");
    line_add_quoted(line, word);
}
