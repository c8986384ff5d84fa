/* The calls that only Linux has. */
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* A nameless file in memory that closes on exec, or -1. */
int linux_memory_file(void);

/* The running program's own path. */
bool linux_program_path(char path[PATH_MAX]);

int linux_current_core(void);
void linux_stay_on_core(int core);

/* Makes this process the one that inherits its descendants when their parents end, under a name of its own.
 */
void linux_adopt_orphans(const char *name);
void linux_die_with_parent(void);

/* A descriptor that is readable when a child has ended, or -1. It blocks SIGCHLD. */
int linux_child_signals(void);
void linux_drain_child_signals(int descriptor);

/* These look at every process, so they take about a millisecond. */
void linux_kill_children(void);
uint64_t linux_session_resident_bytes(void);

/* The machine's memory, or the container's limit if that is less. */
uint64_t linux_memory_bytes(void);

/* Each is empty where the system does not tell. */
struct linux_facts {
    char processor[128];
    char distribution[128];
    char governor[32];
    char power[16]; /* "battery" or "mains" */
};

struct linux_facts linux_facts(void);

/* How many other threads stay ready to run for a tenth of a second. Unlike the load average, it forgets the
 * build that has just ended. */
long linux_busy_threads(void);
