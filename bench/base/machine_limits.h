/* What control groups, of version 1 or 2, allow this process. */
#pragma once

/* Each is the tightest from the process's own group up to the top, or INFINITY. */
struct group_limits {
    double memory_bytes;
    double cores; /* processor time for each unit of real time */
};

struct group_limits machine_limits(void);
