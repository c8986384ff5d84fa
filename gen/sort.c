#include "gen/draws.h"
#include "impl/sort/problem/rules.h"

#include <stdlib.h>

typedef void shape(uint64_t *keys, size_t count, struct random *random);

static void uniform(uint64_t *keys, size_t count, struct random *random)
{
    for (size_t index = 0; index < count; index++)
        keys[index] = draw_key(random);
}

static void ascending(uint64_t *keys, size_t count, struct random *random)
{
    uint64_t key = 0;
    for (size_t index = 0; index < count; index++)
        keys[index] = key += draw_key(random) / count;
}

static void descending(uint64_t *keys, size_t count, struct random *random)
{
    ascending(keys, count, random);
    for (size_t index = 0; index < count; index++)
        keys[index] = ~keys[index];
}

static void few_values(uint64_t *keys, size_t count, struct random *random)
{
    uint64_t values[16];
    uniform(values, 16, random);
    for (size_t index = 0; index < count; index++)
        keys[index] = values[random_below(random, 16)];
}

static void nearly_sorted(uint64_t *keys, size_t count, struct random *random)
{
    ascending(keys, count, random);
    for (size_t swaps = 0; swaps < (count + 199) / 200; swaps++) {
        const size_t first = random_below(random, (uint32_t)count);
        const size_t second = random_below(random, (uint32_t)count);
        const uint64_t key = keys[first];
        keys[first] = keys[second];
        keys[second] = key;
    }
}

static void skewed(uint64_t *keys, size_t count, struct random *random)
{
    for (size_t index = 0; index < count; index++) {
        const uint64_t key = draw_key(random);
        keys[index] = key >> random_below(random, 64);
    }
}

enum { KEY_LETTERS = 14, MOST_TAIL = 7 };

/* The key in base 26, so that the strings have the keys' order, and a tail that varies the length. */
static bool add_spelt(struct keys *keys, uint64_t key)
{
    char letters[KEY_LETTERS + MOST_TAIL];
    const size_t length = KEY_LETTERS + key % (MOST_TAIL + 1);
    for (size_t place = KEY_LETTERS; place-- > 0; key /= 26)
        letters[place] = (char)('a' + key % 26);
    memcpy(letters + KEY_LETTERS, letters + KEY_LETTERS - MOST_TAIL, MOST_TAIL);
    return sort_add_string(keys, (struct string_key){letters, length});
}

/* The key's digits in base 4 from the lowest, after a stem that all share: so many a string begins another.
 */
static bool add_awkward(struct keys *keys, uint64_t key, size_t stem)
{
    static const char *const digits[] = {"a", "\x01", "~", "\xC3\xA9"};
    char bytes[400];
    char *end = (char *)memset(bytes, 'k', stem) + stem;
    for (; key > 0; key /= 4)
        end = stpcpy(end, digits[key % 4]);
    return sort_add_string(keys, (struct string_key){bytes, (size_t)(end - bytes)});
}

enum items { INTEGERS, STRINGS, RECORDS };

/* `stem` is 0 but for awkward strings. */
static bool generate(shape *fill, enum items items, size_t count, size_t stem, struct random *random,
                     struct buffer *instance)
{
    struct keys numbers = {.kind = KEYS_UNSIGNED};
    struct keys strings = {.kind = KEYS_STRINGS};
    uint64_t *const keys = buffer_extend(&numbers.words, count * sizeof *keys);
    bool fits = keys != NULL;
    if (fits)
        fill(keys, count, random);
    for (size_t index = 0; fits && items == STRINGS && index < count; index++)
        fits = stem > 0 ? add_awkward(&strings, keys[index], stem) : add_spelt(&strings, keys[index]);
    fits = fits && sort_make_instance(items == STRINGS ? &strings : &numbers, items == RECORDS, instance);
    keys_free(&numbers);
    keys_free(&strings);
    return fits;
}

#define OF_ITEMS(fill, items, ...)                                                                           \
    static bool fill##_##items(const struct recipe *recipe, struct random *random, struct buffer *instance)  \
    {                                                                                                        \
        return generate(fill, items, recipe->size, 0, random, instance);                                     \
    }                                                                                                        \
    WORKLOAD(.problem = "sort", .generate = fill##_##items, __VA_ARGS__)

#define OF_ALL_ITEMS(fill, word, order, finding)                                                             \
    OF_ITEMS(fill, INTEGERS, .name = (word), .keys = "integers", .shape = order "; 64-bit integers",         \
             .exposes = (finding));                                                                          \
    OF_ITEMS(fill, STRINGS, .name = word "-strings", .keys = "strings",                                      \
             .shape = order "; strings of 14 to 21 letters", .exposes = (finding));                          \
    OF_ITEMS(fill, RECORDS, .name = word "-records", .keys = "records", .shape = order "; 16-byte records",  \
             .exposes = (finding))

OF_ALL_ITEMS(uniform, "random", "uniform keys", "mispredicted comparisons");
OF_ALL_ITEMS(ascending, "ascending", "keys that are in order", "sorts that do not notice");
OF_ALL_ITEMS(descending, "descending", "keys in reverse order", "insertion sort's worst case");
OF_ALL_ITEMS(few_values, "few-values", "16 different keys", "work wasted on equal keys");
OF_ALL_ITEMS(nearly_sorted, "nearly-sorted", "keys in order, but for one in 100 swapped with another",
             "sorts that notice only perfect order");
OF_ALL_ITEMS(skewed, "skewed", "keys of every magnitude alike", "long shared prefixes and uneven piles");

/* Stretches of awkward keys, some of them rising or falling. */
static void awkward(uint64_t *keys, size_t count, struct random *random)
{
    for (size_t index = 0; index < count;) {
        const unsigned style = random_below(random, AWKWARD_STYLES);
        const size_t length = random_below(random, 2) ? count : random_between(random, 1, (uint32_t)count);
        for (size_t place = 0; place < length && index < count; place++)
            keys[index++] = draw_awkward_key(random, style, place);
    }
}

#define EDGES(items, word)                                                                                   \
    static bool edges_##items(const struct recipe *recipe, struct random *random, struct buffer *instance)   \
    {                                                                                                        \
        const size_t count = random_between(random, 1, (uint32_t)recipe->size);                              \
        const size_t stem = random_between(random, 1, random_below(random, 4) ? 9 : 300);                    \
        return generate(awkward, items, count, stem, random, instance);                                      \
    }                                                                                                        \
    WORKLOAD(.problem = "sort", .name = (word), .shape = "extreme, equal, rising and falling keys",          \
             .exposes = "signed comparisons, reserved keys, prefixes and ties", .verify_only = true,         \
             .generate = edges_##items)

EDGES(INTEGERS, "edges");
EDGES(STRINGS, "edges-strings");
EDGES(RECORDS, "edges-records");
