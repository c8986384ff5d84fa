/* The commands and their options, and reading a command line. */
#pragma once

#include "bench/model/choices.h"
#include "bench/model/results.h"

struct cli;

/* Here and below, a list of names is one text with spaces between them. */
struct command {
    const char *name;
    const char *operands;
    size_t least_operands;
    size_t most_operands;
    const char *summary;
    const char *example;
    const char *options;
    /* False if it could not do its job, and the cli's error says why. */
    bool (*run)(struct cli *cli);
};

extern const struct command list_command, gen_command, solve_command, check_command, verify_command,
    run_command, time_command, why_command, bisect_command, merge_command, report_command, compare_command,
    noise_command, loop_command, new_command;

/* Ends with NULL. */
extern const struct command *const commands[];

/* The lists of options that several commands take. */
#define HOOK_OPTIONS "command-name setup prepare cleanup ignore-failure"
#define PROGRAM_OPTIONS HOOK_OPTIONS " warmup runs"
#define PROBLEM_OPTIONS "tests generator reference checker checker-protocol"
#define REVISION_OPTIONS "against revisions build"
#define GATE_OPTIONS "max-slowdown max-increase allow-unsure"
#define STORAGE_OPTIONS "out replace resume export-markdown"
#define ENTRY_OPTIONS "impl variant workload sizes set input seed with program vary tolerance timeout memory"
#define RACE_OPTIONS                                                                                         \
    ENTRY_OPTIONS " " PROGRAM_OPTIONS " " PROBLEM_OPTIONS " gbench filter unchecked allocator cores profile"

/* How an option's value is read, and so the type of the field that it goes to. */
enum form {
    FLAG,
    TEXT,
    REPEATED, /* one text each time that it is given */
    LIST,     /* texts between commas */
    SIZES,
    COUNT,  /* from 1 */
    NUMBER, /* from 0 */
    BYTES,
    SECONDS,
    DECIMAL,
    TIME_LIMIT,
    LIMITS,
    SHARD,
    SETTING,
};

struct option_row {
    const char *name;
    const char *value; /* its name in the help; NULL for a flag */
    enum form form;
    size_t field;           /* its offset in struct options */
    const char *help;       /* NULL hides it */
    const char *only;       /* the commands for which this row replaces the later one of its name; or NULL */
    const char *needs;      /* one of these options must be given too; or NULL */
    const char *excludes;   /* none of these may be; or NULL */
    const char *choices[3]; /* its values, if they are fixed */
    const char *heading;    /* of the part of the help that begins here; or NULL */
    char letter;            /* its short form, or NUL */
};

/* Ends with a row that has no name. */
extern const struct option_row option_rows[];

/* NULL if the command does not take that option. */
const struct option_row *find_option(const struct command *command, const char *name);

bool list_holds(const char *list, const char *name);

/* An option or an operand, as it was typed. */
struct typed {
    const char *option; /* without its dashes; OPERAND for an operand */
    const char *value;  /* NULL for a flag */
};

#define OPERAND "operand"

struct options {
    bool help;
    bool json;
    bool png;
    bool resume;
    bool replace;
    const char *out;             /* or NULL */
    const char *export_markdown; /* or NULL */
    uint64_t index;
    struct shard shard;
    struct choices choices;
    struct names loads; /* for a deputy: code that is compiled already */
    size_t typed_count;
    struct typed *typed;
};

/* Reads the words after the command's name. The choices start afresh, and options such as --out stay. */
bool options_read(struct arena *arena, const struct command *command, struct names words,
                  struct options *options, struct error *error);

/* Whether any of these options was typed. */
bool options_have(const struct options *options, const char *list);

/* Adds the words that were typed, but for the options in `left_out` and those that `command` does not take.
 */
void add_typed(struct arena *arena, const struct options *options, const struct command *command,
               const char *left_out, struct names *words);

/* The line that has the shell run these words. */
const char *shell_line(struct arena *arena, struct names words);
