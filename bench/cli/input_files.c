/* From what was typed after --input to a list of files. */
#include "bench/base/files.h"
#include "bench/cli/cli.h"

#include <sys/stat.h>

/* A folder stands for the files in it, and a path that does not exist may be a pattern. */
static bool add_path(struct arena *arena, const char *path, struct names *files, struct error *error)
{
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    const bool is_folder = exists && S_ISDIR(status.st_mode);
    const size_t before = files->count;
    struct names found = {0};
    if (is_folder)
        found = paths_matching(arena, path, path[strlen(path) - 1] == '/' ? "*" : "/*");
    else if (!exists)
        found = paths_matching(arena, "", path);
    for (size_t index = 0; index < found.count; index++)
        if (stat(found.items[index], &status) == 0 && S_ISREG(status.st_mode))
            names_add(arena, files, found.items[index]);
    if (files->count > before)
        return true;
    if (is_folder)
        return refuse(error, "--input: the folder %.200s holds no file", path);
    if (names_hold(files, path))
        return refuse(error, "--input names %.200s twice", path);
    names_add(arena, files, path);
    return true;
}

/* Files that follow an --input as operands are inputs too, since that is what the shell makes of a pattern.
 */
bool gather_input_files(struct cli *cli)
{
    const struct options *const options = &cli->options;
    struct choices *const choices = &cli->options.choices;
    if (choices->inputs.count == 0)
        return true;
    choices->inputs = choices->operands = (struct names){0};
    bool is_input = false;
    for (const struct typed *each = options->typed; each < options->typed + options->typed_count; each++) {
        const bool is_operand = same_text(each->option, OPERAND);
        is_input = is_operand ? is_input && !find_problem(&cli->catalogue, each->value, NULL) &&
                                    path_exists(each->value)
                              : same_text(each->option, "input");
        if (is_input && !add_path(cli->arena, each->value, &choices->inputs, &cli->error))
            return false;
        if (is_operand && !is_input)
            names_add(cli->arena, &choices->operands, each->value);
    }
    return true;
}
