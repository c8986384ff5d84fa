#include "gen/map_traces.h"

MAP_GENERATOR(mixed, true, map_mixed, RANDOM_INTEGERS)
MAP_GENERATOR(insert, true, map_insert, RANDOM_INTEGERS)
MAP_GENERATOR(ascending, true, map_insert, ASCENDING_INTEGERS)
MAP_GENERATOR(find, true, map_hit, RANDOM_INTEGERS)
MAP_GENERATOR(next, true, map_next, RANDOM_INTEGERS)
MAP_GENERATOR(scan, true, map_scan, RANDOM_INTEGERS)
MAP_GENERATOR(erase, true, map_erase, RANDOM_INTEGERS)
MAP_GENERATOR(mixed_strings, true, map_mixed, RANDOM_STRINGS)
MAP_GENERATOR(insert_strings, true, map_insert, RANDOM_STRINGS)
MAP_GENERATOR(find_strings, true, map_hit, RANDOM_STRINGS)
MAP_GENERATOR(miss_strings, true, map_miss, RANDOM_STRINGS)
MAP_GENERATOR(erase_strings, true, map_erase, RANDOM_STRINGS)
MAP_GENERATOR(mixed_urls, true, map_mixed, URLS)

static bool edges(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    return map_generate_edges(true, recipe, random, instance);
}

WORKLOAD(.problem = "ordered-map", .name = "mixed", .keys = "integers",
         .shape = "random integers: `reads`% are gets or nexts, of which `hits`% hit; the rest erase a key "
                  "or put a new one",
         .exposes = "a map in steady use", .settings = {READS_SETTING, HITS_SETTING}, .generate = mixed);

WORKLOAD(.problem = "ordered-map", .name = "insert", .keys = "integers",
         .shape = "puts new random integers into an empty map",
         .exposes = "rebalancing, shifting and allocation", .generate = insert);

WORKLOAD(.problem = "ordered-map", .name = "ascending", .keys = "integers",
         .shape = "puts ascending integers into an empty map",
         .exposes = "half-empty nodes, and searches that a hint would save", .generate = ascending);

WORKLOAD(.problem = "ordered-map", .name = "find", .keys = "integers",
         .shape = "gets random integers that are there", .exposes = "cache misses and mispredicted branches",
         .generate = find);

WORKLOAD(.problem = "ordered-map", .name = "next", .keys = "integers",
         .shape = "finds the key that follows a random integer",
         .exposes = "searches that always reach the bottom", .generate = next);

WORKLOAD(.problem = "ordered-map", .name = "scan", .keys = "integers",
         .shape = "visits `scanned` keys from a random integer; a scan is one operation",
         .exposes = "how near each key lies to the next",
         .settings = {{"scanned", "how many keys a scan visits", 100, 1, 100000}}, .generate = scan);

WORKLOAD(.problem = "ordered-map", .name = "erase", .keys = "integers",
         .shape = "erases every key, in random order", .exposes = "joining nodes, and freeing them",
         .generate = erase);

WORKLOAD(.problem = "ordered-map", .name = "mixed-strings", .keys = "strings",
         .shape = "as mixed, with random strings of `length` (else 8 to 24) letters",
         .exposes = "how many comparisons a search takes",
         .settings = {READS_SETTING, HITS_SETTING, LENGTH_SETTING}, .generate = mixed_strings);

WORKLOAD(.problem = "ordered-map", .name = "insert-strings", .keys = "strings",
         .shape = "as insert, with random strings of `length` (else 8 to 24) letters",
         .exposes = "copying and moving strings", .settings = {LENGTH_SETTING}, .generate = insert_strings);

WORKLOAD(.problem = "ordered-map", .name = "find-strings", .keys = "strings",
         .shape = "as find, with random strings of `length` (else 8 to 24) letters",
         .exposes = "a cache miss for each comparison", .settings = {LENGTH_SETTING},
         .generate = find_strings);

WORKLOAD(.problem = "ordered-map", .name = "miss-strings", .keys = "strings",
         .shape = "gets keys that are not there, with random strings of `length` (else 8 to 24) letters",
         .exposes = "giving up without reading a whole key", .settings = {LENGTH_SETTING},
         .generate = miss_strings);

WORKLOAD(.problem = "ordered-map", .name = "erase-strings", .keys = "strings",
         .shape = "as erase, with random strings of `length` (else 8 to 24) letters",
         .exposes = "freeing and moving strings", .settings = {LENGTH_SETTING}, .generate = erase_strings);

WORKLOAD(.problem = "ordered-map", .name = "mixed-urls", .keys = "strings",
         .shape = "as mixed, with URLs of 47 to 73 bytes that share their first 34, in eight folders",
         .exposes = "comparisons that read the same prefix again and again",
         .settings = {READS_SETTING, HITS_SETTING}, .generate = mixed_urls);

WORKLOAD(.problem = "ordered-map", .name = "edges",
         .shape = "extreme integers and values, strings that differ late, keys put twice and erased twice",
         .exposes = "reserved keys, signed comparisons and mistakes in erasing", .verify_only = true,
         .generate = edges);
