/* spinner STEPS PERCENT: a command that does that many thousand steps of work, and that many percent more. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    if (argc != 3)
        return EXIT_FAILURE;
    const long steps = 10 * strtol(argv[1], NULL, 10) * (100 + strtol(argv[2], NULL, 10));
    uint64_t state = 1;
    for (long step = 0; step < steps; step++) {
        state = state * 6364136223846793005U + 1;
        __asm__ volatile("" : "+r"(state));
    }
    puts("done");
    return EXIT_SUCCESS;
}
