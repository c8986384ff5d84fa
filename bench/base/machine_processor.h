/* The processor's cores: their kinds, their names, and which are threads of one another. */
#pragma once

#include "bench/base/machine_files.h"

#include <sched.h>

#define CORES_FOLDER "/sys/devices/system/cpu"

/* Reads a list such as "0-3,8". */
cpu_set_t parse_cores(const char *list);
cpu_set_t online_cores(void);

struct core_kind {
    cpu_set_t cores;
    size_t first;
    const char *name; /* "performance" or "efficiency"; empty if the processor has only one kind */
};

/* The allowed cores of the fastest kind among them. */
struct core_kind fastest_kind(const cpu_set_t *allowed);

/* Picks `count` cores of the kind, from `start` and wrapping around. It takes a second thread of one physical
 * core only when it has one of each. */
cpu_set_t spread_cores(const struct core_kind *kind, size_t start, size_t count);

/* Empty where the system does not tell. */
struct machine_text processor_name(size_t core);
