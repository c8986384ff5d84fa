#include "bench/process/program.h"

#include "bench/base/files.h"
#include "bench/base/shell.h"
#include "bench/process/stage.h"

#include <unistd.h>

bool program_run(const struct environment *environment, const struct invocation *invocation,
                 struct error *error)
{
    enum { USUAL_OUTPUT_BYTES = 256 << 20 };
    const struct stage *const stage = invocation->staged ? environment->stage : NULL;
    const char *const command = stage ? stage_command(stage, invocation->command) : invocation->command;
    const struct command_parts parts = split_command(environment->arena, command);
    struct ending *const ending = &environment->keeper->child->ending;
    struct launch launch = {.kind = LAUNCH_PROGRAM,
                            .arguments = parts.arguments,
                            .variables = parts.variables,
                            .folder = stage ? stage_folder(stage) : invocation->folder,
                            .input = invocation->input,
                            .cores = environment->cores,
                            .stack_bytes = environment->choices->at_prompt ? 0 : environment->memory_limit,
                            .leaves_children = invocation->leaves_children,
                            .watch_closely = invocation->watch_closely,
                            .limits = {invocation->timeout, environment->memory_limit,
                                       USUAL_OUTPUT_BYTES + invocation->output_bytes}};
    if ((stage && !stage_reset(stage, invocation->input, error)) ||
        !keeper_run(environment->keeper, &launch, error))
        return false;
    /* What could not be started goes to the shell, which can run a script without "#!", and otherwise says
     * what is missing. */
    launch.arguments = through_shell(environment->arena, command);
    if (ending->kind == ENDED_UNSTARTED && !keeper_run(environment->keeper, &launch, error))
        return false;
    /* The keeper looks only now and then, and a quick program may pass the limit between two looks. */
    if (ending->kind == ENDED_BY_EXIT && ending->resident_bytes > environment->memory_limit)
        ending->kind = ENDED_BY_MEMORY;
    return true;
}

bool program_succeeded(const struct environment *environment)
{
    const struct ending *const ending = &environment->keeper->child->ending;
    return ending->kind == ENDED_BY_EXIT && ending->code == 0;
}

bool program_output(const struct environment *environment, struct buffer *output, struct error *error)
{
    return read_whole_file(environment->keeper->output, output) ||
           refuse_system(error, "cannot read a program's output");
}

const char *scratch_file(const struct environment *environment, const char *name, const struct buffer *bytes,
                         struct error *error)
{
    const char *const path = format(environment->arena, "%s/%s", environment->scratch, name);
    unlink(path);
    return write_new_file(path, bytes, error) ? path : NULL;
}
