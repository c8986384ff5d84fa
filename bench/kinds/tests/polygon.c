/* Reads a Polygon package's problem.xml. Polygon always writes it in one form, so it is searched as text.
 * What is written in another form is never taken to allow anything: it is refused, or needs the package's
 * checker. */
#include "bench/base/files.h"
#include "bench/base/scan.h"
#include "bench/kinds/tests/package.h"

#include <stdlib.h>

/* The standard checkers that Kattis's default validator can stand in for, and its flags for each. Others,
 * such as lcmp and fcmp, care where lines end. */
static const struct {
    const char *names;
    const char *flags;
} checkers[] = {
    {"@(wcmp|ncmp|icmp|hcmp)", "case_sensitive"},
    {"?(n)yesno", ""},
    {"rcmp4", "float_tolerance 1e-4"},
    {"@(rcmp6|dcmp)", "float_tolerance 1e-6"},
    {"rcmp9", "float_tolerance 1e-9"},
    {"@(rcmp|acmp)", "float_absolute_tolerance 1.5e-6"},
    {"rncmp", "float_absolute_tolerance 1.5e-5"},
};

static const char *without_comments(struct arena *arena, const char *xml)
{
    struct string kept = string_new(arena);
    for (const char *start, *end;
         (start = strstr(xml, "<!--")) && (end = strstr(start + strlen("<!--"), "-->"));
         xml = end + strlen("-->"))
        put_bytes(&kept, xml, (size_t)(start - xml));
    put(&kept, xml);
    return kept.text;
}

/* What follows the first `mark`; empty if there is none. */
static const char *after(const char *text, const char *mark)
{
    return strstr(text, mark) ? strstr(text, mark) + strlen(mark) : "";
}

/* NULL where only the package's own checker will do. */
static const char *checker_flags(struct arena *arena, const char *checker)
{
    for (size_t index = 0; index < sizeof checkers / sizeof *checkers; index++)
        if (matches(format(arena, " name=\"std::%s.cpp\"*", checkers[index].names), checker))
            return checkers[index].flags;
    return *checker ? NULL : "case_sensitive";
}

bool read_polygon(struct arena *arena, const char *root, struct package *package, struct error *error)
{
    package->file = format(arena, "%s/problem.xml", root);
    const struct buffer *const bytes = file_bytes(arena, package->file, error);
    if (!bytes)
        return false;
    const char *const xml = without_comments(arena, bytes->data);
    const size_t wanted = strtoul(after(after(xml, "<testset name=\"tests\""), "<test-count>"), NULL, 10);
    const size_t present = paths_matching(arena, root, "/tests/*[0-9]").count;
    /* CDATA and entities, which both start so, could hide an element or feign one. */
    if (wanted == 0 || strstr(xml, "<!"))
        return refuse(
            error,
            "%s is not as Polygon writes it; copy the tests out of the package to race them without it",
            package->file);
    const char *const flags = checker_flags(arena, after(xml, "<checker"));
    package->flags = split_text(arena, flags ? flags : "case_sensitive", " ");
    package->protocol = flags ? NULL : "testlib";
    package->unsupported = strstr(xml, "<interactor") ? "the problem is interactive" : NULL;
    return present >= wanted ||
           refuse(error, "%s: it has %zu of its %zu tests; make the rest with its doall.sh", package->file,
                  present, wanted);
}
