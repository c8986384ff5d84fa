/* Machines made up of /proc and /sys files in a scratch folder. */
#include "bench/base/machine.h"

#include "bench/base/files.h"
#include "bench/base/machine_processor.h"
#include "tests/support/test.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>

enum { MIB = 1 << 20 };
static char root[PATH_MAX];
static struct arena *arena;

PRINTF_LIKE(2) static void write_at(const char *text, const char *pattern, ...)
{
    char name[256];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(name, sizeof name, pattern, arguments);
    va_end(arguments);
    assert_true(make_folders(dirname((char *)format(arena, "%s%s", root, name)), &(struct error){0}));
    FILE *const file = fopen(format(arena, "%s%s", root, name), "w");
    assert_non_null(file);
    fprintf(file, "%s\n", text);
    fclose(file);
}

static struct machine allowing(const char *list)
{
    const cpu_set_t allowed = parse_cores(list);
    machine_pretend(root, &allowed);
    return machine_describe(arena);
}

static bool chooses(size_t count, const char *list)
{
    const cpu_set_t expected = parse_cores(list);
    cpu_set_t cores;
    return machine_choose_cores(count, &cores, &(struct error){0}) && CPU_EQUAL(&cores, &expected);
}

static bool warns_of(const char *words)
{
    const struct machine machine = allowing("0-1");
    size_t count = 0;
    const char **const warnings = machine_warnings(arena, &machine, &count);
    while (count > 0)
        if (strstr(warnings[--count], words))
            return true;
    return false;
}

static int make_root(void **state __attribute__((unused)))
{
    snprintf(root, sizeof root, "/tmp/cranebench-machine-XXXXXX");
    return !mkdtemp(root);
}

static int remove_root(void **state __attribute__((unused)))
{
    remove_tree(root);
    return 0;
}

TEST(the_real_machine_gives_a_core_that_can_be_used)
{
    cpu_set_t cores;
    assert_true(machine_choose_cores(1, &cores, &(struct error){0}));
    const size_t before = machine_cores();
    assert_int_equal(sched_setaffinity(0, sizeof cores, &cores), 0);
    assert_int_equal(machine_cores(), before);
    assert_true(machine_memory_bytes() > MIB);
}

TEST(a_machine_that_tells_nothing_still_has_its_allowed_cores)
{
    const struct machine machine = allowing("2,4-5");
    assert_int_equal(machine.cores, 3);
    assert_true(*machine.processor && machine.load < 0);
    assert_false(*machine.core_kind || *machine.huge_pages || *machine.governor || *machine.power);
    assert_true(chooses(3, "2,4,5"));
    struct error error;
    assert_false(machine_choose_cores(4, &(cpu_set_t){0}, &error));
    assert_non_null(strstr(error.message, "only 3"));
}

TEST(the_tightest_of_nested_version_2_groups_counts)
{
    write_at("0::/user.slice/a:b/job", "/proc/self/cgroup");
    write_at(
        "25 1 8:1 / / rw - ext4 /dev/sda1 rw\n30 25 0:26 / /sys/fs/cgroup rw shared:4 - cgroup2 cgroup2 rw",
        "/proc/self/mountinfo");
    write_at("max", "/sys/fs/cgroup/user.slice/a:b/job/memory.max");
    write_at("max 100000", "/sys/fs/cgroup/user.slice/a:b/job/cpu.max");
    write_at("1048576", "/sys/fs/cgroup/user.slice/other/memory.max");
    assert_int_equal(allowing("0-7").cores, 8);
    assert_true(machine_memory_bytes() > 64 * MIB);

    write_at("67108864", "/sys/fs/cgroup/user.slice/a:b/memory.max");
    write_at("33554432", "/sys/fs/cgroup/user.slice/memory.max");
    write_at("125000 50000", "/sys/fs/cgroup/user.slice/a:b/cpu.max");
    write_at("400000 100000", "/sys/fs/cgroup/cpu.max");
    assert_int_equal(allowing("0-7").cores, 2);
    assert_int_equal(machine_memory_bytes(), 32 * MIB);
    assert_false(machine_choose_cores(3, &(cpu_set_t){0}, &(struct error){0}));
    assert_int_equal(allowing("5").cores, 1);
    assert_false(warns_of("quota"));

    write_at("50000 100000", "/sys/fs/cgroup/user.slice/a:b/job/cpu.max");
    assert_int_equal(allowing("0-7").cores, 1);
    assert_true(warns_of("50% of one core"));
}

TEST(version_1_groups_count_in_a_container_that_sees_only_its_own)
{
    write_at("4:memory:/docker/f00/job\n3:cpu,cpuacct:/docker/f00\n0::/", "/proc/self/cgroup");
    write_at("40 36 0:36 /docker/f00 /sys/fs/cgroup/memory ro - cgroup cgroup rw,memory\n"
             "41 36 0:37 /docker/f00 /sys/fs/cgroup/cpu,cpuacct ro - cgroup cgroup rw,cpu,cpuacct",
             "/proc/self/mountinfo");
    write_at("9223372036854771712", "/sys/fs/cgroup/memory/memory.limit_in_bytes");
    write_at("16777216", "/sys/fs/cgroup/memory/job/memory.limit_in_bytes");
    write_at("100000", "/sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us");
    write_at("-1", "/sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us");
    assert_int_equal(allowing("0-7").cores, 8);
    assert_int_equal(machine_memory_bytes(), 16 * MIB);
    write_at("300000", "/sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us");
    assert_int_equal(allowing("0-7").cores, 3);
}

TEST(a_run_keeps_to_one_kind_of_intel_core)
{
    write_at("0-7", CORES_FOLDER "/online");
    write_at("4-7", "/sys/devices/cpu_core/cpus");
    write_at("0-3", "/sys/devices/cpu_atom/cpus");
    assert_string_equal(allowing("0-7").core_kind, "performance");
    assert_true(chooses(4, "4-7"));
    struct error error;
    assert_false(machine_choose_cores(5, &(cpu_set_t){0}, &error));
    assert_non_null(strstr(error.message, "only 4 performance cores"));
    assert_string_equal(allowing("1-2").core_kind, "efficiency");
    assert_true(chooses(2, "1-2"));
}

TEST(threads_of_one_core_are_chosen_last)
{
    for (int core = 0; core < 4; core++)
        write_at(core < 2 ? "0-1" : "2-3", CORES_FOLDER "/cpu%d/topology/thread_siblings_list", core);
    allowing("0-3");
    const struct core_kind kind = {.cores = parse_cores("0-3")};
    const char *const expected[] = {"3", "0,3", "0-1,3", "0-3"};
    for (size_t count = 1; count <= 4; count++) {
        const cpu_set_t chosen = spread_cores(&kind, 3, count);
        const cpu_set_t wanted = parse_cores(expected[count - 1]);
        assert_true(CPU_EQUAL(&chosen, &wanted));
    }
}

TEST(arm_cores_are_told_apart_by_capacity_and_named_by_number)
{
    const char *const capacities[] = {"414", "414", "1002", "1024"};
    struct string cores = string_new(arena);
    for (int core = 0; core < 4; core++) {
        write_at(capacities[core], CORES_FOLDER "/cpu%d/cpu_capacity", core);
        put_format(&cores, "processor\t: %d\nCPU implementer\t: 0x41\nCPU part\t: %s\n\n", core,
                   core < 2 ? "0xd05" : "0xd0b");
    }
    write_at(cores.text, "/proc/cpuinfo");
    write_at("0-3", CORES_FOLDER "/online");
    assert_string_equal(allowing("0-3").processor, "Arm Cortex-A76");
    assert_string_equal(allowing("0-3").core_kind, "performance");
    assert_true(chooses(2, "2-3"));
    assert_string_equal(allowing("1").processor, "Arm Cortex-A55");
    assert_string_equal(allowing("1").core_kind, "efficiency");

    write_at("processor : 0\nCPU implementer : 0x61\nCPU part : 0x000", "/proc/cpuinfo");
    assert_string_equal(allowing("0").processor, "Apple part 0x000");
    write_at("processor : 0\nCPU implementer : 0x07\nCPU part : 0xd0b", "/proc/cpuinfo");
    assert_string_equal(allowing("0").processor, "implementer 0x07, part 0xd0b");
}

TEST(a_laptop_is_described_and_warned_of)
{
    write_at("processor\t: 0\nmodel\t\t: 2\nmodel name\t: Fast 9 @ 3.00GHz", "/proc/cpuinfo");
    write_at("NAME=x\nPRETTY_NAME=\"Some Linux 7\"", "/etc/os-release");
    write_at("always [madvise] never", "/sys/kernel/mm/transparent_hugepage/enabled");
    write_at("0-7", CORES_FOLDER "/online");
    write_at("1.50 0.58 0.59 4/300 1234", "/proc/loadavg");
    write_at("performance", CORES_FOLDER "/cpu0/cpufreq/scaling_governor");
    write_at("Battery", "/sys/class/power_supply/BAT0/type");
    write_at("Charging", "/sys/class/power_supply/BAT0/status");
    write_at("Battery", "/sys/class/power_supply/mouse/type");
    write_at("Device", "/sys/class/power_supply/mouse/scope");
    write_at("Discharging", "/sys/class/power_supply/mouse/status");
    const struct machine machine = allowing("0-1");
    assert_string_equal(machine.processor, "Fast 9 @ 3.00GHz");
    assert_ptr_equal(strstr(machine.system, "Some Linux 7, Linux "), machine.system);
    assert_string_equal(machine.huge_pages, "madvise");
    assert_string_equal(machine.power, "mains");
    assert_true(machine.load == 1.5);
    assert_false(warns_of("Other work") || warns_of("governor") || warns_of("battery"));

    write_at("powersave", CORES_FOLDER "/cpu0/cpufreq/scaling_governor");
    write_at("Discharging", "/sys/class/power_supply/BAT0/status");
    write_at("1.50 0.58 0.59 5/300 1234", "/proc/loadavg");
    assert_true(warns_of("Other work") && warns_of("governor") && warns_of("battery"));
}

#define MADE_UP(name) cmocka_unit_test_setup_teardown(name, make_root, remove_root)

static bool run_tests_in(struct arena *given, const void *context __attribute__((unused)),
                         struct error *error __attribute__((unused)))
{
    arena = given;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_real_machine_gives_a_core_that_can_be_used),
        MADE_UP(a_machine_that_tells_nothing_still_has_its_allowed_cores),
        MADE_UP(the_tightest_of_nested_version_2_groups_counts),
        MADE_UP(version_1_groups_count_in_a_container_that_sees_only_its_own),
        MADE_UP(a_run_keeps_to_one_kind_of_intel_core),
        MADE_UP(threads_of_one_core_are_chosen_last),
        MADE_UP(arm_cores_are_told_apart_by_capacity_and_named_by_number),
        MADE_UP(a_laptop_is_described_and_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) == 0;
}

int main(void)
{
    return !arena_run(run_tests_in, NULL, &(struct error){0});
}
