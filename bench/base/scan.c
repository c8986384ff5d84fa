#include "bench/base/scan.h"

#include <fnmatch.h>

bool matches(const char *pattern, const char *text)
{
    return fnmatch(pattern, text, FNM_EXTMATCH) == 0;
}

const char *text_between(struct arena *arena, const char *start, const char *end)
{
    return format(arena, "%.*s", (int)(end - start), start);
}

const char *text_before(struct arena *arena, const char *text, const char *characters)
{
    return text_between(arena, text, text + strcspn(text, characters));
}

struct names split_text(struct arena *arena, const char *text, const char *characters)
{
    struct names pieces = {0};
    for (const char *at = text; *(at += strspn(at, characters)); at += strcspn(at, characters))
        names_add(arena, &pieces, text_before(arena, at, characters));
    return pieces;
}
