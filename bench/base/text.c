#include "bench/base/text.h"

#include "impl/core/text.h"

void names_add(struct arena *arena, struct names *names, const char *name)
{
    *PUSH(arena, names->items, names->count) = name;
}

void names_add_once(struct arena *arena, struct names *names, const char *name)
{
    if (!names_hold(names, name))
        names_add(arena, names, name);
}

bool names_hold(const struct names *names, const char *name)
{
    for (size_t index = 0; index < names->count; index++)
        if (same_text(names->items[index], name))
            return true;
    return false;
}

const char *const *names_list(struct arena *arena, const struct names *names)
{
    return (const char *const *)COPY(arena, names->items, names->count, 1);
}

const char *names_joined(struct arena *arena, const struct names *names)
{
    struct string joined = string_new(arena);
    for (size_t index = 0; index < names->count; index++)
        put_item(&joined, ", ", names->items[index]);
    return joined.text;
}

void offer_choice(struct error *error, size_t index, const char *name)
{
    error_set(error, ERROR_INVALID, 0, "%s%s %s", error->message, index > 0 ? "," : "", name);
}

const char *one_line(struct arena *arena, const char *text, size_t most)
{
    char *const line = NEW(arena, char, most + 1);
    text_printable(text_of(text, strlen(text)), line, most + 1);
    return line;
}

const struct buffer *keep_blocks(struct arena *arena, const struct buffer *blocks, size_t count)
{
    struct buffer *const copies = NEW(arena, struct buffer, count);
    for (size_t index = 0; index < count; index++)
        copies[index] = (struct buffer){arena_copy(arena, blocks[index].data, blocks[index].size, 1, 1),
                                        blocks[index].size};
    return copies;
}
