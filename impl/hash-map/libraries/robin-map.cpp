/* Tessil's Robin Hood map.
 *
 * library: robin-map
 * header: tsl/robin_map.h
 * package: robin-map-dev
 */
#include "impl/hash-map/hash-map.h"

#include "impl/core/libraries.h"

#include <algorithm>
#include <bit>
#include <tsl/robin_map.h>
#include <vector>

#ifdef TSL_RH_VERSION_MAJOR
#define VERSION LIBRARY_VERSION(TSL_RH_VERSION_MAJOR, TSL_RH_VERSION_MINOR, TSL_RH_VERSION_PATCH)
#else
#define VERSION "before 1.3"
#endif

using classes = map_classes<tsl::robin_map<uint64_t, uint64_t>,
                            tsl::robin_map<std::string, uint64_t, map_string_hash, std::equal_to<>>>;

/* It doubles whenever a probe is thousands of slots long, and std::hash leaves an integer as it is. */
static const char *declines(const struct task *task)
{
    constexpr size_t longest_probe = 4096;
    const struct trace trace = trace_of(task->instance);
    std::vector<uint64_t> keys; /* with their low halves on top */
    for (size_t step = 0; trace.kind != KEYS_STRINGS && step < trace.step_count; step++)
        if (trace.verbs[step] == VERB_PUT || trace.verbs[step] == VERB_COUNT)
            keys.push_back(std::rotl(trace.keys[step], 32));
    std::sort(keys.begin(), keys.end());
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    for (size_t last = longest_probe; last < keys.size(); last++)
        if (keys[last - longest_probe] >> 32 == keys[last] >> 32)
            return "thousands of keys share their low 32 bits, which can make it grow until memory runs out";
    return nullptr;
}

HASH_MAP_CLASSES(classes, .name = "robin-map",
                 .idea = "tsl::robin_map: Robin Hood probing, at most half full", .cost = "O(1) expected",
                 .library = {.name = "robin-map", .version = VERSION}, .traits = "std::hash",
                 .declines = declines);
