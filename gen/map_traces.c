#include "gen/map_traces.h"

#include "gen/draws.h"

enum { MOST_OPERATIONS = 32768 };
enum { DISTINCT_LETTERS = 7, SHORTEST_STRING = 8, LONGEST_STRING = 24, MOST_AWKWARD_KEYS = 100000 };

/* Keys are made from numbers, different ones from different. A map starts with those from 0 to `size` - 1. */
struct map_script {
    struct trace_builder builder;
    struct random *random;
    const uint64_t *settings;
    enum key_style style;
    bool ordered;
    uint32_t size;
    uint64_t salt;
    size_t length; /* of a string; 0 for any */
    char string[MOST_GENERATED_LENGTH + 1];
};

/* Each step can be undone, so no two words have the same result. */
static uint64_t scramble(uint64_t word)
{
    for (int round = 0; round < 3; round++)
        word = (word ^ word >> 32) * UINT64_C(0xD6E8FEB86659FD93);
    return word ^ word >> 32;
}

static uint32_t scramble_32(uint32_t word)
{
    for (int round = 0; round < 2; round++)
        word = (word ^ word >> 16) * 0x45D9F3BU;
    return word ^ word >> 16;
}

/* The first letters spell a scrambled number, and so are never another number's. */
static struct key string_for(struct map_script *script, uint32_t number)
{
    uint64_t noise = scramble(number + script->salt);
    size_t length = SHORTEST_STRING + (noise >> 32) % (LONGEST_STRING - SHORTEST_STRING + 1);
    if (script->length > 0)
        length = script->length > DISTINCT_LETTERS ? script->length : DISTINCT_LETTERS;
    uint32_t digits = scramble_32(number + (uint32_t)script->salt);
    for (size_t place = 0; place < DISTINCT_LETTERS; place++, digits /= 26)
        script->string[place] = (char)('a' + digits % 26);
    for (size_t place = DISTINCT_LETTERS; place < length; place++) {
        noise = noise * UINT64_C(6364136223846793005) + 1;
        script->string[place] = (char)('a' + ((noise >> 32) * 26 >> 32));
    }
    return (struct key){.string = script->string, .length = length};
}

static struct key url_for(struct map_script *script, uint32_t number)
{
    static const char *const folders[] = {"books/fiction/", "books/history/", "garden/",  "kitchen/knives/",
                                          "kitchen/pans/",  "music/",         "reviews/", "toys/"};
    char address[64];
    const char *const folder = folders[scramble(number + script->salt) % 8];
    const size_t length =
        (size_t)(stpcpy(stpcpy(address, "https://www.example.com/catalogue/"), folder) - address);
    const struct key page = string_for(script, number);
    memmove(script->string + length, page.string, page.length);
    memcpy(script->string, address, length);
    return (struct key){.string = script->string, .length = length + page.length};
}

static struct key key_for(struct map_script *script, uint32_t number)
{
    const uint64_t in_order = (script->salt >> 24) + number;
    switch (script->style) {
    case RANDOM_STRINGS:
        return string_for(script, number);
    case URLS:
        return url_for(script, number);
    case ASCENDING_INTEGERS:
        return (struct key){.integer = in_order * 16 + scramble(in_order) % 16};
    case HIGH_BITS:
        return (struct key){.integer = in_order
                                       << __builtin_clzll(script->size + operations_for(script->size))};
    default:
        return (struct key){.integer = scramble(number + script->salt)};
    }
}

static void add(struct map_script *script, enum verb verb, uint32_t number)
{
    const uint64_t value = verb == VERB_PUT    ? random_word(script->random)
                           : verb == VERB_SCAN ? script->settings[SCANNED_AT]
                                               : 0;
    trace_add(&script->builder, verb, key_for(script, number), value);
}

static void put_all(struct map_script *script)
{
    for (uint32_t number = 0; number < script->size; number++)
        add(script, VERB_PUT, number);
}

static void set_up(struct map_script *script)
{
    put_all(script);
    trace_mark(&script->builder, VERB_START_CLOCK);
}

static uint32_t operation_count(const struct map_script *script)
{
    return (uint32_t)operations_for(clamped(script->size, 1, MOST_OPERATIONS));
}

/* No map is given a key with a number so high. */
static uint32_t absent_number(struct map_script *script)
{
    return random_word(script->random) | 1U << 31;
}

/* The numbers that the map starts with, in an array to be freed. */
static uint32_t *all_numbers(struct map_script *script)
{
    uint32_t *const numbers = calloc(script->size, sizeof *numbers);
    for (uint32_t number = 0; numbers && number < script->size; number++)
        numbers[number] = number;
    script->builder.failed = script->builder.failed || !numbers;
    return numbers;
}

/* Writes take turns to erase a random key and to put a new one, so the size stays as it is. */
void map_mixed(struct map_script *script)
{
    struct random *const random = script->random;
    set_up(script);
    uint32_t *const held = all_numbers(script);
    uint32_t count = script->size;
    uint32_t unused = script->size;
    for (uint32_t left = operation_count(script); held && left > 0; left--) {
        if (random_below(random, 100) < script->settings[READS_AT]) {
            const enum verb verb = script->ordered && random_below(random, 2) ? VERB_NEXT : VERB_GET;
            const bool hits = random_below(random, 100) < script->settings[HITS_AT] && count > 0;
            const uint32_t absent =
                script->style == HIGH_BITS ? unused + random_below(random, left) : absent_number(script);
            add(script, verb, hits ? held[random_below(random, count)] : absent);
        } else if (count == script->size) {
            uint32_t *const erased = &held[random_below(random, count)];
            add(script, VERB_ERASE, *erased);
            *erased = held[--count];
        } else {
            add(script, VERB_PUT, unused);
            held[count++] = unused++;
        }
    }
    free(held);
}

void map_hit(struct map_script *script)
{
    set_up(script);
    for (uint32_t left = operation_count(script); left > 0; left--)
        add(script, VERB_GET, random_below(script->random, script->size));
}

static void seek_absent_keys(struct map_script *script, enum verb verb, uint32_t count)
{
    set_up(script);
    for (; count > 0; count--)
        add(script, verb, absent_number(script));
}

void map_miss(struct map_script *script)
{
    seek_absent_keys(script, VERB_GET, operation_count(script));
}

void map_next(struct map_script *script)
{
    seek_absent_keys(script, VERB_NEXT, operation_count(script));
}

void map_scan(struct map_script *script)
{
    seek_absent_keys(script, VERB_SCAN, (uint32_t)operations_for(1));
}

/* For what can be done to a map only once: begins another map, with keys of its own, if more are needed. */
static bool next_episode(struct map_script *script, size_t done)
{
    if (done == MOST_EPISODES || done * script->size >= operations_for(1))
        return false;
    if (done > 0)
        trace_mark(&script->builder, VERB_NEW);
    script->salt = draw_key(script->random);
    return true;
}

void map_insert(struct map_script *script)
{
    for (size_t done = 0; next_episode(script, done); done++)
        put_all(script);
}

void map_erase(struct map_script *script)
{
    for (size_t done = 0; next_episode(script, done); done++) {
        set_up(script);
        uint32_t *const held = all_numbers(script);
        for (uint32_t count = script->size; held && count > 0; count--) {
            uint32_t *const erased = &held[random_below(script->random, count)];
            add(script, VERB_ERASE, *erased);
            *erased = held[count - 1];
        }
        free(held);
    }
}

void map_iterate(struct map_script *script)
{
    for (size_t done = 0; next_episode(script, done); done++) {
        set_up(script);
        trace_mark(&script->builder, VERB_SUM);
    }
}

/* New keys arrive evenly. Of the old ones, each doubling of rank is about as likely, as Zipf's law has it. */
void map_count(struct map_script *script)
{
    uint32_t left = (uint32_t)clamped(4 * (size_t)script->size, operations_for(1), MOST_KEYS);
    for (uint32_t seen = 0; left > 0; left--) {
        if (seen == 0 || random_below(script->random, left) < script->size - seen) {
            add(script, VERB_COUNT, seen++);
            continue;
        }
        const uint32_t halvings = random_below(script->random, 32 - (uint32_t)__builtin_clz(seen));
        add(script, VERB_COUNT, random_below(script->random, seen) >> halvings);
    }
}

/* One size would be one arbitrary load factor. Any 2, 4 or 8 streams in a row lie evenly across the doubling
 * that ends at `size`, and stream 0 has `size` itself. */
static uint32_t spread(size_t size, uint64_t stream)
{
    static const uint16_t thousandths[] = {1000, 707, 841, 595, 917, 648, 771, 545,
                                           958,  677, 805, 569, 878, 621, 738, 522};
    return (uint32_t)((size * thousandths[stream % 16] + 500) / 1000);
}

bool map_generate(bool ordered, map_activity *activity, enum key_style style, const struct recipe *recipe,
                  struct random *random, struct buffer *instance)
{
    struct map_script script = {
        .builder.keys.kind = style == RANDOM_STRINGS || style == URLS ? KEYS_STRINGS : KEYS_UNSIGNED,
        .random = random,
        .settings = recipe->settings,
        .style = style,
        .ordered = ordered,
        .size = ordered ? (uint32_t)recipe->size : spread(recipe->size, random->stream),
        .salt = draw_key(random),
        .length = recipe->settings[activity == map_mixed ? MIXED_LENGTH_AT : LENGTH_AT]};
    activity(&script);
    return trace_finish(&script.builder, instance);
}

static uint64_t awkward_integer(uint32_t number, uint64_t salt)
{
    const uint64_t small = number / 4;
    const uint64_t kinds[] = {small, ~small, (UINT64_C(1) << 63) + (small % 2 ? ~(small / 2) : small / 2),
                              salt % 2 ? small << 40 : scramble(small + salt)};
    return kinds[number % 4];
}

/* A prefix that many share, then the number in base 3, with a digit of two bytes above 127. */
static struct key awkward_string(uint32_t number, uint64_t salt, char *string)
{
    static const char *const digits[] = {"a", "~", "\xC3\xA9"};
    static const size_t prefix_lengths[] = {1, 6, 8, 15, 40, MOST_GENERATED_LENGTH / 2};
    const size_t prefix = prefix_lengths[(number % 2 ? salt : salt >> 32) % 6];
    char *end = (char *)memset(string, 'a', prefix) + prefix;
    for (number /= 2; number > 0; number = (number - 1) / 3)
        end = stpcpy(end, digits[number % 3]);
    return (struct key){.string = string, .length = (size_t)(end - string)};
}

/* The map grows, shrinks and is left alone by turns. */
static enum verb awkward_verb(bool ordered, uint32_t phase, struct random *random)
{
    const enum verb others[] = {VERB_PUT, VERB_ERASE, VERB_GET, ordered ? VERB_NEXT : VERB_GET,
                                ordered ? VERB_SCAN : VERB_SUM};
    return others[random_below(random, 4) > 0 ? phase % 3 : random_below(random, 5)];
}

bool map_generate_edges(bool ordered, const struct recipe *recipe, struct random *random,
                        struct buffer *instance)
{
    const uint32_t most_keys = (uint32_t)clamped(recipe->size, 1, MOST_AWKWARD_KEYS);
    const uint32_t key_count = random_between(random, 1, most_keys);
    const uint32_t phase_length = random_between(random, 1, 2 * key_count);
    const uint32_t step_count = random_between(random, 1, 5 * phase_length);
    const bool strings = random_below(random, 2);
    const bool counts = random_below(random, 8) == 0;
    const bool in_turn = random_below(random, 3) == 0;
    const uint64_t salt = draw_key(random);
    struct trace_builder builder = {.keys.kind = strings ? KEYS_STRINGS : KEYS_UNSIGNED};
    char string[MOST_GENERATED_LENGTH];
    for (uint32_t step = 0; step < step_count; step++) {
        const enum verb verb = counts      ? VERB_COUNT
                               : step == 0 ? VERB_ERASE
                                           : awkward_verb(ordered, step / phase_length, random);
        const uint32_t number = in_turn ? step % phase_length % key_count : random_below(random, key_count);
        const uint64_t values[] = {0, UINT64_MAX, 1 + number % 50, draw_key(random) | 1};
        const uint64_t value = verb == VERB_PUT    ? values[random_below(random, 4)]
                               : verb == VERB_SCAN ? values[random_between(random, 1, 2)]
                                                   : 0;
        if (verb == VERB_SUM)
            trace_mark(&builder, verb);
        else if (strings)
            trace_add(&builder, verb, awkward_string(number, salt, string), value);
        else
            trace_add(&builder, verb, (struct key){.integer = awkward_integer(number, salt)}, value);
    }
    return trace_finish(&builder, instance);
}
