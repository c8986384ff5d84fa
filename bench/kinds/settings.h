/* A workload's settings, as --set KEY=VALUES changes them. */
#pragma once

#include "bench/base/text.h"
#include "bench/model/labels.h"
#include "gen/workload.h"

/* Adds a --set KEY=VALUES, in place of an earlier one for that key. The values become plain numbers. */
bool add_setting(struct arena *arena, const char *typed, struct dimensions *settings, struct error *error);

/* Those of the settings that the workload has. */
struct dimensions settings_of(struct arena *arena, const struct workload *workload,
                              struct dimensions settings);

/* Refuses a setting that none of the workloads has, or a value that one of them does not take. */
bool check_settings(struct arena *arena, const struct workload *const *workloads, size_t count,
                    struct dimensions settings, struct error *error);

/* The workload's recipe with those of the settings that it has. They have been checked. */
struct recipe make_recipe(const struct workload *workload, size_t size, struct labels settings);

/* "reads=90, hits=50", without the settings that have several values. */
const char *settings_in_force(struct arena *arena, const struct workload *workload,
                              struct dimensions settings);
