#include "bench/cli/options.h"

#include "bench/base/shell.h"
#include "bench/kinds/settings.h"
#include "bench/plan/shard.h"

#include <getopt.h>

/* What getopt_long returns for an operand, and for the long form of the first row. */
enum { FOUND_OPERAND = 1, FOUND_FIRST_ROW = 256 };

bool list_holds(const char *list, const char *name)
{
    const size_t length = strlen(name);
    for (const char *at = list; length > 0 && (at = strstr(at, name)); at++)
        if ((at == list || at[-1] == ' ') && (!at[length] || at[length] == ' '))
            return true;
    return false;
}

const struct option_row *find_option(const struct command *command, const char *name)
{
    if (list_holds(command->options, name) || same_text(name, "help"))
        for (const struct option_row *row = option_rows; row->name; row++)
            if (same_text(row->name, name) && (!row->only || list_holds(row->only, command->name)))
                return row;
    return NULL;
}

bool options_have(const struct options *options, const char *list)
{
    for (size_t index = 0; index < options->typed_count; index++)
        if (list_holds(list, options->typed[index].option))
            return true;
    return false;
}

void add_typed(struct arena *arena, const struct options *options, const struct command *command,
               const char *left_out, struct names *words)
{
    for (const struct typed *each = options->typed; each < options->typed + options->typed_count; each++) {
        if (list_holds(left_out, each->option))
            continue;
        if (same_text(each->option, OPERAND)) {
            const bool looks_like_option = *each->value == '-' && each->value[1];
            names_add(arena, words, format(arena, "%s%s", looks_like_option ? "./" : "", each->value));
        } else if (find_option(command, each->option)) {
            names_add(arena, words, format(arena, "--%s", each->option));
            if (each->value)
                names_add(arena, words, each->value);
        }
    }
}

const char *shell_line(struct arena *arena, struct names words)
{
    struct string line = string_new(arena);
    for (size_t index = 0; index < words.count; index++)
        put_word(&line, words.items[index]);
    return line.text;
}

static bool take_named_limit(struct arena *arena, const char *option, const char *item, struct gate *gate,
                             struct error *error)
{
    const size_t length = strcspn(item, "=");
    const enum metric metric = find_metric(format(arena, "%.*s", (int)length, item));
    if (metric < METRICS && item[length])
        return parse_decimal(option, item + length + 1, "%", &gate_limit(arena, gate, metric, 0)->percent,
                             error);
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
    *PUSH(arena, options->typed, options->typed_count) = (struct typed){row->name, row->value ? value : NULL};
    switch (row->form) {
    case FLAG:
        *(bool *)field = true;
        break;
    case TEXT:
        *(const char **)field = value;
        break;
    case REPEATED:
        names_add(arena, field, value);
        break;
    case LIST:
    case SIZES:
    case LIMITS:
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
        return parse_decimal(option, value, "%", &gate_limit(arena, field, METRIC_TIME, 0)->percent, error);
    case SHARD:
        return parse_shard(arena, option, value, field, error);
    case SETTING:
        return add_setting(arena, value, field, error);
    }
    return true;
}

/* Without this, getopt_long would take `time --set` for the start of --setup. --size may stand for --sizes.
 */
static bool check_taken(struct arena *arena, const struct command *command, const char *word,
                        struct error *error)
{
    if (!starts_with(word, "--"))
        return true;
    const char *const name = format(arena, "%.*s", (int)strcspn(word + 2, "="), word + 2);
    if (find_option(command, name) || find_option(command, format(arena, "%ss", name)))
        return true;
    struct names takers = {0};
    for (const struct command *const *other = commands; *other; other++)
        if (find_option(*other, name))
            names_add(arena, &takers, (*other)->name);
    return takers.count == 0 || refuse(error, "%s does not take --%s, which is for %s", command->name, name,
                                       names_joined(arena, &takers));
}

/* What is wrong with an option, for which getopt_long returned `found`. */
static const char *complaint(const struct command *command, const struct options *options, int found,
                             const char *word)
{
    if (found == ':')
        return "it needs a value";
    if (optopt >= FOUND_FIRST_ROW)
        return "it takes no value";
    if (optopt > 0 && options_have(options, "with"))
        return "unknown option; put the files and flags of one --with in quotes";
    if (list_holds("-L -P --parameter-list --parameter-scan", word) && find_option(command, "vary"))
        return "unknown option; to try several values, use --vary NAME=VALUES";
    return "unknown option";
}

static bool read_words(struct arena *arena, const struct command *command, struct names words,
                       struct options *options, struct error *error)
{
    static const struct option_row operand = {OPERAND, "", REPEATED,
                                              offsetof(struct options, choices.operands)};
    struct option *long_forms = NULL;
    size_t long_count = 0;
    struct string letters = string_new(arena);
    /* The leading dash keeps operands in their places, whatever POSIXLY_CORRECT says. */
    put(&letters, "-:");
    for (const struct option_row *row = option_rows; row->name; row++) {
        if (find_option(command, row->name) != row)
            continue;
        *PUSH(arena, long_forms, long_count) =
            (struct option){row->name, row->value ? required_argument : no_argument, NULL,
                            FOUND_FIRST_ROW + (int)(row - option_rows)};
        if (row->letter)
            put_format(&letters, row->value ? "%c:" : "%c", row->letter);
    }
    *PUSH(arena, long_forms, long_count) = (struct option){0};

    /* getopt_long passes over the first word. */
    const int count = (int)words.count + 1;
    char **const line = NEW(arena, char *, words.count + 2);
    for (int index = 0; index < count; index++)
        line[index] = (char *)(index == 0 ? command->name : words.items[index - 1]);
    for (optind = 0;;) {
        const char *const word = or_empty(line[optind > 0 ? optind : 1]);
        const int found = getopt_long(count, line, letters.text, long_forms, NULL);
        if (found == -1)
            break;
        if (!check_taken(arena, command, word, error))
            return false;
        if (found == '?' || found == ':')
            return refuse(error, "%.80s: %s; see `cranebench %s --help`", word,
                          complaint(command, options, found, word), command->name);
        const struct option_row *row = option_rows;
        while (found != FOUND_OPERAND && found != row->letter && found != FOUND_FIRST_ROW + row - option_rows)
            row++;
        if (!take_value(arena, found == FOUND_OPERAND ? &operand : row, optarg, options, error))
            return false;
    }
    while (optind < count)
        take_value(arena, &operand, line[optind++], options, error);
    return true;
}

static bool check_combinations(const struct command *command, const struct options *options,
                               struct error *error)
{
    const struct typed *const end = options->typed + options->typed_count;
    for (const struct typed *each = options->typed; each < end; each++) {
        const struct option_row *const row = find_option(command, each->option);
        if (row && row->needs && !options_have(options, row->needs))
            return refuse(error, "--%s needs --%s", row->name, row->needs);
        for (const struct typed *other = options->typed; row && row->excludes && other < end; other++)
            if (list_holds(row->excludes, other->option))
                return refuse(error, "--%s does not go with --%s", row->name, other->option);
    }
    return true;
}

bool options_read(struct arena *arena, const struct command *command, struct names words,
                  struct options *options, struct error *error)
{
    struct choices *const choices = &options->choices;
    *choices = (struct choices){.profile = "default", .tolerance = NOT_MEASURED, .seed = 1, .cores = 1};
    options->typed_count = 0;
    options->typed = NULL;
    if (!read_words(arena, command, words, options, error))
        return false;
    if (options->help)
        return true;
    const struct profile *const profile = find_profile(choices->profile, error);
    const struct option_row *const timeout = find_option(command, "timeout");
    if (!profile || !check_combinations(command, options, error))
        return false;
    /* A command that has a --timeout row of its own has no limit by default. */
    if (choices->timeout == 0 && timeout && !timeout->only)
        choices->timeout = profile->timeout;
    return (choices->operands.count >= command->least_operands &&
            choices->operands.count <= command->most_operands) ||
           refuse(error, "usage: cranebench %s %s; for example: %s", command->name, command->operands,
                  command->example);
}
