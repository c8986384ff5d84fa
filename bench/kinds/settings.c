#include "bench/kinds/settings.h"

#include "bench/base/parse_numbers.h"
#include "bench/base/values.h"
#include "bench/kinds/sweep.h"

#include <inttypes.h>
#include <stdlib.h>

/* NULL if the workload has no such key. */
static const struct setting *find_setting(const struct workload *workload, const char *key)
{
    for (size_t index = 0; index < MOST_SETTINGS && workload->settings[index].key; index++)
        if (same_text(workload->settings[index].key, key))
            return &workload->settings[index];
    return NULL;
}

bool add_setting(struct arena *arena, const char *typed, struct dimensions *settings, struct error *error)
{
    struct dimension dimension;
    struct names numbers = {0};
    if (!parse_dimension(arena, "--set", typed, &dimension, error))
        return false;
    for (size_t index = 0; index < dimension.value_count; index++) {
        uint64_t number = 0;
        if (!parse_count("--set", dimension.values[index], 0, &number, error))
            return false;
        names_add_once(arena, &numbers, format(arena, "%" PRIu64, number));
    }
    if (numbers.count > 1 && same_text(dimension.name, MACHINE_LABEL))
        return refuse(error,
                      "--set: the label '" MACHINE_LABEL "' is kept for processors; rename the setting");
    struct dimension *const earlier = (struct dimension *)find_dimension(*settings, dimension.name);
    *(earlier ? earlier : PUSH(arena, settings->items, settings->count)) =
        (struct dimension){dimension.name, numbers.count, numbers.items};
    return combination_count(*settings) <= MOST_VALUES ||
           refuse(error, "--set: there are more than %d combinations; use fewer values", MOST_VALUES);
}

struct dimensions settings_of(struct arena *arena, const struct workload *workload,
                              struct dimensions settings)
{
    struct dimensions own = {0};
    for (size_t index = 0; index < settings.count; index++)
        if (find_setting(workload, settings.items[index].name))
            *PUSH(arena, own.items, own.count) = settings.items[index];
    return own;
}

static bool check_values(const struct workload *workload, const struct dimension *dimension,
                         struct error *error)
{
    const struct setting *const setting = find_setting(workload, dimension->name);
    for (size_t index = 0; setting && index < dimension->value_count; index++) {
        const uint64_t value = strtoull(dimension->values[index], NULL, 10);
        if (value < setting->least || value > setting->most)
            return refuse(error, "--set %s=%" PRIu64 ": the limits for %s on %s are %" PRIu64 " and %" PRIu64,
                          dimension->name, value, dimension->name, workload->name, setting->least,
                          setting->most);
    }
    return true;
}

static const char *all_keys(struct arena *arena, const struct workload *const *workloads, size_t count)
{
    struct names keys = {0};
    for (const struct workload *const *each = workloads; each < workloads + count; each++)
        for (size_t index = 0; index < MOST_SETTINGS && (*each)->settings[index].key; index++)
            names_add(
                arena, &keys,
                format(arena, count > 1 ? "%s (%s)" : "%s", (*each)->settings[index].key, (*each)->name));
    return names_joined(arena, &keys);
}

bool check_settings(struct arena *arena, const struct workload *const *workloads, size_t count,
                    struct dimensions settings, struct error *error)
{
    for (size_t at = 0; at < settings.count; at++) {
        const struct dimension *const dimension = &settings.items[at];
        bool known = false;
        for (size_t index = 0; index < count; index++) {
            known |= find_setting(workloads[index], dimension->name) != NULL;
            if (!check_values(workloads[index], dimension, error))
                return false;
        }
        const char *const keys = all_keys(arena, workloads, count);
        if (!known)
            return refuse(error, "--set: no setting '%.80s'; %s%s", dimension->name,
                          *keys ? "choose from " : "there is nothing to set here", keys);
    }
    return true;
}

struct recipe make_recipe(const struct workload *workload, size_t size, struct labels settings)
{
    struct recipe recipe = workload_recipe(workload, size);
    for (size_t index = 0; index < settings.count; index++) {
        const struct setting *const setting = find_setting(workload, settings.items[index].name);
        if (setting)
            recipe.settings[setting - workload->settings] = strtoull(settings.items[index].value, NULL, 10);
    }
    return recipe;
}

const char *settings_in_force(struct arena *arena, const struct workload *workload,
                              struct dimensions settings)
{
    const struct recipe recipe = make_recipe(workload, 0, combination(arena, settings, 0));
    struct string text = string_new(arena);
    for (size_t index = 0; index < MOST_SETTINGS && workload->settings[index].key; index++) {
        const struct dimension *const dimension = find_dimension(settings, workload->settings[index].key);
        if (!dimension || dimension->value_count == 1)
            put_item(&text, ", ",
                     format(arena, "%s=%" PRIu64, workload->settings[index].key, recipe.settings[index]));
    }
    return text.text;
}
