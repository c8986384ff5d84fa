#include "bench/system/linux.h"

#include <dirent.h>
#include <glob.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <unistd.h>

int linux_memory_file(void)
{
    return memfd_create("cranebench", MFD_CLOEXEC);
}

bool linux_program_path(char path[PATH_MAX])
{
    return realpath("/proc/self/exe", path) != NULL;
}

int linux_current_core(void)
{
    return sched_getcpu();
}

void linux_stay_on_core(int core)
{
    cpu_set_t cores;
    CPU_ZERO(&cores);
    CPU_SET((size_t)core, &cores);
    sched_setaffinity(0, sizeof cores, &cores);
}

void linux_adopt_orphans(const char *name)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_NAME, name);
}

void linux_die_with_parent(void)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

int linux_child_signals(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    return signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
}

void linux_drain_child_signals(int descriptor)
{
    struct signalfd_siginfo signal;
    while (read(descriptor, &signal, sizeof signal) > 0)
        continue;
}

/* Copies what follows `key` on the first line of the file that starts with it. */
static void read_value(const char *path, const char *key, char *value, size_t capacity)
{
    char line[1024];
    *value = '\0';
    FILE *const file = fopen(path, "re");
    while (file && fgets(line, sizeof line, file)) {
        if (strncmp(line, key, strlen(key)) != 0)
            continue;
        const char *const start = line + strlen(key) + strspn(line + strlen(key), " \t:\"");
        snprintf(value, capacity, "%.*s", (int)strcspn(start, *key ? "\"\n" : "\n"), start);
        break;
    }
    if (file)
        fclose(file);
}

/* The fields of /proc/PID/stat, numbered as in proc(5). */
enum { STAT_PID = 1, STAT_PARENT = 4, STAT_SESSION = 6, STAT_RESIDENT_PAGES = 24, STAT_FIELDS };

static bool next_process(DIR *processes, long fields[STAT_FIELDS])
{
    for (const struct dirent *entry; processes && (entry = readdir(processes));) {
        char path[64];
        char line[1024];
        fields[STAT_PID] = strtol(entry->d_name, NULL, 10);
        if (fields[STAT_PID] <= 0)
            continue;
        snprintf(path, sizeof path, "/proc/%ld/stat", fields[STAT_PID]);
        read_value(path, "", line, sizeof line);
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

void linux_kill_children(void)
{
    long fields[STAT_FIELDS];
    for (DIR *const processes = opendir("/proc"); next_process(processes, fields);)
        if (fields[STAT_PARENT] == getpid())
            kill((pid_t)fields[STAT_PID], SIGKILL);
}

uint64_t linux_session_resident_bytes(void)
{
    const pid_t leader = getpid();
    long fields[STAT_FIELDS];
    long pages = 0;
    for (DIR *const processes = opendir("/proc"); next_process(processes, fields);)
        if (fields[STAT_PID] != leader && (fields[STAT_SESSION] == leader || fields[STAT_PARENT] == leader))
            pages += fields[STAT_RESIDENT_PAGES];
    return (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE);
}

uint64_t linux_memory_bytes(void)
{
    const uint64_t physical = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    char value[32];
    read_value("/sys/fs/cgroup/memory.max", "", value, sizeof value);
    const uint64_t limit = strtoull(value, NULL, 10);
    return limit > 0 && limit < physical ? limit : physical;
}

struct linux_facts linux_facts(void)
{
    struct linux_facts facts = {0};
    read_value("/proc/cpuinfo", "model name", facts.processor, sizeof facts.processor);
    read_value("/etc/os-release", "PRETTY_NAME=", facts.distribution, sizeof facts.distribution);
    read_value("/sys/devices/system/cpu/cpu0/cpufreq/scaling_governor", "", facts.governor,
               sizeof facts.governor);
    glob_t batteries = {0};
    glob("/sys/class/power_supply/BAT*/status", 0, NULL, &batteries);
    for (size_t index = 0; index < batteries.gl_pathc && strcmp(facts.power, "battery") != 0; index++) {
        char status[32];
        read_value(batteries.gl_pathv[index], "", status, sizeof status);
        snprintf(facts.power, sizeof facts.power, "%s",
                 strcmp(status, "Discharging") == 0 ? "battery" : "mains");
    }
    globfree(&batteries);
    return facts;
}

long linux_busy_threads(void)
{
    enum { LOOKS = 25, PAUSE_US = 4000 };
    long least = LONG_MAX;
    for (int look = 0; look < LOOKS && least > 0; look++) {
        char line[128];
        usleep(PAUSE_US);
        read_value("/proc/loadavg", "", line, sizeof line);
        line[strcspn(line, "/")] = '\0';
        const char *const running = strrchr(line, ' ');
        const long others = running ? strtol(running, NULL, 10) - 1 : 0;
        least = others < least ? others : least;
    }
    return least;
}
