/* A workload's settings, as --set KEY=VALUE changes them. */
#pragma once

#include "bench/base/text.h"
#include "gen/workload.h"

/* The workload's recipe with those of the settings that it has. Refuses a value out of range. */
bool make_recipe(const struct workload *workload, size_t size, const struct names *settings,
                 struct recipe *recipe, struct error *error);

/* Refuses a setting that none of the workloads has, or whose value one of them does not take. */
bool check_settings(struct arena *arena, const struct workload *const *workloads, size_t count,
                    const struct names *settings, struct error *error);

/* "reads=90, hits=50" */
const char *settings_in_force(struct arena *arena, const struct workload *workload,
                              const struct names *settings);
