#include "bench/kinds/tests/package.h"

#include "bench/base/paths.h"
#include "bench/base/scan.h"
#include "bench/base/shell.h"

#include <stdlib.h>

static bool follow_flags(struct arena *arena, const struct package *package, struct word_rules *rules,
                         struct error *error)
{
    const struct names *const flags = &package->flags;
    struct string all = string_new(arena);
    for (size_t index = 0; index < flags->count; index++)
        put_word(&all, flags->items[index]);
    *rules = (struct word_rules){!names_hold(flags, "case_sensitive"),
                                 names_hold(flags, "space_change_sensitive"), .flags = all.text};
    for (size_t index = 0; !package->protocol && index < flags->count; index++) {
        const char *const flag = flags->items[index];
        if (matches("@(case|space_change)_sensitive", flag))
            continue;
        const char *const value = ++index < flags->count ? flags->items[index] : "none";
        char *end = NULL;
        const double tolerance = strtod(value, &end);
        if (!matches("float_?(relative_|absolute_)tolerance", flag) || *end || !(tolerance >= 0))
            return refuse(error, "%s: the default validator cannot follow its flags, %.200s", package->file,
                          all.text);
        rules->has_tolerance = rules->covers_integers = true;
        rules->absolute = strstr(flag, "relative") ? rules->absolute : tolerance;
        rules->relative = strstr(flag, "absolute") ? rules->relative : tolerance;
    }
    return true;
}

bool read_package(struct arena *arena, const struct choices *choices, const char *input,
                  struct word_rules *rules, struct error *error)
{
    struct package package = {0};
    bool done = true;
    for (const char *folder = folder_of(arena, input); !package.file && *basename(folder);) {
        const char *const root = folder_of(arena, folder);
        if (same_text(basename(folder), "data") && path_exists(format(arena, "%s/problem.yaml", root)))
            done = read_kattis(arena, root, input, &package, error);
        else if (same_text(basename(folder), "tests") && path_exists(format(arena, "%s/problem.xml", root)))
            done = read_polygon(arena, root, &package, error);
        folder = root;
    }
    if (!done || !package.file)
        return done;
    if (package.unsupported)
        return refuse(error, "%s: %s, which cranebench cannot judge", package.file, package.unsupported);
    if (package.protocol && !choices->checker && !choices->unchecked)
        return refuse(error,
                      "%s: the problem needs the checker in its package; build it, and add --checker PATH "
                      "--checker-protocol %s",
                      package.file, package.protocol);
    return follow_flags(arena, &package, rules, error);
}
