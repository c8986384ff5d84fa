/* An adapter's opening comment says what it needs, in lines such as " * header: name.h".
 *
 * The cache has a list of the files that each adapter was made from, and the shared object, whose name holds
 * a hash of those files' dates and sizes. So a library that is upgraded or removed no longer leads to it. The
 * name ends with a hash of its own bytes, so one that has been damaged is built again.
 */
#include "bench/kinds/code/libraries.h"

#include "bench/base/files.h"
#include "bench/base/hash.h"
#include "bench/base/scan.h"
#include "bench/base/shell.h"
#include "bench/kinds/code/compile.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

enum { HEADER_NOT_FOUND = 77 };

struct adapter {
    struct arena *arena;
    const char *problem;
    const char *source;
    const char *text;
    const char *stem; /* of its files in the cache */
    const char *draft;
    const char *library; /* NULL until it is known to exist */
    int status;
};

static struct names adapter_files(struct arena *arena, const char *problem)
{
    char folder[PATH_MAX];
    return installed_path(folder, format(arena, "include/cranebench/impl/%s/libraries", problem),
                          &(struct error){0})
               ? paths_matching(arena, folder, "/*.{c,cc,cpp}")
               : (struct names){0};
}

bool has_adapters(struct arena *arena, const struct listed_problem *problem)
{
    return problem->origin->shipped && adapter_files(arena, problem->problem->name).count > 0;
}

/* Empty if the file cannot be read. */
static const char *text_in(struct arena *arena, const char *path)
{
    const struct buffer *const bytes = file_bytes(arena, path, &(struct error){0});
    return bytes ? bytes->data : "";
}

bool names_a_library(struct arena *arena, const struct listed_problem *problem, const char *name)
{
    const struct names files = adapter_files(arena, problem->problem->name);
    const char *const field = format(arena, ".name = \"%s\"", name);
    bool found = false;
    for (size_t index = 0; problem->origin->shipped && index < files.count; index++)
        found |= strstr(text_in(arena, files.items[index]), field) != NULL;
    return found;
}

/* What its opening comment gives for the key; or empty. */
static const char *need(const struct adapter *adapter, const char *key)
{
    const char *const mark = format(adapter->arena, "\n * %s: ", key);
    const char *const line = strstr(adapter->text, mark);
    return line ? text_before(adapter->arena, line + strlen(mark), "\n") : "";
}

/* How the shared object's name starts if it was made from the files as they are now. `list` names them as a
 * rule of make's does. */
static const char *current_name(const struct toolchain *toolchain, const struct adapter *adapter,
                                const char *list)
{
    uint64_t hash = hash_dates(format(adapter->arena, "%s/libcranebench.a", toolchain->libraries), 0);
    for (const char *at = text_in(adapter->arena, list); *(at += strspn(at, " \\\n"));) {
        char path[PATH_MAX];
        size_t length = 0;
        while (*at && !strchr(" \n", *at) && length + 1 < sizeof path) {
            const bool is_escape = *at == '\\' ? at[1] == ' ' || at[1] == '#' : *at == '$' && at[1] == '$';
            if (is_escape)
                at++;
            path[length++] = *at++;
        }
        path[length] = '\0';
        hash = hash_dates(path, hash);
    }
    return format(adapter->arena, "%s-%016" PRIx64, adapter->stem, hash);
}

/* The name under which the file is kept: that start, and a hash of its bytes. */
static const char *sealed_name(struct arena *arena, const char *start, const char *file)
{
    uint64_t hash = 0;
    hash_file(file, &hash, &(struct error){0});
    return format(arena, "%s-%016" PRIx64 ".so", start, hash);
}

static const char *build_command(const struct toolchain *toolchain, const struct adapter *adapter,
                                 const char *draft)
{
    struct arena *const arena = adapter->arena;
    const bool cxx = is_cxx(adapter->source);
    const char *const packages = need(adapter, "pkg-config");
    const char *const object = format(arena, "%s.o", draft);
    struct string command = string_new(arena);
    /* Only libraries and their folders: a distribution's file can give a flag that no compiler takes. */
    if (*packages)
        put_format(&command,
                   "found=$(pkg-config --cflags %s 2>&-); linked=$(pkg-config --libs-only-L --libs-only-l %s "
                   "2>&-); ",
                   packages, packages);
    if (*need(adapter, "header"))
        put_format(&command,
                   "printf '#if !__has_include(<%s>)\\n#error\\n#endif\\n' | %s $found -E -x %s - >/dev/null "
                   "2>&1 || exit %d; ",
                   need(adapter, "header"), driver_command(toolchain, cxx), cxx ? "c++" : "c",
                   HEADER_NOT_FOUND);
    put_format(&command, "%s && ",
               compile_command(toolchain, adapter->source,
                               format(arena, "$found %s -w -MD -MT : -MF %s.d", need(adapter, "flags"),
                                      shell_word(arena, draft)),
                               object));
    put_format(&command, "%s; status=$?; rm -f %s; exit $status",
               link_command(toolchain, cxx, shell_word(arena, object),
                            format(arena, "$LDFLAGS $linked %s", need(adapter, "flags")), draft),
               shell_word(arena, object));
    return command.text;
}

static void look_in_cache(const struct toolchain *toolchain, const char *cache, struct adapter *adapter)
{
    static const char *const variables[] = {"CPATH",        "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH",
                                            "LIBRARY_PATH", "LDFLAGS",        "PKG_CONFIG_PATH"};
    struct arena *const arena = adapter->arena;
    uint64_t key = hash_text(build_command(toolchain, adapter, ""), 0);
    for (size_t index = 0; index < sizeof variables / sizeof *variables; index++)
        key = hash_text(or_empty(getenv(variables[index])), key);
    adapter->stem = format(arena, "%s/%016" PRIx64, cache, key);
    adapter->draft = format(arena, "%s.%ld", adapter->stem, (long)getpid());
    const char *const start = current_name(toolchain, adapter, format(arena, "%s.d", adapter->stem));
    const struct names kept = paths_matching(arena, start, "-*.so");
    for (size_t index = 0; index < kept.count; index++)
        if (same_text(kept.items[index], sealed_name(arena, start, kept.items[index])))
            adapter->library = kept.items[index];
}

/* Each rename is atomic, so runs that build side by side do no harm. */
static void put_in_cache(const struct toolchain *toolchain, struct adapter *adapter)
{
    struct arena *const arena = adapter->arena;
    const char *const list = format(arena, "%s.d", adapter->draft);
    const char *const library = sealed_name(arena, current_name(toolchain, adapter, list), adapter->draft);
    const struct names stale = paths_matching(arena, adapter->stem, "-*.so");
    for (size_t index = 0; index < stale.count; index++)
        if (!same_text(stale.items[index], library))
            unlink(stale.items[index]);
    if (adapter->status == 0 && rename(adapter->draft, library) == 0 &&
        rename(list, format(arena, "%s.d", adapter->stem)) == 0)
        adapter->library = library;
    unlink(list);
}

static bool build_missing(const struct toolchain *toolchain, struct adapter *adapters, size_t count,
                          struct error *error)
{
    struct names commands = {0};
    for (const struct adapter *each = adapters; each < adapters + count; each++)
        if (!each->library)
            names_add(each->arena, &commands, build_command(toolchain, each, each->draft));
    const int *status = run_tools(toolchain->environment, &commands, error);
    for (struct adapter *each = adapters; status && each < adapters + count; each++)
        if (!each->library) {
            each->status = *status++;
            put_in_cache(toolchain, each);
        }
    return status != NULL;
}

static void note_absence(const struct catalogue *catalogue, const struct adapter *adapter)
{
    struct listed_problem *const problem =
        (struct listed_problem *)find_problem(catalogue, adapter->problem, NULL);
    const char *const name = *need(adapter, "library") ? need(adapter, "library") : "the standard library";
    *PUSH(adapter->arena, problem->absent, problem->absent_count) = (struct absent_library){
        adapter->status == HEADER_NOT_FOUND
            ? name
            : format(adapter->arena, "%s (found, but its adapter does not build or load)", name),
        need(adapter, "package")};
}

bool add_libraries(const struct environment *environment, struct catalogue *catalogue,
                   const struct names *problems, struct error *error)
{
    struct arena *const arena = environment->arena;
    const char *const cache = cache_folder(environment);
    struct toolchain toolchain;
    struct adapter *adapters = NULL;
    size_t count = 0;
    if (!toolchain_open(environment, &toolchain, error))
        return false;
    for (size_t index = 0; index < problems->count; index++) {
        const struct names files = adapter_files(arena, problems->items[index]);
        for (size_t each = 0; each < files.count; each++) {
            struct adapter *const adapter = PUSH(arena, adapters, count);
            *adapter = (struct adapter){arena, problems->items[index], files.items[each],
                                        text_in(arena, files.items[each])};
            look_in_cache(&toolchain, cache, adapter);
        }
    }
    if (!build_missing(&toolchain, adapters, count, error))
        return false;
    for (struct adapter *each = adapters; each < adapters + count; each++) {
        if (!each->library)
            continue;
        struct origin *const origin =
            catalogue_add_origin(arena, catalogue, strrchr(each->source, '/') + 1, each->library);
        origin->shipped = true;
        const bool loads = origin_describe(environment, origin, error);
        worker_stop(origin->host);
        if (keepers_interruption())
            return refuse(error, "interrupted");
        if (!loads) {
            catalogue->origin_count--;
            each->library = NULL;
        }
    }
    if (!catalogue_fill(arena, catalogue, error))
        return false;
    for (const struct adapter *each = adapters; each < adapters + count; each++)
        if (!each->library)
            note_absence(catalogue, each);
    return true;
}
