#include "bench/kinds/code/with.h"

#include "bench/base/build_facts.h"
#include "bench/base/files.h"
#include "bench/base/shell.h"
#include "bench/kinds/code/compile.h"

#include <fnmatch.h>
#include <libgen.h>
#include <limits.h>
#include <popt.h>
#include <stdlib.h>
#include <sys/statvfs.h>
#include <unistd.h>

/* One --with, sorted into what each step needs. */
struct parts {
    struct origin *origin;
    struct toolchain toolchain;
    struct names sources;
    struct names archives;
    const char *first_file;
    struct string compile_flags;
    struct string link_flags;
    bool has_cxx;
};

static bool matches(const char *pattern, const char *word)
{
    return fnmatch(pattern, word, FNM_EXTMATCH) == 0;
}

/* Splits as the shell would, patterns included, and runs nothing. A file's whole name is one word as it is.
 */
static bool split_words(struct arena *arena, const char *text, struct names *words, struct error *error)
{
    if (access(text, F_OK) == 0) {
        names_add(arena, words, text);
        return true;
    }
    int count = 0;
    const char **split = NULL;
    const int failure = poptParseArgvString(text, &count, &split);
    for (int index = 0; failure == 0 && index < count; index++) {
        const struct names found = paths_matching(arena, "", split[index]);
        for (size_t each = 0; each < or_else(found.count, 1); each++)
            names_add(arena, words, found.count > 0 ? found.items[each] : format(arena, "%s", split[index]));
    }
    free((void *)split);
    return failure == 0 || refuse(error, "%s", poptStrerror(failure));
}

/* A shared library is found at run time where it was found at link time. */
static void add_run_path(struct string *flags, const char *path, bool is_file)
{
    char absolute[PATH_MAX];
    if (realpath(path, absolute)) {
        /* The older kind of path comes before LD_LIBRARY_PATH, which might give both sides one library. */
        put(flags, " -Wl,--disable-new-dtags -Xlinker -rpath -Xlinker");
        put_word(flags, is_file ? dirname(absolute) : absolute);
    }
}

static bool sort_words(struct arena *arena, const char *const *words, struct parts *parts,
                       struct error *error)
{
    struct names folders = {0};
    struct names libraries = {0};
    for (; *words; words++) {
        const char *const word = *words;
        const bool is_source = *word != '-' && (is_cxx(word) || matches("*.[cSs]", word));
        const bool is_built = matches("[!-]*.[ao]", word);
        if ((is_source || is_built) && access(word, R_OK) != 0)
            return refuse_system(error, "cannot read %s", word);
        if ((is_source || is_built) && !parts->first_file)
            parts->first_file = word;
        if (is_source) {
            names_add(arena, &parts->sources, word);
            parts->has_cxx |= is_cxx(word);
        } else if (matches("--cc=?*", word)) {
            parts->toolchain.compiler = shell_word(arena, word + strlen("--cc="));
            if (!find_program(arena, word + strlen("--cc=")))
                return refuse(error, "there is no compiler called %s", parts->toolchain.compiler);
        } else if (matches("-[lL]*", word)) {
            const char *const value = word[2] || !words[1] ? word + 2 : *++words;
            put_word(&parts->link_flags, format(arena, "%.2s%s", word, value));
            if (word[1] == 'L')
                add_run_path(&parts->link_flags, value, false);
            names_add(arena, word[1] == 'L' ? &folders : &libraries, value);
        } else {
            put_word(&parts->link_flags, word);
            if (matches("[!-]*.so?(.*)", word)) {
                add_run_path(&parts->link_flags, word, true);
                names_add(arena, &parts->origin->shared_libraries, word);
            } else if (is_built) {
                names_add(arena, &parts->archives, word);
            } else if (!matches("-Wl,*", word)) {
                put_word(&parts->compile_flags, word);
            }
        }
    }
    for (size_t index = 0; index < folders.count * libraries.count; index++) {
        const char *const path = format(arena, "%s/lib%s.so", folders.items[index % folders.count],
                                        libraries.items[index / folders.count]);
        if (access(path, R_OK) == 0)
            names_add(arena, &parts->origin->shared_libraries, path);
    }
    return parts->first_file || refuse(error, "it names no C or C++ file, object or archive (race a program "
                                              "in another language with --program)");
}

static bool take_apart(struct arena *arena, const char *as_typed, struct parts *parts, struct error *error)
{
    struct origin *const origin = parts->origin;
    const size_t length = strcspn(as_typed, "= \t");
    struct names words = {0};
    origin->as_typed = as_typed;
    origin->named = length > 0 && as_typed[length] == '=' && *as_typed != '-' && access(as_typed, F_OK) != 0;
    if (!split_words(arena, origin->named ? as_typed + length + 1 : as_typed, &words, error) ||
        !sort_words(arena, names_list(arena, &words), parts, error))
        return false;
    const char *const slash = strrchr(parts->first_file, '/');
    const char *const file = slash ? slash + 1 : parts->first_file;
    origin->label = origin->named ? format(arena, "%.*s", (int)length, as_typed)
                                  : format(arena, "%.*s", (int)(strrchr(file, '.') - file), file);
    return true;
}

/* Commands, each with the --with that it is for. */
struct step {
    struct names commands;
    struct names blame;
};

static void add_command(struct arena *arena, struct step *step, const char *command, const char *blame)
{
    names_add(arena, &step->commands, command);
    names_add(arena, &step->blame, blame);
}

static bool run_step(const struct environment *environment, const struct step *step, struct error *error)
{
    const int *const statuses = run_tools(environment, &step->commands, error);
    for (size_t index = 0; statuses && index < step->commands.count; index++)
        if (statuses[index] != 0)
            return refuse(error, "%s", step->blame.items[index]);
    return statuses != NULL;
}

static void plan_build(struct arena *arena, const struct parts *parts, struct step *compiling,
                       struct step *linking)
{
    const struct origin *const origin = parts->origin;
    struct string objects = string_new(arena);
    for (size_t index = 0; index < parts->sources.count; index++) {
        const char *const object = format(arena, "%s-%zu.o", origin->library, index);
        add_command(arena, compiling,
                    compile_command(&parts->toolchain, parts->sources.items[index], parts->compile_flags.text,
                                    object),
                    format(arena, "--with %.200s: it does not compile", origin->as_typed));
        put_word(&objects, object);
    }
    /* Nothing refers to a descriptor, so the linker would leave an archive's out. */
    for (size_t index = 0; parts->sources.count == 0 && index < parts->archives.count; index++)
        if (matches("*.a", parts->archives.items[index]))
            put_format(&objects, " -Wl,--whole-archive %s -Wl,--no-whole-archive",
                       shell_word(arena, parts->archives.items[index]));
    add_command(arena, linking,
                link_command(&parts->toolchain, parts->has_cxx, objects.text, parts->link_flags.text,
                             origin->library),
                format(arena, "--with %.200s: it does not link", origin->as_typed));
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

bool build_withs(const struct environment *environment, bool checked, struct catalogue *catalogue,
                 struct string *commands, struct error *error)
{
    struct arena *const arena = environment->arena;
    const struct names *const with = &environment->choices->with;
    struct parts *const all = NEW(arena, struct parts, with->count);
    struct toolchain usual;
    struct step compiling = {0};
    struct step linking = {0};
    if (!check_scratch(environment->scratch, error) || !toolchain_open(environment, &usual, error))
        return false;
    usual.checked = checked && !BUILD_IS_SANITIZED;
    for (size_t index = 0; index < with->count; index++) {
        struct parts *const parts = &all[index];
        *parts =
            (struct parts){catalogue_add_origin(arena, catalogue, "",
                                                format(arena, "%s/with-%zu.so", environment->scratch, index)),
                           usual, .compile_flags = string_new(arena), .link_flags = string_new(arena)};
        /* Valgrind cannot read the later formats that clang writes. */
        put(&parts->compile_flags, environment->choices->keeps_lines ? "-gdwarf-4" : "");
        if (!take_apart(arena, with->items[index], parts, error))
            return refuse(error, "--with %.200s: %s", with->items[index], error->message);
        if (usual.checked) {
            parts->origin->verifier = format(arena, "%s-verifier", parts->origin->library);
            /* Each compiler has sanitizers of its own. */
            if (index > 0 &&
                same_text(or_empty(parts->toolchain.compiler), or_empty(parts[-1].toolchain.compiler)) &&
                parts->has_cxx <= parts[-1].has_cxx)
                parts->origin->verifier = parts[-1].origin->verifier;
            else
                add_command(arena, &compiling,
                            verifier_command(&parts->toolchain, parts->has_cxx, parts->origin->verifier),
                            "cannot link with the sanitizers; is the compiler's run-time library installed?");
        }
        plan_build(arena, parts, &compiling, &linking);
        put_item(
            commands, "\n",
            format(arena, "%s %s", driver_command(&parts->toolchain, parts->has_cxx), with->items[index]));
    }
    if (!run_step(environment, &compiling, error) || !run_step(environment, &linking, error))
        return false;
    for (size_t index = 0; index < with->count; index++)
        if (!origin_describe(environment, all[index].origin, error))
            return refuse(error, "--with %.200s%s: %s", with->items[index],
                          usual.checked ? ", built with the sanitizers" : "", error->message);
    return true;
}
