/* Writes the tables of parts/optimal.h as C. For each number of disks, one search from the sorted tower
 * reaches every layout, and the way back from a layout is its shortest plan. */
#include "impl/hanoi/parts/optimal.h"
#include "impl/hanoi/parts/search.h"

#include <stdio.h>
#include <stdlib.h>

enum { BYTES_PER_LINE = 24 };

static uint8_t lengths[2 * OPTIMAL_ORDERS];
static uint8_t plans[2 * OPTIMAL_ORDERS * OPTIMAL_BYTES];

static bool record(const struct search *search, const uint32_t *radii, size_t disks, bool in_place)
{
    const size_t index = optimal_index(radii, disks, in_place);
    uint64_t layout = layout_of_tower(radii, disks, in_place ? GOAL_PEG : START_PEG);
    for (uint8_t move; (move = search_step_back(search, &layout)) != 0;) {
        const size_t at = lengths[index]++;
        if (at == OPTIMAL_MOST_MOVES)
            return false;
        plans[index * OPTIMAL_BYTES + at % OPTIMAL_BYTES] |= (uint8_t)(move << at / OPTIMAL_BYTES * 2);
    }
    return true;
}

/* The order whose Lehmer code is `code`; 0 is the sorted tower. False when the codes are used up. */
static bool decode(size_t code, uint32_t *radii, size_t disks)
{
    for (size_t disk = 0; disk < disks; disk++) {
        radii[disk] = (uint32_t)(code % (disk + 1) + 1);
        code /= disk + 1;
        for (size_t below = 0; below < disk; below++)
            radii[below] += radii[below] >= radii[disk];
    }
    return code == 0;
}

static bool tabulate(size_t disks)
{
    uint32_t radii[OPTIMAL_DISKS] = {0};
    decode(0, radii, disks);
    struct search search;
    bool ok = search_start(&search, layout_of_tower(radii, disks, GOAL_PEG));
    while (ok && search.frontier < search_size(&search))
        ok = search_deepen(&search);
    for (size_t code = 0; ok && decode(code, radii, disks); code++)
        ok = record(&search, radii, disks, false) && record(&search, radii, disks, true);
    search_free(&search);
    return ok;
}

/* A string compiles far faster than a list of numbers. */
static void print_table(FILE *file, const char *name, const uint8_t *bytes, size_t size)
{
    fprintf(file, "const uint8_t %s[] = \"", name);
    for (size_t at = 0; at < size; at++)
        fprintf(file, "%s\\%o", at % BYTES_PER_LINE == 0 ? "\"\n\"" : "", bytes[at]);
    fputs("\";\n", file);
}

int main(int count, char **arguments)
{
    if (count != 2) {
        fputs("usage: tabulate OUTPUT.c\n", stderr);
        return EXIT_FAILURE;
    }
    for (size_t disks = 1; disks <= OPTIMAL_DISKS; disks++)
        if (!tabulate(disks)) {
            fputs("tabulate: out of memory, or a plan is longer than OPTIMAL_MOST_MOVES\n", stderr);
            return EXIT_FAILURE;
        }
    FILE *const file = fopen(arguments[1], "w");
    if (file) {
        fputs(
            "/* Written by impl/hanoi/parts/tools/tabulate.c. */\n#include \"impl/hanoi/parts/optimal.h\"\n",
            file);
        print_table(file, "optimal_lengths", lengths, sizeof lengths);
        print_table(file, "optimal_plans", plans, sizeof plans);
        const bool written = !ferror(file);
        if (fclose(file) == 0 && written)
            return EXIT_SUCCESS;
    }
    perror(arguments[1]);
    return EXIT_FAILURE;
}
