#include "bench/kinds/sweep.h"

#include "bench/base/scan.h"
#include "bench/base/values.h"
#include "bench/kinds/commands/hooks.h"
#include "bench/kinds/placeholders.h"

bool parse_dimension(struct arena *arena, const char *option, const char *typed, struct dimension *dimension,
                     struct error *error)
{
    const char *const equals = strchr(typed, '=');
    struct names values = {0};
    *dimension = (struct dimension){text_before(arena, typed, "=")};
    if (!equals || !equals[1] || !matches("[[:alpha:]_]*([[:alnum:]_-])", dimension->name))
        return refuse(error, "%s: found '%.80s', expected NAME=VALUES, such as level=1..9 or load=50,75,90",
                      option, typed);
    if (!parse_values(arena, format(arena, "%s %s", option, dimension->name), equals + 1, &values, error))
        return false;
    dimension->value_count = values.count;
    dimension->values = values.items;
    return true;
}

size_t combination_count(struct dimensions dimensions)
{
    size_t count = 1;
    for (size_t index = 0; index < dimensions.count; index++)
        count = smaller(count * dimensions.items[index].value_count, MOST_VALUES + 1);
    return count;
}

struct labels combination(struct arena *arena, struct dimensions dimensions, size_t index)
{
    const struct labels labels = {dimensions.count, NEW(arena, struct label, dimensions.count)};
    for (size_t place = dimensions.count; place-- > 0; index /= dimensions.items[place].value_count)
        labels.items[place] =
            (struct label){dimensions.items[place].name,
                           dimensions.items[place].values[index % dimensions.items[place].value_count]};
    return labels;
}

/* `filled` is the family's name with its values in place. */
static const char *with_other_labels(struct arena *arena, const char *filled, const char *family,
                                     struct labels labels)
{
    struct string name = string_new(arena);
    put(&name, filled);
    for (const struct label *label = labels.items; label < labels.items + labels.count; label++)
        if (!has_placeholder(family, label->name))
            put_format(&name, " %s=%s", label->name, label->value);
    return name.text;
}

const char *labelled_name(struct arena *arena, const char *family, struct labels labels)
{
    return with_other_labels(arena, fill_text(arena, family, labels), family, labels);
}

/* Whether the name's values would change what it builds or runs. */
static bool varies_by(const struct choices *choices, const struct candidate *typed, const char *name)
{
    bool found = has_placeholder(typed->as_typed, name) || has_placeholder(or_empty(choices->build), name);
    for (enum hook hook = 0; hook < HOOKS; hook++)
        found |= has_placeholder(or_empty(typed->hooks[hook]), name);
    return found;
}

struct expansion {
    struct arena *arena;
    struct choices *choices;
    size_t common; /* how many of the first dimensions apply to all */
    struct names used;
};

static bool expand(struct expansion *expansion, const struct candidate *typed,
                   struct candidate_list *candidates, struct error *error)
{
    struct arena *const arena = expansion->arena;
    const struct dimensions all = expansion->choices->dimensions;
    struct dimensions own = {0};
    for (size_t index = 0; index < all.count; index++)
        if (index < expansion->common || varies_by(expansion->choices, typed, all.items[index].name)) {
            *PUSH(arena, own.items, own.count) = all.items[index];
            names_add(arena, &expansion->used, all.items[index].name);
        }
    const size_t count = combination_count(own);
    if (candidates->count + count > MOST_VALUES)
        return refuse(error, "--vary: there are more than %d combinations; use fewer values", MOST_VALUES);
    for (size_t index = 0; index < count; index++) {
        struct candidate *const candidate = PUSH(arena, candidates->items, candidates->count);
        *candidate = *typed;
        candidate->labels = combination(arena, own, index);
        candidate->command = fill_command(arena, or_empty(typed->command), candidate->labels);
        /* A command that is its own name is shown as it runs, with any quotes that its values need. */
        candidate->name = typed->command && typed->family == typed->command
                              ? with_other_labels(arena, candidate->command, typed->family, candidate->labels)
                              : labelled_name(arena, or_empty(typed->family), candidate->labels);
        for (enum hook hook = 0; hook < HOOKS; hook++)
            candidate->hooks[hook] = fill_command(arena, or_empty(typed->hooks[hook]), candidate->labels);
    }
    return true;
}

/* A command is its own name, unless it is given one. In `solve --part=1`, no name comes before the sign. */
static bool read_program(struct arena *arena, const struct choices *choices, size_t place,
                         struct candidate *program, struct error *error)
{
    const char *const typed = choices->programs.items[place];
    const char *const start = text_before(arena, typed, "=");
    const bool named = !choices->at_prompt && strchr(typed, '=') && !strstr(start, " -") &&
                       !strpbrk(start, "'\"") && place >= choices->command_names.count;
    size_t times = 1;
    *program = (struct candidate){typed, .family = named ? start : typed,
                                  .command = named ? typed + strlen(start) + 1 : typed};
    for (size_t earlier = 0; !named && earlier < place; earlier++)
        times += same_text(choices->programs.items[earlier], typed);
    if (place < choices->command_names.count)
        program->family = choices->command_names.items[place];
    else if (times > 1)
        program->family = format(arena, "%s#%zu", typed, times);
    for (enum hook hook = 0; hook < HOOKS; hook++) {
        const struct names *const given = &choices->hooks[hook];
        if (given->count > 1 && given->count != choices->programs.count)
            return refuse(error, "--%s is given %zu times; give it once, or once for each command",
                          hook_name(hook), given->count);
        program->hooks[hook] = given->count > 0 ? given->items[place % given->count] : "";
    }
    return (*program->family && program->command[strspn(program->command, " ")]) ||
           refuse(error, "found '%.80s', expected a command%s", typed,
                  choices->at_prompt ? "" : " or NAME=COMMAND, such as 'new=./main'");
}

static bool add_dimension(struct arena *arena, struct choices *choices, const char *typed,
                          struct error *error)
{
    struct dimension dimension;
    if (!parse_dimension(arena, "--vary", typed, &dimension, error))
        return false;
    if (find_dimension(choices->dimensions, dimension.name))
        return refuse(error, "--vary names %s twice; give all of its values in one list", dimension.name);
    if (matches("@(input|variant|part|size|seed)", dimension.name))
        return refuse(error, "--vary: {%s} is one of cranebench's own placeholders; choose another name",
                      dimension.name);
    const char *const shared[] = {choices->generator, choices->reference, choices->checker};
    for (size_t index = 0; index < sizeof shared / sizeof *shared; index++)
        if (has_placeholder(or_empty(shared[index]), dimension.name))
            return refuse(error,
                          "--vary %s: all values share their inputs and their judge, so {%s} cannot be in "
                          "--generator, --reference or --checker",
                          dimension.name, dimension.name);
    *PUSH(arena, choices->dimensions.items, choices->dimensions.count) = dimension;
    return true;
}

bool make_candidates(struct arena *arena, struct choices *choices, struct error *error)
{
    struct expansion expansion = {arena, choices, choices->dimensions.count};
    struct candidate typed;
    if (choices->with_candidates.count + choices->program_candidates.count > 0)
        return true;
    if (choices->command_names.count > choices->programs.count)
        return refuse(error, "--command-name is given more often than there are commands");
    for (size_t index = 0; index < choices->varied.count; index++)
        if (!add_dimension(arena, choices, choices->varied.items[index], error))
            return false;
    for (size_t index = 0; index < choices->with.count; index++)
        if (!expand(&expansion, &(struct candidate){choices->with.items[index]}, &choices->with_candidates,
                    error))
            return false;
    for (size_t index = 0; index < choices->programs.count; index++)
        if (!read_program(arena, choices, index, &typed, error) ||
            !expand(&expansion, &typed, &choices->program_candidates, error))
            return false;
    for (size_t index = expansion.common; index < choices->dimensions.count; index++) {
        const char *const name = choices->dimensions.items[index].name;
        if (!names_hold(&expansion.used, name))
            return refuse(error, "--vary %s: no command, hook, --with or --build holds {%s}", name, name);
    }
    return true;
}
