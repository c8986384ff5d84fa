#include "bench/kinds/code/parts.h"

#include "bench/base/files.h"
#include "bench/base/scan.h"
#include "bench/base/shell.h"
#include "bench/kinds/placeholders.h"

#include <fcntl.h>
#include <libgen.h>
#include <popt.h>
#include <stdlib.h>
#include <unistd.h>

/* Splits as the shell would, patterns included, and runs nothing. A file's whole name is one word as it is.
 * Values are filled in after the split, so each stays in its word. */
static bool split_words(struct arena *arena, const char *text, struct labels labels, struct names *words,
                        struct error *error)
{
    if (path_exists(text)) {
        names_add(arena, words, text);
        return true;
    }
    int count = 0;
    const char **split = NULL;
    const int failure = poptParseArgvString(text, &count, &split);
    for (int index = 0; failure == 0 && index < count; index++) {
        const char *const word = fill_text(arena, split[index], labels);
        /* A star in a value is only text, unless the word was a pattern as it was typed. */
        const bool is_pattern = same_text(word, split[index]) || strpbrk(split[index], "*?[");
        const struct names found = is_pattern ? paths_matching(arena, "", word) : (struct names){0};
        for (size_t each = 0; each < found.count; each++)
            names_add(arena, words, found.items[each]);
        if (found.count == 0 && *word)
            names_add(arena, words, word);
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

static void add_shared_library(struct arena *arena, struct origin *origin, const char *path)
{
    const char *const folder = *path == '/' ? NULL : origin->candidate->folder;
    names_add(arena, &origin->shared_libraries, folder ? format(arena, "%s/%s", folder, path) : path);
}

static void add_compile_flag(struct parts *parts, const char *flag)
{
    put_word(&parts->compile_flags, flag);
    put_word(&parts->fixed_flags, flag);
}

/* Headers, which a pattern may bring in, are passed over. */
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
        } else if (matches("-[DU]?*", word)) {
            put_word(&parts->compile_flags, word);
            if (parts->origin->candidate->labels.count == 0)
                put_word(&parts->fixed_flags, word);
        } else if (matches("-@(include|imacros)", word) && words[1]) {
            add_compile_flag(parts, word);
            add_compile_flag(parts, *++words);
        } else if (!matches("[!-]*.@(h|hh|hpp|hxx)", word)) {
            put_word(&parts->link_flags, word);
            if (matches("[!-]*.so?(.*)", word)) {
                add_run_path(&parts->link_flags, word, true);
                add_shared_library(arena, parts->origin, word);
            } else if (is_built) {
                names_add(arena, &parts->archives, word);
            } else if (!matches("-Wl,*", word)) {
                add_compile_flag(parts, word);
            }
        }
    }
    for (size_t library = 0; library < libraries.count; library++)
        for (size_t folder = 0; folder < folders.count; folder++) {
            const char *const path =
                format(arena, "%s/lib%s.so", folders.items[folder], libraries.items[library]);
            if (access(path, R_OK) == 0)
                add_shared_library(arena, parts->origin, path);
        }
    return parts->first_file || refuse(error, "it names no C or C++ file, object or archive (race a program "
                                              "in another language with --program)");
}

static bool take_apart_here(struct arena *arena, struct parts *parts, struct error *error)
{
    struct origin *const origin = parts->origin;
    const char *const as_typed = origin->as_typed;
    const size_t length = strcspn(as_typed, "= \t");
    struct names words = {0};
    origin->named = length > 0 && as_typed[length] == '=' && *as_typed != '-' && !path_exists(as_typed);
    if (!split_words(arena, origin->named ? as_typed + length + 1 : as_typed, origin->candidate->labels,
                     &words, error) ||
        !sort_words(arena, names_list(arena, &words), parts, error))
        return false;
    const char *const file = basename((char *)parts->first_file);
    origin->label =
        origin->named ? text_before(arena, as_typed, "=") : text_between(arena, file, strrchr(file, '.'));
    return true;
}

bool take_apart(struct arena *arena, struct parts *parts, struct error *error)
{
    const char *const folder = parts->origin->candidate->folder;
    parts->compile_flags = string_new(arena);
    parts->fixed_flags = string_new(arena);
    parts->link_flags = string_new(arena);
    if (parts->toolchain.environment->choices->keeps_lines)
        add_compile_flag(parts, "-g2");
    if (!folder)
        return take_apart_here(arena, parts, error);
    const int home = open(".", O_PATH | O_CLOEXEC);
    const bool done = home >= 0 && chdir(folder) == 0 ? take_apart_here(arena, parts, error)
                                                      : refuse_system(error, "cannot enter %s", folder);
    const bool back = fchdir(home) == 0;
    close(home);
    return done && (back || refuse(error, "cannot return from %s", folder));
}
