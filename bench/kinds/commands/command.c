#include "bench/kinds/commands/command.h"

#include "bench/base/hash.h"
#include "bench/base/paths.h"
#include "bench/base/shell.h"
#include "bench/process/command_words.h"
#include "bench/worker/descriptors.h"

#include <sys/stat.h>

bool command_chooses_variant(const char *command)
{
    return has_placeholder(command, "variant") || has_placeholder(command, "part");
}

const char *implementation_command(struct arena *arena, const struct listed_problem *listed, unsigned variant,
                                   const struct code *code)
{
    const struct problem *const problem = listed->problem;
    struct string command = string_new(arena);
    put_word(&command, own_path(arena));
    put(&command, " solve");
    put_word(&command, problem->name);
    /* Its own library comes first, because the loader keeps the first of two that have one name. */
    if (*code->origin->library)
        put_word(&command, format(arena, "--load=own=%s", code->origin->library));
    if (*listed->origin->library &&
        !find_descriptor(code->origin->registry, REGISTERED_PROBLEM, problem->name, problem->name))
        put_word(&command, format(arena, "--load=problem=%s", listed->origin->library));
    put_word(&command,
             format(arena, "--impl=%s%s", *code->origin->library ? "own/" : "", code->implementation->name));
    if (problem->variants[0] && variant != ALL_VARIANTS)
        put_word(&command, format(arena, "--variant=%s", problem->variants[variant]));
    return command.text;
}

struct labels input_labels(struct arena *arena, const struct problem *problem, unsigned variant,
                           const char *input)
{
    const struct label labels[] = {{"input", input},
                                   {"variant", variant_name(problem, variant)},
                                   {"part", format(arena, "%u", variant_range(problem, variant).first + 1)}};
    const size_t count = sizeof labels / sizeof *labels;
    return (struct labels){count, COPY(arena, labels, count, 0)};
}

static bool hash_if_file(const char *path, uint64_t *hash, struct error *error)
{
    struct stat file;
    return !path || stat(path, &file) != 0 || !S_ISREG(file.st_mode) || !(file.st_mode & 0444) ||
           hash_file(path, hash, error);
}

/* The word may name a program in PATH, a file, or files by a pattern. To Java it may name a class, or a
 * folder of them. */
static bool hash_word(struct arena *arena, const char *word, uint64_t *hash, struct error *error)
{
    const struct names named = paths_matching(arena, "", word);
    const struct names implied = paths_matching(arena, word, "{/*,}.{class,jar}");
    bool done = strchr(word, '/') || hash_if_file(find_program(arena, word), hash, error);
    for (size_t index = 0; done && index < or_else(named.count, 1); index++)
        done = hash_if_file(named.count > 0 ? named.items[index] : word, hash, error);
    for (size_t index = 0; done && index < implied.count; index++)
        done = hash_if_file(implied.items[index], hash, error);
    return done;
}

static bool follows_redirection(const char *command, size_t start)
{
    while (start > 0 && strchr(" \t'\"&|", command[start - 1]))
        start--;
    return start > 0 && command[start - 1] == '>';
}

bool hash_command_files(struct arena *arena, const char *command, uint64_t *hash, struct error *error)
{
    size_t count = 0;
    const struct path_word *const words = path_words(arena, command, &count);
    const char *folder = "";
    bool done = true;
    /* A file that the command writes would change the hash from one run to the next. */
    for (size_t index = 0; done && index < count; index++) {
        const char *const word = words[index].path;
        const char *const previous = index > 0 ? words[index - 1].path : "";
        if (same_text(previous, "cd"))
            folder = format(arena, "%s/", word);
        else if (*word && !same_text(previous, "tee") && !follows_redirection(command, words[index].start))
            done = hash_word(arena, word, hash, error) &&
                   (!*folder || hash_word(arena, format(arena, "%s%s", folder, word), hash, error));
    }
    return done;
}

const struct code *program_code(struct arena *arena, const struct candidate *program,
                                const struct runner *runner)
{
    struct code *const code = NEW(arena, struct code, 1);
    *code = (struct code){program->name, .command = program->command, .runner = runner, .candidate = program,
                          .family = program->family};
    return code;
}
