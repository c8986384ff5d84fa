/* Every option, described once. A command names those that it takes. */
#include "bench/cli/options.h"

#include "bench/base/parse_numbers.h"
#include "bench/kinds/settings.h"
#include "bench/model/metrics.h"
#include "bench/plan/shard.h"

#include <getopt.h>
#include <stddef.h>

enum { DEFAULT_SEED = 1 };

/* How a value is read, and so the type of the field that it goes to. */
enum form {
    FLAG,
    TEXT,
    REPEATED,
    LIST,
    SIZES,
    COUNT,
    NUMBER,
    BYTES,
    SECONDS,
    DECIMAL,
    TIME_LIMIT,
    LIMITS,
    SHARD,
    SETTING
};

struct option_row {
    const char *name;
    const char *value;
    enum form form;
    size_t field;
    const char *help; /* NULL hides it */
    const char *key;  /* what commands call it, where two rows share a name */
    char letter;      /* its short form, or NUL */
};

#define OPTION(field) offsetof(struct options, field)
#define CHOICE(field) offsetof(struct options, choices.field)

static const struct option_row rows[] = {
    {"impl", "A,B", LIST, CHOICE(implementations),
     "built-ins, or none; your own entries too, if it names one of them; one named twice meets itself"},
    {"impl", "NAME", REPEATED, CHOICE(implementations),
     "default: your own if there is just one, else the recommended one", "one-impl"},
    {"impl", "NAME", REPEATED, CHOICE(implementations), "default: your own, if there is just one",
     "looped-impl"},
    {"variant", "V", TEXT, CHOICE(variant), "default: the first", "looped-variant"},
    {"variant", "V", TEXT, CHOICE(variant), "one variant (default: all)"},
    {"workload", "W,X", LIST, CHOICE(workloads), "workloads; `cranebench list` names them"},
    {"size", "N", SIZES, CHOICE(sizes), "1000, 1k, 2.5M or 1e6 (default: the judge's size)"},
    {"sizes", "N,M", SIZES, CHOICE(sizes), "such as 503,10k,1e6, or a sweep such as 1k..1M"},
    {"set", "KEY=VALUES", SETTING, CHOICE(settings),
     "change a workload's setting; several values make a race each"},
    {"vary", "NAME=VALUES", REPEATED, CHOICE(varied),
     "try each value in place of {NAME}: a list, or a range such as 1..9, 0..100:10 or 1k..1M:x2"},
    {"against", "REV", TEXT, CHOICE(against),
     "race your working tree against this git revision; main... is the merge base"},
    {"revisions", "A,B", LIST, CHOICE(revisions),
     "race these git revisions, the tags that match a pattern such as 'v1.*', or a dozen from a range A..B"},
    {"build", "COMMAND", TEXT, CHOICE(build), "builds each revision, in a folder of its own"},
    {"input", "FILE", REPEATED, CHOICE(inputs),
     "files of yours, or a folder of them, in place of the workloads"},
    {"cases", "N", COUNT, CHOICE(cases),
     "inputs for each problem (default: 3000; for a program, ten seconds' worth)"},
    {"solves", "N", COUNT, CHOICE(cases), "default: three seconds' worth"},
    {"seed", "S", NUMBER, CHOICE(seed), "the same seed gives the same inputs (default: 1)"},
    {"index", "I", NUMBER, OPTION(index), "which of the seed's inputs (default: 0)"},
    {"with", "'[NAME=]FILE... [FLAG]...'", REPEATED, CHOICE(with),
     "your C or C++: functions, implementations or a whole problem; --cc=COMPILER among the flags chooses "
     "its compiler"},
    {"program", "[NAME=]COMMAND", REPEATED, CHOICE(programs),
     "your program in any language; it reads standard input or {input}, and may take {variant} or {part}"},
    {"command-name", "NAME", REPEATED, CHOICE(command_names), "names the commands, in order", .letter = 'n'},
    {"setup", "COMMAND", REPEATED, CHOICE(hooks[HOOK_SETUP]),
     "runs before a command's runs; give it once, or once for each command", .letter = 's'},
    {"prepare", "COMMAND", REPEATED, CHOICE(hooks[HOOK_PREPARE]),
     "runs before every run, off the clock; likewise", .letter = 'p'},
    {"cleanup", "COMMAND", REPEATED, CHOICE(hooks[HOOK_CLEANUP]), "runs after a command's runs; likewise",
     .letter = 'c'},
    {"warmup", "N", NUMBER, CHOICE(warm_ups), "extra untimed runs, at first and after each --setup",
     .letter = 'w'},
    {"runs", "N", COUNT, CHOICE(runs), "timed runs of each command (default: until the answer is clear)",
     .letter = 'r'},
    {"ignore-failure", NULL, FLAG, CHOICE(ignores_failure), "time a command whatever its exit status",
     .letter = 'i'},
    {"tests", "DIR", REPEATED, CHOICE(tests),
     "a judge's tests for your programs: NAME.in with .out or .ans, or 01 with 01.a"},
    {"generator", "COMMAND", TEXT, CHOICE(generator),
     "prints an input for your programs; it may take {size} and {seed}"},
    {"reference", "COMMAND", TEXT, CHOICE(reference),
     "prints the right answer (default: the stored one, or else programs must agree)"},
    {"checker", "COMMAND", TEXT, CHOICE(checker),
     "judges answers, where comparing them word by word will not do"},
    {"checker-protocol", "P", TEXT, CHOICE(checker_protocol), "testlib (the default) or kattis"},
    {"gbench", "[NAME=]COMMAND", REPEATED, CHOICE(programs), "a Google Benchmark program"},
    {"filter", "REGEX", TEXT, CHOICE(filter), "only the benchmarks whose names match"},
    {"input-as", "PATH", REPEATED, CHOICE(input_as), "a relative path at which programs expect their input"},
    {"output-as", "PATH", REPEATED, CHOICE(output_as),
     "a relative path to which programs write their answer"},
    {"tolerance", "E", DECIMAL, CHOICE(tolerance),
     "the absolute or relative error allowed in floating-point answers"},
    {"unchecked", NULL, FLAG, CHOICE(unchecked),
     "time entries whose answers rightly differ; they are `unconfirmed`"},
    {"allocator", "A,B", LIST, CHOICE(allocators), "jemalloc (the default), system or mimalloc"},
    {"allocator", "A", LIST, CHOICE(allocators), "jemalloc (the default), system or mimalloc",
     "one-allocator"},
    {"cores", "N", COUNT, CHOICE(cores), "for each entry (default: 1)"},
    {"cores", "N", COUNT, CHOICE(cores), "for each command (default: all)", "prompt-cores"},
    {"baseline", "NAME", TEXT, CHOICE(baseline),
     "what others are compared with: one name, a whole --with, or a value such as level=6"},
    {"max-slowdown", "PERCENT", TIME_LIMIT, CHOICE(gate),
     "a gate: exit 1 if anything is surely slower by more than this, and 2 if it cannot tell"},
    {"max-slowdown", "PERCENT", TIME_LIMIT, CHOICE(gate), "the least change in time that counts (default: 3)",
     "bisect-slowdown"},
    {"max-increase", "COLUMN=PERCENT", LIMITS, CHOICE(gate),
     "the same for another cost in summary.csv, such as peak_bytes=10"},
    {"allow-unsure", NULL, FLAG, CHOICE(gate.allows_unsure),
     "let a gate that could not tell, because of noise, exit 0"},
    {"profile", "P", TEXT, CHOICE(profile), "quick (20 s), default (3 min) or full (45 min)"},
    {"timeout", "SECONDS", SECONDS, CHOICE(timeout),
     "for one solve, or any other call of your code (default: 10; 60 in a full run)"},
    {"timeout", "SECONDS", SECONDS, CHOICE(timeout), "for one call of the code in --with (default: none)",
     "own-timeout"},
    {"timeout", "SECONDS", SECONDS, CHOICE(timeout), "for one run (default: none)", "prompt-timeout"},
    {"memory", "SIZE", BYTES, CHOICE(memory), "for one solve, such as 512M (default: half of the machine's)"},
    {"out", "DIR", TEXT, OPTION(out), "the folder to write to"},
    {"out", "DIR", TEXT, OPTION(out), "keep the results and a report in this folder", "prompt-out"},
    {"export-markdown", "FILE", TEXT, OPTION(export_markdown),
     "also write the answer and its table as Markdown; - is standard output"},
    {"counts", NULL, FLAG, CHOICE(simulates),
     "also simulate instructions, mispredicted branches and cache misses, with Valgrind"},
    {"resume", NULL, FLAG, OPTION(resume), "run the rest of the run in --out, or else of results/latest"},
    {"replace", NULL, FLAG, OPTION(replace), "take the place of the run in --out, if there is one"},
    {"shard", "I/N", SHARD, OPTION(shard), "run only part I of N; `cranebench merge` joins the parts"},
    {"png", NULL, FLAG, OPTION(png), "also draw each chart as a 1920 x 1080 slide"},
    {"json", NULL, FLAG, OPTION(json), "print JSON"},
    {"load", "LIBRARY", REPEATED, OPTION(loads), NULL},
    {"help", NULL, FLAG, OPTION(help), "print this", .letter = 'h'},
};

enum { ROW_COUNT = sizeof rows / sizeof *rows, OPERAND = 1, FIRST_ROW = 256 };

static bool take_limit(struct arena *arena, const char *option, enum metric metric, const char *percent,
                       struct gate *gate, struct error *error)
{
    return parse_decimal(option, percent, "%", &gate_limit(arena, gate, metric, 0)->percent, error);
}

static bool take_named_limit(struct arena *arena, const char *option, const char *item, struct gate *gate,
                             struct error *error)
{
    const size_t length = strcspn(item, "=");
    const enum metric metric = find_metric(format(arena, "%.*s", (int)length, item));
    if (metric < METRICS && item[length])
        return take_limit(arena, option, metric, item + length + 1, gate, error);
    error_set(error, ERROR_INVALID, 0, "%s: found '%.80s', expected COLUMN=PERCENT; choose from", option,
              item);
    for (size_t index = 0; index < METRICS; index++)
        offer_choice(error, index, metric_rows[index].key);
    return false;
}

static bool take_items(struct arena *arena, const struct option_row *row, const char *option,
                       const char *value, void *field, struct error *error)
{
    char *rest = (char *)format(arena, "%s", value);
    for (char *item; (item = strsep(&rest, ","));) {
        item += strspn(item, " ");
        if (!*item)
            return refuse(error, "%s: found '%.80s', expected %s", option, value, row->value);
        if (row->form == LIST)
            names_add(arena, field, item);
        else if (!(row->form == LIMITS ? take_named_limit(arena, option, item, field, error)
                                       : parse_sizes(option, item, field, error)))
            return false;
    }
    return true;
}

static bool take_value(struct arena *arena, const struct option_row *row, const char *value,
                       struct options *options, struct error *error)
{
    void *const field = (char *)options + row->field;
    const char *const option = format(arena, "--%s", row->name);
    switch (row->form) {
    case FLAG:
        return *(bool *)field = true;
    case TEXT:
        *(const char **)field = value;
        return true;
    case SETTING:
        return add_setting(arena, value, field, error);
    case SHARD:
        return parse_shard(arena, option, value, field, error);
    case REPEATED:
        names_add(arena, field, value);
        return true;
    case LIST:
    case SIZES:
        return take_items(arena, row, option, value, field, error);
    case COUNT:
    case NUMBER:
        return parse_count(option, value, row->form == COUNT, field, error);
    case BYTES:
        return parse_bytes(option, value, field, error);
    case SECONDS:
        return parse_decimal(option, value, "s", field, error) &&
               (*(double *)field > 0 || refuse(error, "%s must be more than 0", option));
    case DECIMAL:
        return parse_decimal(option, value, "", field, error);
    case TIME_LIMIT:
        return take_limit(arena, option, METRIC_TIME, value, field, error);
    case LIMITS:
        return take_items(arena, row, option, value, field, error);
    }
    return false;
}

static bool lists(const char *words, const char *name)
{
    const size_t length = strlen(name);
    for (const char *at = words; (at = strstr(at, name)); at++)
        if ((at == words || at[-1] == ' ') && (!at[length] || at[length] == ' '))
            return true;
    return false;
}

static bool takes(const struct command *command, const struct option_row *row)
{
    return row->field == OPTION(help) || lists(command->options, row->key ? row->key : row->name);
}

bool options_have(const struct options *options, const char *names)
{
    for (size_t index = 0; index < options->typed_count; index++)
        if (options->typed[index].option && lists(names, options->typed[index].option))
            return true;
    return false;
}

struct names options_without(struct arena *arena, const struct options *options, const char *names)
{
    struct names words = {0};
    for (const struct typed *each = options->typed; each < options->typed + options->typed_count; each++) {
        if (lists(names, each->option ? each->option : "operand"))
            continue;
        if (each->option)
            names_add(arena, &words, format(arena, "--%s", each->option));
        if (each->value)
            names_add(arena, &words,
                      !each->option && *each->value == '-' && each->value[1]
                          ? format(arena, "./%s", each->value)
                          : each->value);
    }
    return words;
}

void options_describe(struct arena *arena, const struct command *command,
                      void (*visit)(const char *usage, const char *help))
{
    for (const struct option_row *row = rows; row < rows + ROW_COUNT; row++)
        if (row->help && takes(command, row))
            visit(format(arena, "%s--%s%s%s", row->letter ? format(arena, "-%c, ", row->letter) : "",
                         row->name, row->value ? " " : "", or_empty(row->value)),
                  row->help);
}

static void print_option(const char *usage, const char *help)
{
    enum { INDENT = 28, COLUMNS = 100 };
    int column = printf("  %s", usage);
    for (const char *word = help; *word; word += strspn(word, " ")) {
        const int length = (int)strcspn(word, " ");
        if ((word == help && column >= INDENT) || column + length >= COLUMNS)
            column = printf("\n") - 1;
        column += printf("%*s%.*s", column < INDENT ? INDENT + 1 - column : 1, "", length, word);
        word += length;
    }
    putchar('\n');
}

static void add_operand(struct arena *arena, struct options *options, const char *operand)
{
    *PUSH(arena, options->typed, options->typed_count) = (struct typed){NULL, operand};
    names_add(arena, &options->choices.operands, operand);
}

static bool read_all(struct arena *arena, const struct command *command, int count, char *const *line,
                     struct options *options, struct error *error)
{
    struct option table[ROW_COUNT + 1] = {0};
    /* The leading dash keeps operands in their places, whatever POSIXLY_CORRECT says. */
    struct string letters = string_new(arena);
    put(&letters, "-:");
    for (size_t index = 0, taken = 0; index < ROW_COUNT; index++) {
        const struct option_row *const row = &rows[index];
        if (!takes(command, row))
            continue;
        table[taken++] = (struct option){row->name, row->value ? required_argument : no_argument, NULL,
                                         FIRST_ROW + (int)index};
        if (row->letter)
            put_format(&letters, row->value ? "%c:" : "%c", row->letter);
    }
    optind = 0;
    for (int found; (found = getopt_long(count, line, letters.text, table, NULL)) != -1;) {
        if (found == '?' || found == ':')
            return refuse(error, "%.80s: %s; see `cranebench %s --help`",
                          optopt > 0 && optopt < FIRST_ROW ? format(arena, "-%c", optopt) : line[optind - 1],
                          found == ':'          ? "it needs a value"
                          : optopt >= FIRST_ROW ? "it takes no value"
                                                : "unknown option",
                          command->name);
        if (found == OPERAND) {
            add_operand(arena, options, optarg);
            continue;
        }
        const struct option_row *row = found < FIRST_ROW ? rows : &rows[found - FIRST_ROW];
        while (found < FIRST_ROW && row->letter != found)
            row++;
        *PUSH(arena, options->typed, options->typed_count) =
            (struct typed){row->name, row->value ? optarg : NULL};
        if (!take_value(arena, row, optarg, options, error))
            return false;
    }
    for (; optind < count; optind++)
        add_operand(arena, options, line[optind]);
    return true;
}

bool options_read(struct arena *arena, const struct command *command, size_t count, const char *const *words,
                  struct options *options, struct error *error)
{
    const char **const line = NEW(arena, const char *, count + 2);
    line[0] = "cranebench";
    for (size_t index = 0; index < count; index++)
        line[index + 1] = words[index];
    options->choices =
        (struct choices){.profile = "default", .tolerance = NOT_MEASURED, .seed = DEFAULT_SEED, .cores = 1};
    if (!read_all(arena, command, (int)count + 1, (char *const *)line, options, error))
        return false;
    const struct profile *const profile = find_profile(options->choices.profile, error);
    if (!profile)
        return false;
    if (options->choices.timeout == 0 && lists(command->options, "timeout"))
        options->choices.timeout = profile->timeout;
    if (options->help) {
        printf("Usage: cranebench %s %s%s[OPTION]...\n\n%s.\n\n", command->name, command->operands,
               *command->operands ? " " : "", command->summary);
        options_describe(arena, command, print_option);
        printf("\nExample:\n  %s\n", command->example);
    }
    const size_t operands = options->choices.operands.count;
    return options->help || (operands >= command->least_operands && operands <= command->most_operands) ||
           refuse(error, "usage: cranebench %s %s; for example: %s", command->name, command->operands,
                  command->example);
}
