/* What the commands share. */
#pragma once

#include "bench/base/arena.h"
#include "bench/run/compile.h"
#include "bench/run/session.h"

enum exit_status {
    EXIT_DONE = 0,
    EXIT_FOUND_FAULT = 1, /* a wrong answer, a crash or a slowdown past the limit */
    EXIT_REFUSED = 2, /* bad usage, bad input, or a machine that cannot do the job; the error says which */
    EXIT_BY_SIGNAL = 128, /* plus the signal's number */
};

struct options {
    bool help;
    bool json;
    bool png;
    bool resume;
    const char *out; /* or NULL */
    struct choices choices;
    struct names loads;     /* LABEL=PATH, for code that is compiled already */
    struct names arguments; /* as typed, without --out and --resume */
};

/* One invocation. It is large, and lives as long as the program. */
struct cli {
    struct arena *arena;
    struct error error;
    struct options options;
    struct session session;
    struct builds builds;
    struct catalogue catalogue;
};

struct command {
    const char *name;
    const char *operands;
    size_t least_operands;
    size_t most_operands;
    const char *summary;
    const char *example;
    const char *options; /* their names, between spaces */
    enum exit_status (*run)(struct cli *cli);
};

extern const struct command list_command, gen_command, solve_command, check_command, verify_command,
    run_command, report_command, compare_command, noise_command, new_command;

/* Reads the words after the command's name. With --help it prints the help. */
bool options_read(const struct command *command, size_t count, const char *const *words,
                  struct options *options, struct error *error);

/* Compiles and loads each --with, and fills the catalogue. `checked` builds them with the sanitizers too. */
bool cli_load(struct cli *cli, bool checked);

/* cli_load, then the problem that the first operand names; NULL on failure. */
const struct listed_problem *cli_problem(struct cli *cli);

/* Opens the session, then cli_load. */
bool cli_start_session(struct cli *cli, bool checked);

/* Standard output is for results, so what a user's code prints between these two goes to standard error. */
enum { NOT_DIVERTED = -1 };
int divert_output(void);
void restore_output(int output);

/* Prints a line without letting a control character through. */
PRINTF_LIKE(2) void say(FILE *stream, const char *format, ...);

static inline enum exit_status done_if(bool done)
{
    return done ? EXIT_DONE : EXIT_REFUSED;
}
