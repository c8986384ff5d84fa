#include "bench/base/machine_processor.h"

#include <ctype.h>
#include <stdlib.h>

cpu_set_t parse_cores(const char *list)
{
    cpu_set_t cores = {0};
    for (char *end; isdigit((unsigned char)*list); list = end + (*end == ',')) {
        const size_t first = strtoul(list, &end, 10);
        const size_t last = *end == '-' ? strtoul(end + 1, &end, 10) : first;
        for (size_t core = first; core <= last && core < CPU_SETSIZE; core++)
            CPU_SET(core, &cores);
    }
    return cores;
}

cpu_set_t online_cores(void)
{
    return parse_cores(machine_read(CORES_FOLDER "/online").text);
}

/* Gives each core that is online a number that is greater for a faster kind. Intel lists its kinds' cores;
 * other makers give each core a capacity. */
static void rate_cores(const cpu_set_t *online, double *speeds)
{
    const cpu_set_t large = parse_cores(machine_read("/sys/devices/cpu_core/cpus").text);
    const cpu_set_t small = parse_cores(machine_read("/sys/devices/cpu_atom/cpus").text);
    for (size_t core = 0; core < CPU_SETSIZE; core++)
        if (CPU_COUNT(&large) > 0)
            speeds[core] = 2 * CPU_ISSET(core, &large) + CPU_ISSET(core, &small);
        else if (CPU_ISSET(core, online))
            speeds[core] = strtod(machine_read(CORES_FOLDER "/cpu%zu/cpu_capacity", core).text, NULL);
}

/* With some leeway, because cores of one design differ by a few per cent in their highest frequency. */
static cpu_set_t fastest_among(const cpu_set_t *cores, const double *speeds)
{
    double best = 0;
    for (size_t core = 0; core < CPU_SETSIZE; core++)
        if (CPU_ISSET(core, cores) && speeds[core] > best)
            best = speeds[core];
    cpu_set_t fastest = *cores;
    for (size_t core = 0; core < CPU_SETSIZE; core++)
        if (speeds[core] < 0.95 * best)
            CPU_CLR(core, &fastest);
    return fastest;
}

struct core_kind fastest_kind(const cpu_set_t *allowed)
{
    cpu_set_t online = online_cores();
    CPU_OR(&online, &online, allowed);
    double speeds[CPU_SETSIZE] = {0};
    rate_cores(&online, speeds);

    struct core_kind kind = {.cores = fastest_among(allowed, speeds), .name = ""};
    while (kind.first < CPU_SETSIZE - 1 && !CPU_ISSET(kind.first, &kind.cores))
        kind.first++;
    const cpu_set_t best = fastest_among(&online, speeds);
    if (!CPU_EQUAL(&best, &online))
        kind.name = CPU_ISSET(kind.first, &best) ? "performance" : "efficiency";
    return kind;
}

cpu_set_t spread_cores(const struct core_kind *kind, size_t start, size_t count)
{
    cpu_set_t chosen = {0};
    cpu_set_t shared = {0}; /* the other threads of chosen cores, which only the second lap takes */
    for (size_t step = 0; step < 2 * CPU_SETSIZE && (size_t)CPU_COUNT(&chosen) < count; step++) {
        const size_t core = (start + step) % CPU_SETSIZE;
        const bool first_lap = step < CPU_SETSIZE;
        if (!CPU_ISSET(core, &kind->cores) || (first_lap && CPU_ISSET(core, &shared)))
            continue;
        CPU_SET(core, &chosen);
        const cpu_set_t threads =
            parse_cores(machine_read(CORES_FOLDER "/cpu%zu/topology/thread_siblings_list", core).text);
        CPU_OR(&shared, &shared, &threads);
    }
    return chosen;
}

/* An arm64 kernel gives only the numbers of the maker and the design. The first row that fits counts. */
enum { ANY_PART = -1 };
static const struct {
    long implementer;
    long part;
    const char *name;
} arm_names[] = {
    {0x41, 0xd03, "Arm Cortex-A53"},
    {0x41, 0xd05, "Arm Cortex-A55"},
    {0x41, 0xd07, "Arm Cortex-A57"},
    {0x41, 0xd08, "Arm Cortex-A72"},
    {0x41, 0xd09, "Arm Cortex-A73"},
    {0x41, 0xd0b, "Arm Cortex-A76"},
    {0x41, 0xd0c, "Arm Neoverse-N1"},
    {0x41, 0xd40, "Arm Neoverse-V1"},
    {0x41, 0xd41, "Arm Cortex-A78"},
    {0x41, 0xd49, "Arm Neoverse-N2"},
    {0x41, 0xd4f, "Arm Neoverse-V2"},
    {0x41, 0xd81, "Arm Cortex-A720"},
    {0x41, 0xd84, "Arm Neoverse-V3"},
    {0x41, 0xd85, "Arm Cortex-X925"},
    {0x41, 0xd8e, "Arm Neoverse-N3"},
    {0x41, ANY_PART, "Arm"},
    {0x46, 0x001, "Fujitsu A64FX"},
    {0x48, 0xd01, "HiSilicon TaiShan-v110"},
    {0x4e, ANY_PART, "NVIDIA"},
    {0x51, 0x001, "Qualcomm Oryon"},
    {0x51, ANY_PART, "Qualcomm"},
    {0x61, 0x023, "Apple M1"},
    {0x61, 0x025, "Apple M1 Pro"},
    {0x61, 0x029, "Apple M1 Max"},
    {0x61, 0x033, "Apple M2"},
    {0x61, 0x035, "Apple M2 Pro"},
    {0x61, 0x039, "Apple M2 Max"},
    {0x61, ANY_PART, "Apple"},
    {0x6d, 0xd49, "Microsoft Azure Cobalt 100"},
    {0xc0, 0xac3, "Ampere-1"},
    {0xc0, 0xac4, "Ampere-1a"},
    {0xc0, ANY_PART, "Ampere"},
};

static void name_arm(long implementer, long part, struct machine_text *name)
{
    snprintf(name->text, sizeof name->text, "implementer 0x%02lx, part 0x%03lx", implementer, part);
    for (size_t row = 0; row < sizeof arm_names / sizeof *arm_names; row++) {
        const bool known = arm_names[row].part == part;
        if (arm_names[row].implementer == implementer && (known || arm_names[row].part == ANY_PART)) {
            snprintf(name->text, sizeof name->text, known ? "%s" : "%s part 0x%03lx", arm_names[row].name,
                     part);
            return;
        }
    }
}

struct machine_text processor_name(size_t core)
{
    struct machine_text name = {""};
    FILE *const file = machine_open("/proc/cpuinfo");
    if (!file)
        return name;
    long implementer = 0;
    for (char line[sizeof name.text]; fgets(line, sizeof line, file);) {
        const char *value = machine_value(line, "processor");
        if (value && strtoul(value, NULL, 10) > core && *name.text)
            break;
        if ((value = machine_value(line, "model name")))
            snprintf(name.text, sizeof name.text, "%s", value);
        else if ((value = machine_value(line, "CPU implementer")))
            implementer = strtol(value, NULL, 16);
        else if ((value = machine_value(line, "CPU part")))
            name_arm(implementer, strtol(value, NULL, 16), &name);
    }
    fclose(file);
    return name;
}
