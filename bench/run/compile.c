#include "bench/run/compile.h"

#include "bench/base/files.h"
#include "bench/run/build_facts.h"
#include "impl/core/registry.h"

#include <glob.h>
#include <libgen.h>
#include <popt.h>
#include <stdlib.h>
#include <unistd.h>

/* One --with, sorted into what each step needs. */
struct recipe_parts {
    struct names sources;
    struct line compile_flags;
    struct line link_flags;
    bool has_cxx;
};

struct compiler {
    struct keeper *keeper;
    char headers[PATH_MAX];
    char libraries[PATH_MAX];
    bool any_cxx;
};

static bool has_ending(const char *path, const char *const *endings)
{
    const char *const dot = strrchr(path, '.');
    while (dot && *endings && !same_text(dot, *endings))
        endings++;
    return dot && *endings;
}

static bool is_cxx(const char *path)
{
    return has_ending(path, (const char *const[]){".cpp", ".cc", ".cxx", ".c++", ".C", NULL});
}

static const char *setting(const char *variable, const char *otherwise)
{
    const char *const value = getenv(variable);
    return value && *value ? value : otherwise;
}

/* gcc and clang both compile C++ by its ending, and one compiler for both languages keeps the sanitizers
 * alike. */
static const char *driver(bool cxx)
{
    const char *const c_driver = setting("CC", build_compiler_path);
    return cxx ? setting("CXX", c_driver) : c_driver;
}

/* A shared library is found at run time where it was found at link time. */
static void add_run_path(struct line *flags, const char *path, bool is_file)
{
    char absolute[PATH_MAX];
    if (realpath(path, absolute)) {
        line_add(flags, " -Xlinker -rpath -Xlinker");
        line_add_word(flags, is_file ? dirname(absolute) : absolute);
    }
}

static bool sort_words(const char *const *words, struct recipe_parts *parts, struct error *error)
{
    for (; words && *words; words++) {
        const char *const word = *words;
        const bool is_flag = *word == '-';
        if (!is_flag && (is_cxx(word) || has_ending(word, (const char *const[]){".c", ".S", ".s", NULL}))) {
            if (access(word, R_OK) != 0)
                return refuse_system(error, "cannot read %s", word);
            if (parts->sources.count == MOST_NAMES)
                return refuse(error, "more than %d files", MOST_NAMES);
            parts->sources.items[parts->sources.count++] = word;
            parts->has_cxx |= is_cxx(word);
            continue;
        }
        const bool is_shared =
            !is_flag && (strstr(word, ".so.") || has_ending(word, (const char *const[]){".so", NULL}));
        const bool is_library_flag = is_flag && (word[1] == 'l' || word[1] == 'L');
        line_add_word(&parts->link_flags, word);
        if (is_library_flag) {
            const char *const value = word[2] || !words[1] ? word + 2 : *++words;
            if (value != word + 2)
                line_add_word(&parts->link_flags, value);
            if (word[1] == 'L')
                add_run_path(&parts->link_flags, value, false);
        } else if (is_shared) {
            add_run_path(&parts->link_flags, word, true);
        } else if (strncmp(word, "-Wl,", 4) != 0 &&
                   (is_flag || !has_ending(word, (const char *const[]){".a", ".o", NULL}))) {
            line_add_word(&parts->compile_flags, word);
        }
    }
    return parts->sources.count > 0 ||
           refuse(error, "it names no C or C++ file (race a program in another language with --program)");
}

static bool run_tool(struct keeper *keeper, const char *failure, struct error *error)
{
    struct ending ending;
    return keeper_run(keeper, &ending, error) &&
           ((ending.kind == ENDED_BY_EXIT && ending.code == 0) || refuse(error, "%s", failure));
}

static void add_driver(struct line *command, bool cxx, bool checked)
{
    line_add(command, "%s %s %s %s%s%s", driver(cxx), cxx ? "-std=gnu++20" : "-std=gnu17", build_flags,
             cxx ? setting("CXXFLAGS", setting("CFLAGS", "")) : setting("CFLAGS", ""), checked ? " " : "",
             checked ? build_sanitizer_flags : "");
}

/* Our headers are searched after the user's, and like the system's they raise no warnings. */
static void add_header_folders(struct line *command, const char *headers)
{
    line_add(command, " -isystem");
    line_add_word(command, headers);
    for (const struct registration *each = cranebench_registry(); each; each = each->next)
        if (each->kind == REGISTERED_PROBLEM) {
            line_add(command, " -isystem");
            line_add_word(command, headers);
            line_add(command, "/impl/%s", ((const struct problem *)each->descriptor)->name);
        }
}

static void add_our_libraries(struct line *command, const struct compiler *compiler)
{
    line_add_word(command, compiler->libraries);
    line_add(command, "/libcranebench.a -Wl,--as-needed -lstdc++ -lm -ldl -pthread");
}

static bool build_library(const struct compiler *compiler, const struct recipe_parts *parts, bool checked,
                          const char *library, struct error *error)
{
    for (size_t index = 0; index < parts->sources.count; index++) {
        struct line *const command = &keeper_prepare(compiler->keeper, LAUNCH_TOOL)->command;
        add_driver(command, is_cxx(parts->sources.items[index]), checked);
        line_add(command, " %s", parts->compile_flags.text);
        add_header_folders(command, compiler->headers);
        line_add(command, " -c");
        line_add_word(command, parts->sources.items[index]);
        line_add(command, " -o");
        line_add_word(command, library);
        line_add(command, "-%zu.o", index);
        if (!run_tool(compiler->keeper, "it does not compile", error))
            return false;
    }
    struct line *const command = &keeper_prepare(compiler->keeper, LAUNCH_TOOL)->command;
    add_driver(command, parts->has_cxx, checked);
    /* clang leaves the sanitizers' own symbols for the executable to define. */
    line_add(command, " -shared %s -Xlinker --version-script -Xlinker",
             checked || BUILD_IS_SANITIZED ? "" : "-Wl,-z,defs");
    line_add_word(command, compiler->libraries);
    line_add(command, "/exports.map -o");
    line_add_word(command, library);
    for (size_t index = 0; index < parts->sources.count; index++) {
        line_add_word(command, library);
        line_add(command, "-%zu.o", index);
    }
    line_add(command, " %s", parts->link_flags.text);
    add_our_libraries(command, compiler);
    return run_tool(compiler->keeper, "it does not link", error);
}

static bool build_verifier(const struct compiler *compiler, char verifier[PATH_MAX], struct error *error)
{
    if (!path_format(verifier, error, "%s/cranebench-verifier", compiler->keeper->scratch))
        return false;
    struct line *const command = &keeper_prepare(compiler->keeper, LAUNCH_TOOL)->command;
    add_driver(command, compiler->any_cxx, true);
    line_add(command, " -o");
    line_add_word(command, verifier);
    line_add(command, " -Wl,--whole-archive");
    line_add_word(command, compiler->libraries);
    line_add(command, "/libcranebench-verifier.a -Wl,--no-whole-archive");
    add_our_libraries(command, compiler);
    return run_tool(compiler->keeper,
                    "cannot link with the sanitizers; is the compiler's run-time library installed?", error);
}

/* Takes NAME= from the front, and returns the rest. */
static const char *take_label(const char *as_typed, struct origin *origin)
{
    const size_t length = strcspn(as_typed, "= \t");
    origin->as_typed = as_typed;
    origin->named = length > 0 && as_typed[length] == '=' && *as_typed != '-' && access(as_typed, F_OK) != 0;
    if (!origin->named)
        return as_typed;
    snprintf(origin->label, sizeof origin->label, "%.*s", (int)length, as_typed);
    return as_typed + length + 1;
}

/* Splits as the shell would, patterns included, and runs nothing. A file's whole name is one word as it is.
 */
static bool split_words(const char *text, glob_t *words, struct error *error)
{
    if (access(text, F_OK) == 0) {
        struct line escaped = {0};
        for (const char *at = text; *at; at++)
            line_add(&escaped, *at == '/' ? "%c" : "\\%c", *at);
        return glob(escaped.text, 0, NULL, words) == 0 || refuse_memory(error);
    }
    int count = 0;
    const char **split = NULL;
    const int failure = poptParseArgvString(text, &count, &split);
    if (failure != 0)
        return refuse(error, "%s", poptStrerror(failure));
    bool done = true;
    for (int index = 0; index < count && done; index++)
        done =
            glob(split[index], GLOB_NOCHECK | GLOB_TILDE | (index > 0 ? GLOB_APPEND : 0), NULL, words) == 0;
    free((void *)split);
    return done || refuse_memory(error);
}

static bool build_origin(struct compiler *compiler, const struct recipe_parts *parts, size_t index,
                         bool checked, struct origin *origin, struct error *error)
{
    const char *const scratch = compiler->keeper->scratch;
    compiler->any_cxx |= parts->has_cxx;
    if (!origin->named) {
        const char *const slash = strrchr(parts->sources.items[0], '/');
        const char *const file = slash ? slash + 1 : parts->sources.items[0];
        snprintf(origin->label, sizeof origin->label, "%.*s", (int)(strrchr(file, '.') - file), file);
    }
    return path_format(origin->library, error, "%s/with-%zu.so", scratch, index) &&
           build_library(compiler, parts, false, origin->library, error) &&
           (!checked || (path_format(origin->checked_library, error, "%s/checked-%zu.so", scratch, index) &&
                         build_library(compiler, parts, true, origin->checked_library, error)));
}

bool compile_origins(struct keeper *keeper, const struct names *with, bool checked,
                     struct catalogue *catalogue, struct builds *builds, struct error *error)
{
    struct compiler compiler = {.keeper = keeper};
    checked &= !BUILD_IS_SANITIZED;
    if (with->count > MOST_ORIGINS - catalogue->origin_count)
        return refuse(error, "more than %d of --with", MOST_ORIGINS);
    if (!installed_path(compiler.headers, "include/cranebench", error) ||
        !installed_path(compiler.libraries, "lib/cranebench", error))
        return false;
    for (size_t index = 0; index < with->count; index++) {
        struct origin *const origin = &catalogue->origins[catalogue->origin_count++];
        struct recipe_parts parts = {0};
        glob_t words = {0};
        const bool built = split_words(take_label(with->items[index], origin), &words, error) &&
                           sort_words((const char *const *)words.gl_pathv, &parts, error) &&
                           build_origin(&compiler, &parts, index, checked, origin, error);
        globfree(&words);
        if (!built)
            return refuse(error, "--with %.200s: %s", origin->as_typed, error->message);
        line_add(&builds->commands, "%s", index > 0 ? "\n" : "");
        add_driver(&builds->commands, parts.has_cxx, false);
        line_add(&builds->commands, " %s", origin->as_typed);
    }
    return !checked || build_verifier(&compiler, builds->verifier, error);
}
