#include "bench/report/base/lists.h"

size_t add_once(struct arena *arena, struct names *list, const char *item)
{
    for (size_t i = 0; i < list->count; i++)
        if (same_text(list->items[i], item))
            return i;
    APPEND(arena, *list) = item;
    return list->count - 1;
}

const char *listed(struct arena *arena, struct names list, const char *last)
{
    struct string out = string_new(arena);
    for (size_t i = 0; i < list.count; i++)
        put_item(&out, i + 1 < list.count ? ", " : last, list.items[i]);
    return out.text;
}

void add_remark(struct arena *arena, struct remarks *remarks, const char *subject, const char *text)
{
    size_t index = 0;
    if (!*text)
        return;
    while (index < remarks->count && !same_text(remarks->items[index].text, text))
        index++;
    if (index == remarks->count)
        APPEND(arena, *remarks).text = text;
    add_once(arena, &remarks->items[index].subjects, subject);
}
