#include "bench/kinds/settings.h"

#include "bench/base/parse_numbers.h"

#include <inttypes.h>

/* MOST_SETTINGS if the workload has no such key. */
static size_t setting_index(const struct workload *workload, const char *key_and_value)
{
    const size_t length = strcspn(key_and_value, "=");
    for (size_t index = 0; index < MOST_SETTINGS && key_and_value[length]; index++) {
        const char *const key = workload->settings[index].key;
        if (key && strlen(key) == length && memcmp(key, key_and_value, length) == 0)
            return index;
    }
    return MOST_SETTINGS;
}

bool make_recipe(const struct workload *workload, size_t size, const struct names *settings,
                 struct recipe *recipe, struct error *error)
{
    *recipe = workload_recipe(workload, size);
    for (size_t each = 0; each < settings->count; each++) {
        const char *const typed = settings->items[each];
        const size_t index = setting_index(workload, typed);
        if (index == MOST_SETTINGS)
            continue;
        const struct setting *const setting = &workload->settings[index];
        uint64_t *const value = &recipe->settings[index];
        if (!parse_count("--set", strchr(typed, '=') + 1, 0, value, error))
            return false;
        if (*value < setting->least || *value > setting->most)
            return refuse(error, "--set %.80s: the limits for %s on %s are %" PRIu64 " and %" PRIu64, typed,
                          setting->key, workload->name, setting->least, setting->most);
    }
    return true;
}

bool check_settings(struct arena *arena, const struct workload *const *workloads, size_t count,
                    const struct names *settings, struct error *error)
{
    struct names keys = {0};
    for (size_t index = 0; index < count; index++) {
        const struct workload *const workload = workloads[index];
        if (!make_recipe(workload, 0, settings, &(struct recipe){0}, error))
            return false;
        for (size_t each = 0; each < MOST_SETTINGS && workload->settings[each].key; each++)
            names_add(
                arena, &keys,
                format(arena, count > 1 ? "%s (%s)" : "%s", workload->settings[each].key, workload->name));
    }
    for (size_t each = 0; each < settings->count; each++) {
        bool known = false;
        for (size_t index = 0; index < count; index++)
            known |= setting_index(workloads[index], settings->items[each]) < MOST_SETTINGS;
        if (!known)
            return refuse(error, "--set: found '%.80s', expected KEY=VALUE; %s%s", settings->items[each],
                          keys.count > 0 ? "choose from " : "there is nothing to set here",
                          names_joined(arena, &keys));
    }
    return true;
}

const char *settings_in_force(struct arena *arena, const struct workload *workload,
                              const struct names *settings)
{
    struct recipe recipe;
    struct string text = string_new(arena);
    make_recipe(workload, 0, settings, &recipe, &(struct error){0});
    for (size_t index = 0; index < MOST_SETTINGS && workload->settings[index].key; index++)
        put_item(&text, ", ",
                 format(arena, "%s=%" PRIu64, workload->settings[index].key, recipe.settings[index]));
    return text.text;
}
