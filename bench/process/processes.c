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

static bool next_process(DIR *processes, long fields[STAT_FIELDS])
{
    for (const struct dirent *entry; processes && (entry = readdir(processes));) {
        char line[1024];
        fields[STAT_PID] = strtol(entry->d_name, NULL, 10);
        if (fields[STAT_PID] <= 0)
            continue;
        read_file(fields[STAT_PID], "stat", line, sizeof line);
        char *at = strrchr(line, ')');
        if (!at || strlen(at) < sizeof ") S")
            continue;
        at += strlen(") S");
        for (size_t field = STAT_PARENT; field < STAT_FIELDS; field++)
            fields[field] = strtol(at, &at, 10);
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
