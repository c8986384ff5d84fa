/* program JOB: from standard input to standard output. The job `leaves_work` leaves a child running. */
#include "mistakes.h"

#include <stdio.h>
#include <string.h>

int main(int count, char **arguments)
{
    static uint8_t in[1 << 16];
    static uint8_t out[sizeof in];
    const size_t size = fread(in, 1, sizeof in, stdin);
    if (count > 1 && strcmp(arguments[1], "leaves_work") == 0 && fork() == 0)
        pause();
#define CHOOSE(name) job = count > 1 && strcmp(arguments[1], #name) == 0 ? (name) : job;
    __typeof__(right) *job = right;
    EACH_JOB(CHOOSE)
    fwrite(out, 1, job(in, size, out), stdout);
}
