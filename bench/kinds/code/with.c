#include "bench/kinds/code/with.h"

#include "bench/base/build_facts.h"
#include "bench/base/hash.h"
#include "bench/base/paths.h"
#include "bench/base/scan.h"
#include "bench/base/shell.h"
#include "bench/kinds/code/parts.h"
#include "bench/kinds/sweep.h"

#include <inttypes.h>
#include <sys/statvfs.h>

/* Commands that run side by side. Each makes one file, and leaves none if it fails. */
struct step {
    struct names commands;
    struct names products;
};

/* Only the first command of a --with to fail shows its errors: those of its other files and values are mostly
 * the same. Making a folder succeeds only once. */
static void add_command(const struct parts *parts, struct step *step, const char *command,
                        const char *product)
{
    const struct environment *const environment = parts->toolchain.environment;
    struct arena *const arena = environment->arena;
    const char *const folder = parts->origin->candidate->folder;
    if (names_hold(&step->products, product) || path_exists(product))
        return;
    const char *const shown =
        format(arena, "%s/shown-%016" PRIx64, environment->scratch, hash_text(parts->origin->as_typed, 0));
    names_add(arena, &step->commands,
              format(arena,
                     "said=$({ cd %s && %s; } 2>&1) || { rm -f %s; mkdir %s 2>/dev/null || said=; }; "
                     "[ -z \"$said\" ] || printf '%%s\\n' \"$said\"",
                     shell_word(arena, folder ? folder : "."), command, shell_word(arena, product),
                     shell_word(arena, shown)));
    names_add(arena, &step->products, product);
}

/* Where the product of compiling the source with those flags goes, so that equal work has one name. With the
 * digest of its source in that name, it can be kept for a later run. */
static const char *product_path(const struct parts *parts, const char *source, const char *flags,
                                uint64_t digest, const char *ending)
{
    const struct environment *const environment = parts->toolchain.environment;
    const struct candidate *const candidate = parts->origin->candidate;
    const uint64_t hash = hash_text(or_empty(candidate->folder), digest);
    return format(environment->arena, "%s/%016" PRIx64 ".%s",
                  digest && candidate->cache ? candidate->cache : environment->scratch,
                  hash_text(compile_command(&parts->toolchain, source, flags, ""), hash), ending);
}

static const char *digest_path(const struct parts *parts, const char *source)
{
    return product_path(parts, source, parts->compile_flags.text, 0, "digest");
}

/* A source's digest is a hash of it and of what the preprocessor makes of it. That shows the files of a sweep
 * which never use the macro that varies, and the cached objects whose headers have not changed. Where the
 * preprocessor fails, the digest's own path is hashed too, so that it is like no other. */
static void plan_digests(struct arena *arena, const struct parts *parts, struct step *step)
{
    const bool macros_vary = parts->fixed_flags.length < parts->compile_flags.length;
    const char *const flags = format(arena, "%s -E", parts->compile_flags.text);
    for (size_t index = 0; (parts->origin->candidate->cache || macros_vary) && index < parts->sources.count;
         index++) {
        const char *const source = parts->sources.items[index];
        const char *const digest = digest_path(parts, source);
        add_command(parts, step,
                    format(arena, "{ %s 2>/dev/null || echo %s; cat %s; } | sha1sum >%s",
                           compile_command(&parts->toolchain, source, flags, "-"), shell_word(arena, digest),
                           shell_word(arena, source), shell_word(arena, digest)),
                    digest);
    }
}

static const char *object_path(const struct parts *parts, const char *source)
{
    uint64_t digest = 0;
    const bool is_known = hash_file(digest_path(parts, source), &digest, &(struct error){0});
    return product_path(parts, source, (is_known ? parts->fixed_flags : parts->compile_flags).text, digest,
                        "o");
}

static void plan_objects(struct arena *arena, const struct parts *parts, struct step *step)
{
    const char *const flags = parts->compile_flags.text;
    for (size_t index = 0; index < parts->sources.count; index++) {
        const char *const source = parts->sources.items[index];
        const char *const object = object_path(parts, source);
        /* A compiler that is killed must not leave half of an object in a cache. */
        const char *const draft = format(arena, "%s.part", object);
        add_command(parts, step,
                    format(arena, "%s && mv %s %s", compile_command(&parts->toolchain, source, flags, draft),
                           shell_word(arena, draft), shell_word(arena, object)),
                    object);
    }
    if (parts->origin->verifier)
        add_command(parts, step, verifier_command(&parts->toolchain, parts->has_cxx, parts->origin->verifier),
                    parts->origin->verifier);
}

static void plan_library(struct arena *arena, struct parts *parts, struct step *step)
{
    struct origin *const origin = parts->origin;
    struct string objects = string_new(arena);
    for (size_t index = 0; index < parts->sources.count; index++) {
        const char *const object = object_path(parts, parts->sources.items[index]);
        if (!path_exists(object)) {
            origin->failure = "it does not compile";
            return;
        }
        put_word(&objects, object);
    }
    /* Nothing refers to a descriptor, so the linker would leave an archive's out. */
    for (size_t index = 0; parts->sources.count == 0 && index < parts->archives.count; index++)
        if (matches("*.a", parts->archives.items[index]))
            put_format(&objects, " -Wl,--whole-archive %s -Wl,--no-whole-archive",
                       shell_word(arena, parts->archives.items[index]));
    parts->linking =
        format(arena, "%s %s %s", or_empty(origin->candidate->folder), objects.text, parts->link_flags.text);
    add_command(parts, step,
                link_command(&parts->toolchain, parts->has_cxx, objects.text, parts->link_flags.text,
                             origin->library),
                origin->library);
}

static bool build_all(const struct environment *environment, struct parts *all, size_t count,
                      struct error *error)
{
    enum { DIGESTS, OBJECTS, LIBRARIES, STEPS };
    for (int which = DIGESTS; which < STEPS; which++) {
        struct step step = {0};
        for (struct parts *parts = all; parts < all + count; parts++) {
            if (parts->origin->failure)
                continue;
            if (which == DIGESTS)
                plan_digests(environment->arena, parts, &step);
            else if (which == OBJECTS)
                plan_objects(environment->arena, parts, &step);
            else
                plan_library(environment->arena, parts, &step);
        }
        if (!run_tools(environment, &step.commands, error))
            return false;
    }
    return true;
}

/* Refuses a --with whose values all give one library, as they do when a macro is misspelt. */
static bool check_values_matter(const struct parts *all, size_t count, struct error *error)
{
    for (size_t first = 0, end = 0; first < count; first = end) {
        const char *const as_typed = all[first].origin->as_typed;
        bool alike = true;
        for (; end < count && all[end].origin->as_typed == as_typed; end++)
            alike = alike && all[end].linking && same_text(all[end].linking, all[first].linking);
        if (alike && end - first > 1)
            return refuse(
                error,
                "--with %.200s: every value gives the same code; does a file use the macro that varies?",
                as_typed);
    }
    return true;
}

/* Takes its registry, or notes why there is none. */
static bool load(const struct environment *environment, struct origin *origin, struct error *error)
{
    if (origin->failure)
        return true;
    if (origin->verifier && !path_exists(origin->verifier))
        return refuse(error,
                      "cannot link with the sanitizers; is the compiler's run-time library installed?");
    if (!path_exists(origin->library))
        origin->failure = "it does not link";
    else if (!origin_describe(environment, origin, error))
        origin->failure = format(environment->arena, "%s%s",
                                 origin->verifier ? "built with the sanitizers: " : "", error->message);
    return !keepers_interruption();
}

/* A candidate that did not build is listed under the names that another of its --with has. */
static bool borrow_names(struct origin *failed, const struct parts *all, size_t count, struct error *error)
{
    for (const struct parts *each = all; each < all + count; each++)
        if (each->origin->as_typed == failed->as_typed && !each->origin->failure) {
            failed->registry = each->origin->registry;
            failed->label = each->origin->label;
            failed->named = each->origin->named;
            return true;
        }
    return refuse(error, "--with %.200s: %s%s", failed->as_typed, failed->failure,
                  failed->candidate->folder && !failed->candidate->failure
                      ? "; a revision has no file that git ignores, so make any that it needs with --build"
                      : "");
}

static bool check_scratch(const char *scratch, struct error *error)
{
    struct statvfs system;
    return statvfs(scratch, &system) != 0 || !(system.f_flag & ST_NOEXEC) ||
           refuse(error,
                  "the scratch folder %s is mounted noexec, so compiled code cannot be loaded from it; set "
                  "TMPDIR to another folder",
                  scratch);
}

static void read_candidate(struct arena *arena, const struct candidate *candidate, struct parts *parts)
{
    struct origin *const origin = parts->origin;
    struct error error;
    origin->candidate = candidate;
    origin->as_typed = candidate->as_typed;
    origin->failure = candidate->failure;
    if (!origin->failure && !take_apart(arena, parts, &error))
        origin->failure = format(arena, "%s", error.message);
    /* Each compiler and language has sanitizers of its own. */
    if (parts->toolchain.checked)
        origin->verifier = format(arena, "%s/verifier-%016" PRIx64, parts->toolchain.environment->scratch,
                                  hash_text(driver_command(&parts->toolchain, parts->has_cxx), 0));
}

bool build_withs(const struct environment *environment, bool checked, struct catalogue *catalogue,
                 struct string *commands, struct error *error)
{
    struct arena *const arena = environment->arena;
    const struct candidate_list withs = environment->choices->with_candidates;
    struct parts *const all = NEW(arena, struct parts, withs.count);
    struct toolchain usual;
    if (!check_scratch(environment->scratch, error) || !toolchain_open(environment, &usual, error))
        return false;
    usual.checked = checked && !BUILD_IS_SANITIZED;
    for (size_t index = 0; index < withs.count; index++) {
        const struct candidate *const with = &withs.items[index];
        /* A bisection loads one revision many times, and links it once. */
        const char *const way = format(arena, "%d %d", checked, environment->choices->keeps_lines);
        const uint64_t key = hash_text(labelled_name(arena, with->as_typed, with->labels), hash_text(way, 0));
        const char *const library = format(arena, "%s/with-%016" PRIx64 ".so", environment->scratch, key);
        all[index] = (struct parts){catalogue_add_origin(arena, catalogue, "", library), usual};
        read_candidate(arena, with, &all[index]);
        if (index == 0 || with->as_typed != with[-1].as_typed)
            put_item(commands, "\n",
                     format(arena, "%s %s", driver_command(&all[index].toolchain, all[index].has_cxx),
                            with->as_typed));
    }
    bool done =
        build_all(environment, all, withs.count, error) && check_values_matter(all, withs.count, error);
    for (size_t index = 0; done && index < withs.count; index++)
        done = load(environment, all[index].origin, error);
    for (size_t index = 0; done && index < withs.count; index++)
        done = !all[index].origin->failure || borrow_names(all[index].origin, all, withs.count, error);
    return done;
}
