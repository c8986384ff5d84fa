#include "bench/process/processes.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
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

static void read_file(long process, const char *name, char *text, size_t capacity)
{
    snprintf(text, capacity, "/proc/%ld/%s", process, name);
    FILE *const file = fopen(text, "re");
    text[file ? fread(text, 1, capacity - 1, file) : 0] = '\0';
    if (file)
        fclose(file);
}

static bool read_stat(long process, long fields[STAT_FIELDS])
{
    char line[1024];
    read_file(fields[STAT_PID] = process, "stat", line, sizeof line);
    char *at = strrchr(line, ')');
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
    return (struct interval){.queued = first_thread.queued,
                             .alone = is_known && fields[STAT_CHILD_FAULTS] == 0 &&
                                      (double)all_threads.tv_sec + (double)all_threads.tv_nsec * 1e-9 <
                                          first_thread.running + 1e-6};
}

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
    char line[64] = "";
    for (DIR *const processes = opendir("/proc"); next_process(processes, fields);)
        if (fields[STAT_PARENT] == getpid())
            read_file(fields[STAT_PID], "comm", line, sizeof line);
    snprintf(name, capacity, "%.*s", (int)strcspn(line, "\n"), line);
}

static uint64_t stack_bytes(long process)
{
    char status[4096];
    read_file(process, "status", status, sizeof status);
    const char *const line = strstr(status, "VmStk:");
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
