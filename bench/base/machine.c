#include "bench/base/machine.h"

#include "bench/base/machine_limits.h"
#include "bench/base/machine_processor.h"
#include "bench/base/paths.h"
#include "impl/core/isa.h"

#include <math.h>
#include <stdlib.h>
#include <sys/utsname.h>
#include <unistd.h>

struct resources {
    size_t cores; /* 0 until it is noted */
    struct group_limits limits;
    struct core_kind kind;
};

static struct resources noted;

static void note_resources(const cpu_set_t *allowed)
{
    noted.limits = machine_limits();
    noted.kind = fastest_kind(allowed);
    /* Rounded down, because a process that exceeds its quota is stopped for a while. */
    noted.cores = (size_t)fmax(1, fmin(CPU_COUNT(allowed), noted.limits.cores));
}

static const struct resources *resources(void)
{
    if (noted.cores == 0) {
        cpu_set_t allowed;
        if (sched_getaffinity(0, sizeof allowed, &allowed) != 0)
            allowed = online_cores();
        note_resources(&allowed);
    }
    return &noted;
}

void machine_pretend(const char *root, const cpu_set_t *allowed)
{
    machine_root = root;
    note_resources(allowed);
}

uint64_t machine_memory_bytes(void)
{
    const double physical = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
    return (uint64_t)fmin(physical, resources()->limits.memory_bytes);
}

size_t machine_cores(void)
{
    return resources()->cores;
}

bool machine_choose_cores(size_t count, cpu_set_t *cores, struct error *error)
{
    const struct core_kind *const kind = &resources()->kind;
    if (count > machine_cores())
        return refuse(error, "%zu cores were asked for, but this process may use only %zu", count,
                      machine_cores());
    if (count > (size_t)CPU_COUNT(&kind->cores))
        return refuse(error,
                      "%zu cores were asked for, but a run keeps to one kind, and it has only %d %s cores",
                      count, CPU_COUNT(&kind->cores), kind->name);
    *cores = spread_cores(kind, (size_t)sched_getcpu(), count);
    return true;
}

static const char *describe_system(struct arena *arena, const struct utsname *kernel)
{
    struct machine_text release = machine_read("/etc/os-release");
    char *const line = strstr(release.text, "PRETTY_NAME=");
    return format(arena, "%s%s%s %s, %s", line ? machine_value(line, "PRETTY_NAME") : "", line ? ", " : "",
                  kernel->sysname, kernel->release, kernel->machine);
}

static const char *power_source(struct arena *arena)
{
    const char *source = "";
    const struct names supplies = paths_matching(arena, machine_root, "/sys/class/power_supply/*");
    for (size_t index = 0; index < supplies.count && !same_text(source, "battery"); index++) {
        const char *const supply = supplies.items[index] + strlen(machine_root);
        /* The battery of a wireless mouse has the scope "Device". */
        if (same_text(machine_read("%s/type", supply).text, "Battery") &&
            !same_text(machine_read("%s/scope", supply).text, "Device"))
            source = same_text(machine_read("%s/status", supply).text, "Discharging") ? "battery" : "mains";
    }
    return source;
}

/* The file lists the modes, with the one in force in brackets. */
static const char *huge_page_mode(struct arena *arena)
{
    const struct machine_text modes = machine_read("/sys/kernel/mm/transparent_hugepage/enabled");
    const char *const bracket = strchr(modes.text, '[');
    return bracket ? format(arena, "%.*s", (int)strcspn(bracket + 1, "]"), bracket + 1) : "";
}

struct machine machine_describe(struct arena *arena)
{
    const struct core_kind *const kind = &resources()->kind;
    struct utsname kernel = {0};
    uname(&kernel);
    const struct machine_text processor = processor_name(kind->first);
    const struct machine_text load = machine_read("/proc/loadavg");
    const struct machine_text governor =
        machine_read(CORES_FOLDER "/cpu%zu/cpufreq/scaling_governor", kind->first);
    const char *const name = *processor.text ? processor.text : kernel.machine;
    return (struct machine){.processor = format(arena, "%s", name),
                            .cores = machine_cores(),
                            .core_kind = kind->name,
                            .memory_bytes = machine_memory_bytes(),
                            .huge_pages = huge_page_mode(arena),
                            .system = describe_system(arena, &kernel),
                            .isa = isa_name(isa_level()),
                            .load = *load.text ? strtod(load.text, NULL) : -1,
                            .governor = format(arena, "%s", governor.text),
                            .power = power_source(arena)};
}

/* The kernel counts the running threads of the whole machine, so they are held against all of its cores. */
bool machine_is_busy(void)
{
    enum { LOOKS = 25, PAUSE_US = 4000 };
    const cpu_set_t online = online_cores();
    for (int look = 0; look < LOOKS; look++) {
        struct machine_text load = machine_read("/proc/loadavg"); /* "0.52 0.58 0.59 RUNNING/ALL 1234" */
        *strchrnul(load.text, '/') = '\0';
        const char *const running = strrchr(load.text, ' ');
        const long others = running ? strtol(running, NULL, 10) - 1 : 0;
        if (others <= 0 || 2 * others < CPU_COUNT(&online))
            return false;
        usleep(PAUSE_US);
    }
    return true;
}

const char **machine_warnings(struct arena *arena, const struct machine *machine, size_t *count)
{
    const char **warnings = NULL;
    *count = 0;
    if (machine_is_busy())
        *PUSH(arena, warnings, *count) =
            "Other work was using half of the cores or more when the run began. Times may be too high and "
            "more verdicts unsure; stop that work for sharper results.";
    if (*machine->governor && !same_text(machine->governor, "performance"))
        *PUSH(arena, warnings, *count) =
            "The frequency governor changes the processor's speed as it runs, which widens the intervals. "
            "`cpupower frequency-set -g performance` holds it steady.";
    if (same_text(machine->power, "battery"))
        *PUSH(arena, warnings, *count) =
            "The machine is on battery power, which often slows the processor. Plug it in for steady times.";
    if (resources()->limits.cores < 1)
        *PUSH(arena, warnings, *count) =
            format(arena,
                   "A quota allows this process %.0f%% of one core and pauses it for the rest, which makes "
                   "times too high. Give its container or cgroup a whole core.",
                   100 * resources()->limits.cores);
#ifdef CRANEBENCH_SANITIZED
    *PUSH(arena, warnings, *count) =
        "This build has sanitizers, so its times say nothing about the code's real speed. Use `make bench`.";
#endif
    return warnings;
}
