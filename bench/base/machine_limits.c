#include "bench/base/machine_limits.h"

#include "bench/base/machine_files.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

/* "No limit" is written as `max` or -1, or the file is missing. */
static void tighten(double *limit, const char *amount, const char *divisor)
{
    const double value = strtod(amount, NULL) / strtod(divisor, NULL);
    if (value > 0 && value < *limit)
        *limit = value;
}

static void read_group(const char *folder, struct group_limits *limits)
{
    tighten(&limits->memory_bytes, machine_read("%s/memory.max", folder).text, "1");
    tighten(&limits->memory_bytes, machine_read("%s/memory.high", folder).text, "1");
    tighten(&limits->memory_bytes, machine_read("%s/memory.limit_in_bytes", folder).text, "1");
    const struct machine_text quota = machine_read("%s/cpu.max", folder);
    tighten(&limits->cores, quota.text, strchrnul(quota.text, ' '));
    tighten(&limits->cores, machine_read("%s/cpu.cfs_quota_us", folder).text,
            machine_read("%s/cpu.cfs_period_us", folder).text);
}

/* A container's mount shows only the part of the hierarchy that starts at the group `top`. */
static void read_ancestry(const char *mount, const char *top, const char *group, struct group_limits *limits)
{
    const size_t hidden = same_text(top, "/") ? 0 : strlen(top);
    char folder[2 * PATH_MAX];
    snprintf(folder, sizeof folder, "%s%s", mount, strncmp(group, top, hidden) == 0 ? group + hidden : "");
    for (char *end = strchr(folder, '\0'); end; end = strrchr(folder + strlen(mount), '/')) {
        *end = '\0';
        read_group(folder, limits);
    }
}

/* Version 1 has a hierarchy for each list of controllers. Version 2 has one, whose list is empty. */
static void read_hierarchy(const char *controllers, const char *group, struct group_limits *limits)
{
    FILE *const mounts = machine_open("/proc/self/mountinfo");
    if (!mounts)
        return;
    for (char line[PATH_MAX]; fgets(line, sizeof line, mounts);) {
        char top[sizeof line];
        char mount[sizeof line];
        const char *const type = strstr(line, *controllers ? " - cgroup " : " - cgroup2 ");
        if (type && strstr(type, controllers) && sscanf(line, "%*s %*s %*s %s %s", top, mount) == 2)
            read_ancestry(mount, top, group, limits);
    }
    fclose(mounts);
}

struct group_limits machine_limits(void)
{
    struct group_limits limits = {INFINITY, INFINITY};
    struct machine_text groups = machine_read("/proc/self/cgroup");
    /* Each line is NUMBER:CONTROLLERS:GROUP. */
    for (char *rest = groups.text; strsep(&rest, ":");) {
        const char *const controllers = strsep(&rest, ":");
        const char *const group = strsep(&rest, "\n");
        if (group && (!*controllers || strstr(controllers, "memory") || strstr(controllers, "cpu")))
            read_hierarchy(controllers, group, &limits);
    }
    return limits;
}
