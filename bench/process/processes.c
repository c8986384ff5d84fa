#include "bench/process/processes.h"

#include "bench/base/machine_files.h"

#include <dirent.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

/* The fields of /proc/PID/stat, numbered as in proc(5). */
enum {
    STAT_PID = 1,
    STAT_PARENT = 4,
    STAT_SESSION = 6,
    STAT_CHILD_FAULTS = 11,
    STAT_THREADS = 20,
    STAT_RESIDENT_PAGES = 24,
    STAT_FIELDS
};

struct rlimit raise_limit(unsigned resource, uint64_t wanted)
{
    struct rlimit earlier = {0};
    if (getrlimit(resource, &earlier) == 0 && wanted > earlier.rlim_cur)
        setrlimit(resource, &(struct rlimit){smaller(wanted, earlier.rlim_max), earlier.rlim_max});
    return earlier;
}

static bool read_stat(long process, long fields[STAT_FIELDS])
{
    /* "PID (NAME) STATE PARENT ...", where the name may hold anything. */
    struct machine_text stat = machine_read("/proc/%ld/stat", process);
    char *at = strrchr(stat.text, ')');
    fields[STAT_PID] = process;
    if (!at || strlen(at) < sizeof ") S")
        return false;
    at += strlen(") S");
    for (size_t field = STAT_PARENT; field < STAT_FIELDS; field++)
        fields[field] = strtol(at, &at, 10);
    return true;
}

struct interval account_of_ended(pid_t child)
{
    clockid_t clock = 0;
    struct timespec all_threads;
    long fields[STAT_FIELDS];
    const bool is_known = clock_getcpuclockid(child, &clock) == 0 &&
                          clock_gettime(clock, &all_threads) == 0 && read_stat(child, fields);
    /* Read last, so that it is no less than the time of all threads unless there were others. */
    const int schedule = open_schedule(child);
    const struct schedule_account first_thread = read_schedule(schedule);
    if (schedule >= 0)
        close(schedule);
    /* Any process that it started and waited for would have had page faults. */
    const bool alone =
        is_known && fields[STAT_CHILD_FAULTS] == 0 &&
        (double)all_threads.tv_sec + (double)all_threads.tv_nsec * 1e-9 < first_thread.running + 1e-6;
    return (struct interval){.queued = first_thread.queued, .alone = alone};
}

/* After the last, it closes the listing. */
static bool next_process(DIR *processes, long fields[STAT_FIELDS])
{
    for (const struct dirent *entry; processes && (entry = readdir(processes));) {
        const long process = strtol(entry->d_name, NULL, 10);
        if (process > 0 && read_stat(process, fields))
            return true;
    }
    if (processes)
        closedir(processes);
    return false;
}

void kill_children(void)
{
    long fields[STAT_FIELDS];
    for (DIR *const processes = opendir("/proc"); next_process(processes, fields);)
        if (fields[STAT_PARENT] == getpid())
            kill((pid_t)fields[STAT_PID], SIGKILL);
}

void name_child(char *name, size_t capacity)
{
    long fields[STAT_FIELDS];
    for (DIR *const processes = opendir("/proc"); next_process(processes, fields);)
        if (fields[STAT_PARENT] == getpid())
            snprintf(name, capacity, "%.*s", (int)capacity - 1,
                     machine_read("/proc/%ld/comm", fields[STAT_PID]).text);
}

static uint64_t stack_bytes(long process)
{
    const struct machine_text status = machine_read("/proc/%ld/status", process);
    const char *const line = strstr(status.text, "VmStk:");
    return line ? strtoull(line + strlen("VmStk:"), NULL, 10) << 10 : 0;
}

struct descendants survey_descendants(void)
{
    const pid_t leader = getpid();
    struct descendants found = {0};
    long fields[STAT_FIELDS];
    for (DIR *const processes = opendir("/proc"); next_process(processes, fields);) {
        if (fields[STAT_PID] == leader || (fields[STAT_SESSION] != leader && fields[STAT_PARENT] != leader))
            continue;
        const uint64_t stack = stack_bytes(fields[STAT_PID]);
        found.resident_bytes += (uint64_t)(fields[STAT_RESIDENT_PAGES] * sysconf(_SC_PAGESIZE));
        found.stack_bytes = stack > found.stack_bytes ? stack : found.stack_bytes;
        found.threaded |= fields[STAT_THREADS] > 1;
    }
    return found;
}
