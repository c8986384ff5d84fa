/* What the commands share. */
#pragma once

#include "bench/cli/options.h"
#include "bench/plan/plan.h"

#include <stdio.h>

enum exit_status {
    EXIT_DONE = 0,
    EXIT_FOUND_FAULT = 1, /* a wrong or disputed answer, a crash, or a slowdown past the limit */
    EXIT_NO_ANSWER = 2,   /* bad usage or input, a machine that cannot do the job, or it could not tell */
    EXIT_BY_SIGNAL = 128, /* plus the signal's number */
};

/* One invocation. */
struct cli {
    struct arena *arena;
    struct error error;
    enum exit_status status; /* of a command that has done its job, and has said all that there is to say */
    char *const *argv;
    const struct command *command;
    struct options options;
    FILE *results;  /* standard output, or in a deputy what that was at first */
    FILE *export;   /* of --export-markdown; or NULL */
    bool sanitizes; /* each --with is built with the sanitizers */
    struct environment environment;
    struct catalogue catalogue;
    struct string user_builds; /* the commands that compiled each --with */
    struct project *project;   /* NULL unless revisions are raced */
    struct revisions revisions;
};

const struct command *find_command(const char *name, struct error *error);

/* Readies the harness to start processes, unless it is ready. */
bool cli_open(struct cli *cli);

/* Runs each --cleanup that is due. One that fails is only a warning, since the results stand. */
void cli_clean_up(const struct cli *cli);

/* Builds each revision, compiles each --with, and fills the catalogue. */
bool cli_load(struct cli *cli);

/* Two steps of cli_load. The first makes a list of files of what follows --input. With the second, a problem
 * that the options define, such as programs on a judge's tests, becomes all of the catalogue. */
bool gather_input_files(struct cli *cli);
bool define_own_problem(struct cli *cli);

/* After cli_load: adds the libraries of the chosen problems, unless --impl names only what is there already.
 */
bool cli_load_libraries(struct cli *cli);

/* After cli_load: the problem that the first operand names, or NULL. */
const struct listed_problem *named_problem(struct cli *cli);

/* After cli_load: the lineups, with their files read and the stage built for their programs. */
bool cli_lineups(struct cli *cli, bool verifying, struct lineups *lineups);

/* cli_load and cli_lineups, and then the races that `run` would run. */
bool cli_plan(struct cli *cli, struct lineups *lineups, struct plan *plan);

/* Makes the operands the programs, with the defaults of `time`. */
void take_as_commands(struct cli *cli);

/* Returns a stream for standard output alone, or NULL. What is printed to `stdout` then goes to standard
 * error. */
FILE *take_standard_output(void);

/* Each prints a line without letting a control character through. */
PRINTF_LIKE(2) void say(FILE *stream, const char *format, ...);
void say_error(const struct error *error);
void say_warnings(const char *const *warnings, size_t count);
#define say_warning(...) say(stderr, "cranebench: warning: " __VA_ARGS__)
