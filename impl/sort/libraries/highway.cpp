/* Highway's vectorised quicksort. Versions from 1.0 on all have its Sorter, and the header named here.
 *
 * library: Highway
 * header: hwy/per_target.h
 * package: libhwy-dev
 * flags: -lhwy_contrib -lhwy
 */
#include <hwy/contrib/sort/vqsort.h>
#ifndef HWY_MAJOR
#include <hwy/highway.h>
#endif

#include "impl/core/libraries.h"
#include "impl/sort/sort.h"

static const hwy::Sorter sorter;

template <typename Native, typename Item> static bool sort(Item *items, size_t count)
{
    static_assert(sizeof(Native) == sizeof(Item));
    sorter(reinterpret_cast<Native *>(items), count, hwy::SortAscending());
    return true;
}

/* 1.0.3 pads with the greatest key, and may keep the padding's payload for a record's. 1.4 does not. */
static const char *declines_records(const uint64_t *keys, size_t count)
{
    for (size_t index = 0; HWY_MAJOR * 100 + HWY_MINOR < 104 && index < count; index++)
        if (keys[index] == UINT64_MAX)
            return "Highway before 1.4 may lose the payload of a record whose key is 2^64 - 1";
    return nullptr;
}

SORT_IMPLEMENTATION(.name = "vqsort", .idea = "quicksort in vectors", .cost = "O(n log n)",
                    .library = {.name = "Highway",
                                .version = LIBRARY_VERSION(HWY_MAJOR, HWY_MINOR, HWY_PATCH),
                                .prebuilt = true},
                    .sorts = {.integers = sort<uint64_t>, .records = sort<hwy::K64V64>},
                    .declines_records = declines_records);
