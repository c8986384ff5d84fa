#include "bench/process/symbols.h"

#include "bench/base/files.h"
#include "bench/base/scan.h"
#include "bench/base/shell.h"
#include "bench/process/program.h"

#include <inttypes.h>
#include <stdlib.h>

#define OUR_SOURCES "include/cranebench/"

enum { LONGEST_TEXT = 200 };

/* What the tool prints, demangled, a line at a time. No lines if it cannot read the file. */
static bool lines_from(const struct environment *environment, const char *tool, const char *input,
                       struct names *lines, struct error *error)
{
    struct arena *const arena = environment->arena;
    struct buffer output = {0};
    const struct invocation invocation = {format(arena, "%s | c++filt --no-params", tool), input};
    const bool ran = program_run(environment, &invocation, error) &&
                     program_output(environment, &output, error) &&
                     (program_succeeded(environment) ||
                      refuse(error, "naming functions needs GNU binutils; install them"));
    char *rest = keep_blocks(arena, &output, 1)->data;
    buffer_free(&output);
    for (const char *line; (line = strsep(&rest, "\n")) && rest;)
        names_add(arena, lines, line);
    return ran;
}

/* "std::vector<int>::push_back" becomes "std::vector::push_back", and the compiler's "step.part.0" becomes
 * "step". */
static const char *short_name(struct arena *arena, const char *name)
{
    static const char unnamed[] = "(anonymous namespace)::";
    struct string kept = string_new(arena);
    for (size_t depth = 0; *name && (depth > 0 || !strchr(".@", *name)); name++) {
        if (starts_with(name, unnamed))
            name += strlen(unnamed);
        const bool is_operator = matches("?(*::)operator?([<>-]|<=)", kept.text);
        depth += *name == '<' && !is_operator;
        if (depth == 0)
            put_bytes(&kept, name, 1);
        else
            depth -= *name == '>';
    }
    return one_line(arena, kept.text, LONGEST_TEXT);
}

/* Our own sources go by their paths in the project, whether they were compiled there or as installed. */
static const char *short_path(const char *path)
{
    static const char *const folders[] = {"/impl/", "/gen/", "/bench/"};
    for (size_t index = 0; index < sizeof folders / sizeof *folders; index++)
        if ((*path != '/' || strstr(path, OUR_SOURCES)) && strstr(path, folders[index]))
            return strstr(path, folders[index]) + 1;
    return path;
}

static struct place read_frame(struct arena *arena, const char *function, const char *position)
{
    const char *const colon = strrchr(position, ':');
    const size_t line = colon ? strtoul(colon + 1, NULL, 10) : 0;
    return (struct place){function, line > 0 ? short_path(text_between(arena, position, colon)) : "", line};
}

/* An address lies in a chain of inlined functions, given here from the inside out. The place to name is the
 * innermost that the user wrote, or the library's function that it called, such as `push_back`, rather than
 * that library's helpers. A name that starts with an underscore, such as a vector instruction's, counts as
 * part of its caller. */
static struct place choose_frame(struct arena *arena, const char *const *lines, size_t frames)
{
    struct place called = {"_", ""}; /* the outermost frame so far in a system header */
    for (size_t index = 0; index < frames; index++) {
        struct place frame = read_frame(arena, lines[2 * index], lines[2 * index + 1]);
        if (!matches("/usr/*", frame.file)) {
            frame.function = *called.function == '_' ? frame.function : called.function;
            return frame;
        }
        called = frame;
    }
    return called;
}

/* Without debugging information addr2line gives the nearest symbol, even if that ended long before. nm gives
 * sizes. */
static const char *symbol_at(const struct names *symbols, uint64_t address)
{
    for (size_t index = 0; index < symbols->count; index++) {
        char *rest = NULL;
        const uint64_t start = strtoull(symbols->items[index], &rest, 16);
        if (address >= start && address - start < strtoull(rest, &rest, 16) && matches(" [TtWw] *", rest))
            return rest + strlen(" T ");
    }
    return NULL;
}

/* The parts of an allocator, or the C library's version of a function for one processor, mean little to a
 * caller. */
static struct place simplified(struct arena *arena, const char *library, struct place place)
{
    const bool is_standard = matches("lib@(c|stdc++).*", library);
    if (matches("lib@(jemalloc|mimalloc).*", library) ||
        (is_standard &&
         (matches("*/malloc/*", place.file) ||
          matches("?(__libc_)@(malloc|calloc|realloc|?(c)free|operator @(new|delete)*)", place.function))))
        return (struct place){"malloc, free", ""};
    if (is_standard && matches("__@(mem|str)+([a-z])_*", place.function))
        return (struct place){text_before(arena, place.function + 2, "_"), ""};
    return matches("bench/worker/*", place.file) ? (struct place){"(the timing loop)", ""} : place;
}

static int by_address(const void *first, const void *second)
{
    const struct address *const left = first;
    const struct address *const right = second;
    return strcmp(left->object, right->object) ?: (left->value > right->value) - (left->value < right->value);
}

/* The addresses are all in one file. */
static bool find_in_object(const struct environment *environment, const struct address *addresses,
                           size_t count, struct place *places, struct error *error)
{
    struct arena *const arena = environment->arena;
    const char *const file = shell_word(arena, addresses->object);
    const char *const library = basename(addresses->object);
    struct string asked = string_new(arena);
    struct names frames = {0};
    struct names symbols = {0};
    /* The first time that addr2line meets an inlined C++ function, it may name the caller. So all are asked
     * for twice. */
    for (size_t index = 0; index < 2 * count; index++)
        put_format(&asked, "%" PRIx64 "\n", addresses[index % count].value);
    const char *const input =
        scratch_file(environment, "addresses", &(struct buffer){asked.text, asked.length}, error);
    if (!input ||
        !lines_from(environment, format(arena, "addr2line -afi -e %s", file), input, &frames, error))
        return false;
    /* Each address is printed, and then two lines for each of its frames. The second half is what counts. */
    for (size_t index = 0, first = frames.count / 2 + 1, end = first; index < count; index++, first = ++end) {
        while (end + 1 < frames.count && !matches("0x*", frames.items[end]))
            end += 2;
        struct place place = end > first ? choose_frame(arena, frames.items + first, (end - first) / 2)
                                         : (struct place){"", ""};
        if (place.line == 0 && symbols.count == 0 &&
            !lines_from(environment, format(arena, "{ nm -S %s; nm -SD %s; echo; }", file, file), NULL,
                        &symbols, error))
            return false;
        const char *const name =
            place.line > 0 ? place.function : symbol_at(&symbols, addresses[index].value);
        place.function =
            name ? short_name(arena, name) : format(arena, "(%s)", *library ? library : "generated code");
        places[index] = simplified(arena, library, place);
    }
    return true;
}

const struct place *find_places(const struct environment *environment, const struct address *addresses,
                                size_t count, struct error *error)
{
    struct address *const sorted = COPY(environment->arena, addresses, count, 0);
    size_t distinct = 0;
    qsort(sorted, count, sizeof *sorted, by_address);
    for (size_t index = 0; index < count; index++)
        if (distinct == 0 || by_address(&sorted[index], &sorted[distinct - 1]) != 0)
            sorted[distinct++] = sorted[index];
    struct place *const found = NEW(environment->arena, struct place, distinct);
    for (size_t first = 0, end = 0; first < distinct; first = end) {
        while (end < distinct && same_text(sorted[end].object, sorted[first].object))
            end++;
        if (!find_in_object(environment, sorted + first, end - first, found + first, error))
            return NULL;
    }
    struct place *const places = NEW(environment->arena, struct place, count);
    for (size_t index = 0; index < count; index++) {
        const struct address *const match =
            bsearch(&addresses[index], sorted, distinct, sizeof *sorted, by_address);
        places[index] = found[match - sorted];
    }
    return places;
}

const char *source_line(struct arena *arena, const char *file, size_t line)
{
    char ours[PATH_MAX];
    struct error unread;
    const bool is_ours = *file != '/' && installed_path(ours, format(arena, OUR_SOURCES "%s", file), &unread);
    const struct buffer *const bytes = file_bytes(arena, is_ours ? ours : file, &unread);
    const char *text = bytes ? bytes->data : "";
    for (size_t at = 1; at < line && *text; text++)
        at += *text == '\n';
    text += strspn(text, " \t");
    return one_line(arena, text_before(arena, text, "\r\n"), LONGEST_TEXT);
}
