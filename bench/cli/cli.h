/* What the commands share. */
#pragma once

#include "bench/cli/options.h"
#include "bench/plan/plan.h"

/* One invocation. */
struct cli {
    struct arena *arena;
    struct error error;
    const struct command *command;
    struct options options;
    struct environment environment;
    struct catalogue catalogue;
    struct string user_builds;
    struct project *project; /* NULL unless revisions are raced */
    struct revisions revisions;
};

extern const struct command list_command, gen_command, solve_command, check_command, verify_command,
    run_command, time_command, why_command, bisect_command, merge_command, report_command, compare_command,
    noise_command, loop_command, new_command;

/* Readies the harness to start processes, unless it is. */
bool cli_open(struct cli *cli);

/* Runs each --cleanup that is due. One that fails is only a warning, since the results stand. */
void cli_clean_up(const struct cli *cli);

/* Compiles each --with, and fills the catalogue. `checked` builds them with the sanitizers. */
bool cli_load(struct cli *cli, bool checked);

/* Adds the libraries of the chosen problems, unless --impl names only what is there already. */
bool cli_load_libraries(struct cli *cli);

/* After cli_load: the lineups, with their files read and the stage built for their programs. */
bool cli_lineups(struct cli *cli, bool verifying, struct lineups *lineups);

/* cli_load and cli_lineups, and then the races that `run` would run. */
bool cli_plan(struct cli *cli, struct lineups *lineups, struct plan *plan);

/* Makes the operands the programs, with the defaults of a prompt. */
void take_as_commands(struct cli *cli);

/* cli_load, then the problem that the first operand names; NULL on failure. */
const struct listed_problem *cli_problem(struct cli *cli);

/* Whether the catalogue has code that this process must not run. The command is then left to a deputy: a
 * second cranebench, which loads that code and is watched as a worker is. `first`, unless NULL, is loaded
 * first. */
bool needs_deputy(const struct cli *cli);
enum exit_status run_deputy(struct cli *cli, const struct origin *first);
/* In the deputy: loads what --load names. */
bool load_compiled(struct cli *cli);

/* Standard output is for results, so what a user's code prints between these two goes to standard error. */
int divert_output(void);
void restore_output(int output);

/* Prints a line without letting a control character through. */
PRINTF_LIKE(2) void say(FILE *stream, const char *format, ...);

static inline enum exit_status done_if(bool done)
{
    return done ? EXIT_DONE : EXIT_REFUSED;
}
