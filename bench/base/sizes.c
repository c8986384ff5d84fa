#include "bench/base/sizes.h"

#include <math.h>
#include <string.h>

/* The place of the first size that is not smaller. */
static size_t place_of(const struct sizes *sizes, size_t size)
{
    size_t place = 0;
    while (place < sizes->count && sizes->items[place] < size)
        place++;
    return place;
}

bool sizes_hold(const struct sizes *sizes, size_t size)
{
    const size_t place = place_of(sizes, size);
    return place < sizes->count && sizes->items[place] == size;
}

bool sizes_add(struct sizes *sizes, size_t size)
{
    if (sizes_hold(sizes, size))
        return true;
    if (sizes->count == MOST_SIZES)
        return false;
    const size_t place = place_of(sizes, size);
    memmove(&sizes->items[place + 1], &sizes->items[place], (sizes->count++ - place) * sizeof size);
    sizes->items[place] = size;
    return true;
}

/* Ten to that power, to two digits. */
static double round_size(double exponent)
{
    const double unit = pow(10, fmax(0, floor(exponent) - 1));
    return round(pow(10, exponent) / unit) * unit;
}

bool sizes_add_sweep(struct sizes *sizes, size_t first, size_t last, unsigned steps)
{
    static const double least_ratio = 1.5; /* between neighbours */
    bool fits = sizes_add(sizes, first) && sizes_add(sizes, last);
    for (unsigned step = 0; fits; step++) {
        const double size = round_size((double)step / steps);
        if (size * least_ratio > (double)last)
            break;
        if (size < (double)first * least_ratio)
            continue;
        const size_t *const above = &sizes->items[place_of(sizes, (size_t)size)];
        if (size * least_ratio <= (double)above[0] && size >= (double)above[-1] * least_ratio)
            fits = sizes_add(sizes, (size_t)size);
    }
    /* Leaving sizes out may have made a gap too wide, which is split in the middle. */
    for (size_t place = 1; fits && place < sizes->count; place++) {
        const double below = (double)sizes->items[place - 1];
        const double above = (double)sizes->items[place];
        if (above > 10 * below)
            fits = sizes_add(sizes, (size_t)round_size(round(log10(below * above)) / 2));
    }
    return fits;
}
