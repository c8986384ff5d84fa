/* The shapes through a program, which reads a number if it is given one. */
#include "shapes.h"

#include <inttypes.h>
#include <stdio.h>

int main(void)
{
    char line[32] = "1";
    (void)!fgets(line, sizeof line, stdin);
    printf("%" PRIu64 "\n", shaped_call(strtoull(line, NULL, 10)));
}
