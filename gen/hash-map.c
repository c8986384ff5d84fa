#include "gen/map_traces.h"

MAP_GENERATOR(mixed, false, map_mixed, RANDOM_INTEGERS)
MAP_GENERATOR(insert, false, map_insert, RANDOM_INTEGERS)
MAP_GENERATOR(hit, false, map_hit, RANDOM_INTEGERS)
MAP_GENERATOR(miss, false, map_miss, RANDOM_INTEGERS)
MAP_GENERATOR(erase, false, map_erase, RANDOM_INTEGERS)
MAP_GENERATOR(iterate, false, map_iterate, RANDOM_INTEGERS)
MAP_GENERATOR(count, false, map_count, RANDOM_INTEGERS)
MAP_GENERATOR(mixed_strings, false, map_mixed, RANDOM_STRINGS)
MAP_GENERATOR(insert_strings, false, map_insert, RANDOM_STRINGS)
MAP_GENERATOR(hit_strings, false, map_hit, RANDOM_STRINGS)
MAP_GENERATOR(miss_strings, false, map_miss, RANDOM_STRINGS)
MAP_GENERATOR(erase_strings, false, map_erase, RANDOM_STRINGS)
MAP_GENERATOR(count_strings, false, map_count, RANDOM_STRINGS)
MAP_GENERATOR(mixed_urls, false, map_mixed, URLS)
MAP_GENERATOR(high_bits, false, map_mixed, HIGH_BITS)

static bool edges(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    return map_generate_edges(false, recipe, random, instance);
}

WORKLOAD(
        .problem = "hash-map", .name = "mixed", .keys = "integers",
        .shape =
            "random integers: `reads`% are gets, of which `hits`% hit; the rest erase a key or put a new one",
        .exposes = "a map in steady use", .settings = {READS_SETTING, HITS_SETTING}, .generate = mixed);

WORKLOAD(.problem = "hash-map", .name = "insert", .keys = "integers",
         .shape = "puts new random integers into an empty map",
         .exposes = "growing, rehashing and allocation", .generate = insert);

WORKLOAD(.problem = "hash-map", .name = "hit", .keys = "integers",
         .shape = "gets random integers that are there", .exposes = "cache misses on the way to a value",
         .generate = hit);

WORKLOAD(.problem = "hash-map", .name = "miss", .keys = "integers",
         .shape = "gets random integers that are not there", .exposes = "how soon a search can give up",
         .generate = miss);

WORKLOAD(.problem = "hash-map", .name = "erase", .keys = "integers",
         .shape = "erases every key, in random order", .exposes = "freeing nodes and mending runs",
         .generate = erase);

WORKLOAD(.problem = "hash-map", .name = "iterate", .keys = "integers", .shape = "visits every key once",
         .exposes = "scattered nodes and empty slots", .generate = iterate);

WORKLOAD(.problem = "hash-map", .name = "count", .keys = "integers",
         .shape = "counts random integers, four to a key on average and a few very often",
         .exposes = "finding or adding in one search", .generate = count);

WORKLOAD(.problem = "hash-map", .name = "mixed-strings", .keys = "strings",
         .shape = "as mixed, with random strings of `length` (else 8 to 24) letters",
         .exposes = "hashing and comparing strings",
         .settings = {READS_SETTING, HITS_SETTING, LENGTH_SETTING}, .generate = mixed_strings);

WORKLOAD(.problem = "hash-map", .name = "insert-strings", .keys = "strings",
         .shape = "as insert, with random strings of `length` (else 8 to 24) letters",
         .exposes = "copying keys, and hashing them again to grow", .settings = {LENGTH_SETTING},
         .generate = insert_strings);

WORKLOAD(.problem = "hash-map", .name = "hit-strings", .keys = "strings",
         .shape = "as hit, with random strings of `length` (else 8 to 24) letters",
         .exposes = "the way from a slot to its key's bytes", .settings = {LENGTH_SETTING},
         .generate = hit_strings);

WORKLOAD(.problem = "hash-map", .name = "miss-strings", .keys = "strings",
         .shape = "as miss, with random strings of `length` (else 8 to 24) letters",
         .exposes = "giving up without reading a key", .settings = {LENGTH_SETTING},
         .generate = miss_strings);

WORKLOAD(.problem = "hash-map", .name = "erase-strings", .keys = "strings",
         .shape = "as erase, with random strings of `length` (else 8 to 24) letters",
         .exposes = "freeing keys", .settings = {LENGTH_SETTING}, .generate = erase_strings);

WORKLOAD(.problem = "hash-map", .name = "count-strings", .keys = "strings",
         .shape = "as count, with random strings of `length` (else 8 to 24) letters",
         .exposes = "counting words", .settings = {LENGTH_SETTING}, .generate = count_strings);

WORKLOAD(.problem = "hash-map", .name = "mixed-urls", .keys = "strings",
         .shape = "as mixed, with URLs of 47 to 73 bytes that share their first 34, in eight folders",
         .exposes = "long keys that differ only near their ends", .settings = {READS_SETTING, HITS_SETTING},
         .generate = mixed_urls);

WORKLOAD(.problem = "hash-map", .name = "high-bits", .keys = "integers",
         .shape = "as mixed, with integers that differ only in their high bits",
         .exposes = "a hash that drops or does not mix bits", .settings = {READS_SETTING, HITS_SETTING},
         .unranked = true, .generate = high_bits);

WORKLOAD(.problem = "hash-map", .name = "edges",
         .shape = "extreme integers and values, strings that differ late, keys put twice and erased twice",
         .exposes = "reserved keys, signed comparisons and mistakes in erasing", .verify_only = true,
         .generate = edges);
