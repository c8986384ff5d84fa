#include "bench/model/dimensions.h"

#include <string.h>

const struct dimension *find_dimension(struct dimensions dimensions, const char *name)
{
    for (size_t index = 0; index < dimensions.count; index++)
        if (strcmp(dimensions.items[index].name, name) == 0)
            return &dimensions.items[index];
    return NULL;
}
