/* plain_timer SIZE...: prints each sorter's time in nanoseconds, from a warm loop over inputs that never
 * repeat. */
#include "sorters.h"

#include <stdio.h>
#include <time.h>

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static int ascending(const void *first, const void *second)
{
    return (*(const double *)first > *(const double *)second) -
           (*(const double *)first < *(const double *)second);
}

static double time_sorter(uint64_t (*sorter)(const uint32_t *words, size_t count), size_t size)
{
    enum { PASSES = 5, LEAST_WORDS = 1 << 17 };
    static uint32_t words[1 << 20];
    const size_t inputs = (LEAST_WORDS + size - 1) / size;
    double times[PASSES];
    for (size_t pass = 0; pass < PASSES; pass++) {
        for (size_t at = 0; at < inputs * size; at++)
            words[at] = (uint32_t)mrand48();
        const double start = now();
        for (size_t input = 0; input < inputs; input++)
            __asm__ volatile("" : : "r"(sorter(words + input * size, size)));
        times[pass] = (now() - start) / (double)inputs;
    }
    qsort(times, PASSES, sizeof *times, ascending);
    return times[PASSES / 2];
}

int main(int count, char **arguments)
{
    for (int index = 1; index < count; index++) {
        const size_t size = strtoul(arguments[index], NULL, 10);
        printf("branchy %zu %f\n", size, time_sorter(branchy, size));
        printf("allocating %zu %f\n", size, time_sorter(allocating, size));
    }
}
