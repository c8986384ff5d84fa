#include "bench/cli/input_files.h"

#include "bench/base/files.h"

#include <sys/stat.h>
#include <unistd.h>

static bool add_path(struct arena *arena, const char *path, struct names *files, struct error *error)
{
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    const bool is_folder = exists && S_ISDIR(status.st_mode);
    const struct names found = is_folder
                                   ? paths_matching(arena, path, strchr(path, '\0')[-1] == '/' ? "*" : "/*")
                               : exists ? (struct names){0}
                                        : paths_matching(arena, "", path);
    const size_t before = files->count;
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

bool gather_input_files(struct cli *cli)
{
    const struct options *const options = &cli->options;
    struct choices *const choices = &cli->options.choices;
    if (choices->inputs.count == 0)
        return true;
    if (options_have(options, "workload sizes set cases"))
        return refuse(
            &cli->error,
            "--input replaces the workloads, so it does not go with --workload, --sizes, --set or --cases");
    choices->inputs = choices->operands = (struct names){0};
    bool follows_input = false;
    for (const struct typed *each = options->typed; each < options->typed + options->typed_count; each++) {
        follows_input = each->option ? same_text(each->option, "input")
                                     : follows_input && !find_problem(&cli->catalogue, each->value, NULL) &&
                                           access(each->value, F_OK) == 0;
        if (follows_input && !add_path(cli->arena, each->value, &choices->inputs, &cli->error))
            return false;
        if (!follows_input && !each->option)
            names_add(cli->arena, &choices->operands, each->value);
    }
    return true;
}
