/* Every option, described once. A command names those that it takes. */
#include "bench/cli/cli.h"

#include "bench/results/results.h"
#include "bench/run/quantity.h"

#include <popt.h>
#include <stddef.h>
#include <stdlib.h>

enum { DEFAULT_SEED = 1, DEFAULT_TIMEOUT_SECONDS = 10, MOST_WORDS = 4 * MOST_NAMES };

/* How a value is read, and so the type of the field that it goes to. */
enum form { FLAG, TEXT, REPEATED, LIST, SIZES, COUNT, SEED, BYTES, SECONDS, PERCENT };

struct option_row {
    const char *name;
    const char *value;
    enum form form;
    size_t field;
    const char *help; /* NULL hides it */
    const char *key;  /* what commands call it, where two rows share a name */
};

#define OPTION(field) offsetof(struct options, field)
#define CHOICE(field) offsetof(struct options, choices.field)

static const struct option_row rows[] = {
    {"impl", "A,B", LIST, CHOICE(implementations),
     "built-in implementations, or none; one named twice meets itself"},
    {"impl", "NAME", REPEATED, CHOICE(implementations),
     "default: your own if there is just one, else the recommended one", "one-impl"},
    {"variant", "V", TEXT, CHOICE(variant), "one variant (default: all)"},
    {"workload", "W,X", LIST, CHOICE(workloads), "workloads; `cranebench list` names them"},
    {"size", "N", SIZES, CHOICE(sizes), "1000, 1k, 2.5M or 1e6 (default: the judge's size)"},
    {"sizes", "N,M", SIZES, CHOICE(sizes), "such as 503,10k,1e6, or a sweep such as 1k..1M"},
    {"set", "KEY=VALUE", REPEATED, CHOICE(settings), "change a workload's setting"},
    {"input", "FILE", REPEATED, CHOICE(inputs), "a file of yours in place of the workloads"},
    {"cases", "N", COUNT, CHOICE(cases), "instances for each problem (default: 3000; 100 with --program)"},
    {"seed", "S", SEED, CHOICE(seed), "the same seed gives the same instances (default: 1)"},
    {"with", "'[NAME=]FILE... [FLAG]...'", REPEATED, CHOICE(with),
     "your C or C++: implementations, or a whole problem"},
    {"program", "NAME=COMMAND", REPEATED, CHOICE(programs),
     "your program in any language; it reads standard input or {input}, and may take {variant} or {part}"},
    {"input-as", "PATH", REPEATED, CHOICE(input_as), "a relative path at which programs expect their input"},
    {"allocator", "A,B", LIST, CHOICE(allocators), "jemalloc (the default), system or mimalloc"},
    {"baseline", "NAME", TEXT, CHOICE(baseline),
     "the entry, or the whole --with, that others are compared with"},
    {"max-slowdown", "PERCENT", PERCENT, CHOICE(max_slowdown),
     "exit 1 if an entry is surely slower by more than this"},
    {"profile", "P", TEXT, CHOICE(profile), "quick (20 s), default (3 min) or full (45 min)"},
    {"timeout", "SECONDS", SECONDS, CHOICE(timeout), "for one solve (default: 10)"},
    {"memory", "SIZE", BYTES, CHOICE(memory), "for one solve, such as 512M (default: half of the machine's)"},
    {"out", "DIR", TEXT, OPTION(out), "the folder to write to"},
    {"resume", NULL, FLAG, OPTION(resume), "run the rest of the run in --out, or else of results/latest"},
    {"png", NULL, FLAG, OPTION(png), "also draw each chart as a 1920 x 1080 slide"},
    {"json", NULL, FLAG, OPTION(json), "print JSON"},
    {"load", "LABEL=PATH", REPEATED, OPTION(loads), NULL},
    {"help", NULL, FLAG, OPTION(help), "print this"},
};

enum { ROW_COUNT = sizeof rows / sizeof *rows };

static bool add_name(struct names *names, const char *name, struct error *error)
{
    if (names->count == MOST_NAMES)
        return refuse(error, "more than %d names or arguments", MOST_NAMES);
    names->items[names->count++] = name;
    return true;
}

/* Options point into what this keeps, so it is never freed. */
static char *kept_copy(const char *text)
{
    static char *copies[MOST_WORDS];
    static size_t count;
    return count < MOST_WORDS ? copies[count++] = strdup(text) : NULL;
}

static bool take_items(const struct option_row *row, const char *option, const char *value, void *field,
                       struct error *error)
{
    char *rest = kept_copy(value);
    if (!rest)
        return refuse_memory(error);
    for (char *item; (item = strsep(&rest, ","));) {
        item += strspn(item, " ");
        if (!*item)
            return refuse(error, "%s: found '%.80s', expected %s", option, value, row->value);
        if (row->form == SIZES ? !parse_sizes(option, item, field, error) : !add_name(field, item, error))
            return false;
    }
    return true;
}

static bool take_value(const struct option_row *row, const char *value, struct options *options,
                       struct error *error)
{
    void *const field = (char *)options + row->field;
    char option[32];
    snprintf(option, sizeof option, "--%s", row->name);
    if (row->field != OPTION(out) && row->form != FLAG) {
        const char *const kept = kept_copy(option);
        if (!kept)
            return refuse_memory(error);
        if (!add_name(&options->arguments, kept, error) || !add_name(&options->arguments, value, error))
            return false;
    }
    switch (row->form) {
    case FLAG:
        return *(bool *)field = true;
    case TEXT:
        *(const char **)field = value;
        return true;
    case REPEATED:
        return add_name(field, value, error);
    case LIST:
    case SIZES:
        return take_items(row, option, value, field, error);
    case COUNT:
    case SEED:
        return parse_count(option, value, row->form == COUNT, field, error);
    case BYTES:
        return parse_bytes(option, value, field, error);
    case SECONDS:
        return parse_decimal(option, value, "s", field, error) &&
               (*(double *)field > 0 || refuse(error, "%s must be more than 0", option));
    case PERCENT:
        return parse_decimal(option, value, "%", field, error);
    }
    return false;
}

static bool takes(const struct command *command, const char *name)
{
    const size_t length = strlen(name);
    for (const char *at = command->options; *at; at += strspn(at, " ")) {
        const size_t word = strcspn(at, " ");
        if (word == length && memcmp(at, name, length) == 0)
            return true;
        at += word;
    }
    return same_text(name, "help");
}

static bool read_all(poptContext context, const struct command *command, struct options *options,
                     struct error *error)
{
    int found = 0;
    while ((found = poptGetNextOpt(context)) >= 0) {
        char *const typed = poptGetOptArg(context);
        const char *const value = kept_copy(or_empty(typed));
        free(typed);
        if (!value)
            return refuse_memory(error);
        if (found > 0 ? !take_value(&rows[found - 1], value, options, error)
                      : !add_name(&options->choices.operands, value, error) ||
                            !add_name(&options->arguments, value, error))
            return false;
    }
    if (found != -1)
        return refuse(error, "%.80s: %s; see `cranebench %s --help`", poptBadOption(context, 0),
                      poptStrerror(found), command->name);
    const size_t operands = options->choices.operands.count;
    return options->help || (operands >= command->least_operands && operands <= command->most_operands) ||
           refuse(error, "usage: cranebench %s %s; for example: %s", command->name, command->operands,
                  command->example);
}

static void print_help(poptContext context, const struct command *command)
{
    char usage[256];
    snprintf(usage, sizeof usage, "%s %s%s[OPTION]...\n\n%s.\n", command->name, command->operands,
             *command->operands ? " " : "", command->summary);
    poptSetOtherOptionHelp(context, usage);
    poptPrintHelp(context, stdout, 0);
    printf("\nExample:\n  %s\n", command->example);
}

bool options_read(const struct command *command, size_t count, const char *const *words,
                  struct options *options, struct error *error)
{
    struct poptOption table[ROW_COUNT + 1] = {0};
    for (size_t index = 0, taken = 0; index < ROW_COUNT; index++) {
        const struct option_row *const row = &rows[index];
        if (takes(command, row->key ? row->key : row->name))
            table[taken++] = (struct poptOption){.longName = row->name,
                                                 .shortName = row->field == OPTION(help) ? 'h' : '\0',
                                                 .argInfo = (row->value ? POPT_ARG_STRING : POPT_ARG_NONE) |
                                                            (row->help ? 0 : POPT_ARGFLAG_DOC_HIDDEN),
                                                 .val = (int)index + 1,
                                                 .descrip = row->help,
                                                 .argDescrip = row->value};
    }
    if (count > MOST_NAMES)
        return refuse(error, "more than %d arguments", MOST_NAMES);
    const char *line[MOST_NAMES + 2] = {"cranebench"};
    memcpy((void *)&line[1], (const void *)words, count * sizeof *words);
    options->choices.profile = "default";
    options->choices.seed = DEFAULT_SEED;
    options->choices.timeout = DEFAULT_TIMEOUT_SECONDS;
    options->choices.max_slowdown = NOT_MEASURED;

    poptContext context =
        poptGetContext(NULL, (int)count + 1, line, table, POPT_CONTEXT_ARG_OPTS | POPT_CONTEXT_NO_EXEC);
    if (!context)
        return refuse_memory(error);
    const bool done = read_all(context, command, options, error);
    if (done && options->help)
        print_help(context, command);
    poptFreeContext(context);
    return done;
}
