#include "bench/kinds/code/compile.h"

#include "bench/base/build_facts.h"
#include "bench/base/files.h"
#include "bench/base/machine.h"
#include "bench/base/scan.h"
#include "bench/base/shell.h"
#include "impl/core/registry.h"

#include <stdlib.h>

bool toolchain_open(const struct environment *environment, struct toolchain *toolchain, struct error *error)
{
    char headers[PATH_MAX];
    char libraries[PATH_MAX];
    if (!installed_path(headers, "include/cranebench", error) ||
        !installed_path(libraries, "lib/cranebench", error))
        return false;
    *toolchain = (struct toolchain){environment, format(environment->arena, "%s", headers),
                                    format(environment->arena, "%s", libraries)};
    return true;
}

bool is_cxx(const char *path)
{
    return matches("*.@(cpp|cc|cxx|c++|C)", path);
}

static const char *variable_or(const char *variable, const char *otherwise)
{
    const char *const value = getenv(variable);
    return value && *value ? value : otherwise;
}

/* gcc and clang both compile C++ by its ending, and one compiler for both languages keeps the sanitizers
 * alike. */
const char *driver_command(const struct toolchain *toolchain, bool cxx)
{
    const char *const c_driver = variable_or("CC", build_compiler_path);
    struct string command = string_new(toolchain->environment->arena);
    put(&command, toolchain->compiler ? toolchain->compiler : cxx ? variable_or("CXX", c_driver) : c_driver);
    put_item(&command, " ", cxx ? "-std=gnu++20" : "-std=gnu17");
    put_item(&command, " ", build_flags);
    put_item(&command, " ",
             cxx ? variable_or("CXXFLAGS", variable_or("CFLAGS", "")) : variable_or("CFLAGS", ""));
    put_item(&command, " ", toolchain->checked ? build_sanitizer_flags : "");
    return command.text;
}

static void put_path(struct string *command, const char *folder, const char *rest)
{
    put_word(command, format(command->arena, "%s%s", folder, rest));
}

const char *compile_command(const struct toolchain *toolchain, const char *source, const char *flags,
                            const char *object)
{
    struct string command = string_new(toolchain->environment->arena);
    put_format(&command, "%s %s", driver_command(toolchain, is_cxx(source)), flags);
    /* Our headers are searched after the user's and the system's, and raise no warnings. */
    put(&command, " -isystem");
    put_word(&command, toolchain->headers);
    put(&command, " -idirafter");
    put_path(&command, toolchain->headers, "/gen");
    for (const struct registration *each = cranebench_registry(); each; each = each->next)
        if (each->kind == REGISTERED_PROBLEM) {
            put(&command, " -idirafter");
            put_path(&command, toolchain->headers,
                     format(command.arena, "/impl/%s", ((const struct problem *)each->descriptor)->name));
        }
    put_format(&command, " -c %s -o %s", shell_word(command.arena, source),
               shell_word(command.arena, object));
    return command.text;
}

static void put_our_libraries(struct string *command, const struct toolchain *toolchain)
{
    put_path(command, toolchain->libraries, "/libcranebench.a");
    put(command, " -Wl,--as-needed -lstdc++ -lm -ldl -pthread");
}

const char *link_command(const struct toolchain *toolchain, bool cxx, const char *objects, const char *flags,
                         const char *library)
{
    struct string command = string_new(toolchain->environment->arena);
    /* clang leaves the sanitizers' own symbols for the executable to define. */
    put_format(&command, "%s -shared %s -Xlinker --version-script -Xlinker", driver_command(toolchain, cxx),
               toolchain->checked || BUILD_IS_SANITIZED ? "" : "-Wl,-z,defs");
    put_path(&command, toolchain->libraries, "/exports.map");
    put_format(&command, " -o %s %s %s", shell_word(command.arena, library), objects, flags);
    put_our_libraries(&command, toolchain);
    return command.text;
}

const char *verifier_command(const struct toolchain *toolchain, bool cxx, const char *verifier)
{
    struct string command = string_new(toolchain->environment->arena);
    /* With 32 bits of address randomisation, an older AddressSanitizer often cannot start a movable program.
     */
    put_format(&command, "%s -no-pie -o %s -Wl,--whole-archive", driver_command(toolchain, cxx),
               shell_word(command.arena, verifier));
    put_path(&command, toolchain->libraries, "/libcranebench-verifier.a");
    put(&command, " -Wl,--no-whole-archive");
    put_our_libraries(&command, toolchain);
    return command.text;
}

const int *run_tools(const struct environment *environment, const struct names *commands, struct error *error)
{
    struct arena *const arena = environment->arena;
    struct keeper **const keepers = NEW(arena, struct keeper *, commands->count);
    int *const statuses = NEW(arena, int, commands->count);
    /* One more than the cores, because they are waited for in order. */
    const size_t at_once = machine_cores() + 1;
    for (size_t started = 0, ended = 0; ended < commands->count; ended++) {
        for (; started < smaller(commands->count, ended + at_once); started++)
            if (!(keepers[started] = keeper_take(error)) ||
                !keeper_launch(keepers[started],
                               &(struct launch){LAUNCH_TOOL, through_shell(arena, commands->items[started])},
                               error))
                return NULL;
        if (!keeper_wait(keepers[ended], false, error))
            return NULL;
        const struct ending *const ending = keeper_ending(keepers[ended]);
        statuses[ended] = ending->kind == ENDED_BY_EXIT ? ending->code : EXIT_FAILURE;
        keeper_give_back(keepers[ended]);
    }
    return statuses;
}
