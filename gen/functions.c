/* The problem that RACE makes of a user's functions: any bytes in, and the first function's answer out. */
#include "gen/functions.h"
#include "gen/functions_examine.h"
#include "gen/functions_room.h"
#include "gen/workload.h"

#include <stdlib.h>

#define NAME "functions"

/* A size must fit an `int`, which a function may take it as. */
enum { MOST_BYTES = 1 << 30, MEBIBYTE = 1 << 20 };

static const struct raced_functions *raced;
static function_check *own_check; /* or NULL */
static struct implementation implementations[MOST_RACED_FUNCTIONS];

/* The bytes of an item of an array, or 1. */
static size_t item_bytes(void)
{
    return raced->item ? (size_t)abs(raced->item) : 1;
}

static struct text bytes_of(const struct instance *instance)
{
    const struct task task = {.instance = instance};
    return text_of(function_bytes(&task), function_size(&task));
}

static size_t size_of(const struct instance *instance)
{
    return function_size(&(struct task){.instance = instance});
}

/* Returns the bytes for the caller to fill, or NULL when out of memory. */
static uint8_t *lay_out(struct buffer *instance, size_t size)
{
    struct function_input *const input = buffer_extend(instance, sizeof *input + size);
    if (!input)
        return NULL;
    *input = (struct function_input){.size = size};
    return (uint8_t *)(input + 1);
}

static bool read_bytes(struct text text, struct buffer *instance, struct error *error)
{
    const size_t size = (size_t)(text.end - text.at);
    if (size > MOST_BYTES)
        return refuse(error, "it has more than the limit of %d bytes", MOST_BYTES);
    if (size % item_bytes() != 0)
        return refuse_cut_short(error, 0,
                                "its %zu bytes are not a whole number of the functions' %zu-byte items", size,
                                item_bytes());
    uint8_t *const bytes = lay_out(instance, size);
    if (!bytes)
        return refuse_memory(error);
    memcpy(bytes, text.at, size);
    return true;
}

static void write_bytes(const struct instance *instance, FILE *stream)
{
    fwrite(bytes_of(instance).at, 1, size_of(instance), stream);
}

/* Cuts out, or else clears, each half, then each quarter, and so on. At least one item stays. */
static enum shrink_step shrink(const struct instance *instance, size_t step, struct buffer *candidate)
{
    enum { MOST_PIECES = 256 };
    const size_t size = size_of(instance);
    const size_t items = size / item_bytes();
    const bool clears = step % 2 == 1;
    size_t piece = step / 2;
    size_t pieces = 1;
    for (; piece >= pieces; pieces *= 2)
        piece -= pieces;
    if (pieces >= 2 * items || pieces > MOST_PIECES)
        return SHRINK_END;
    const size_t start = piece * items / pieces * item_bytes();
    const size_t length = (piece + 1) * items / pieces * item_bytes() - start;
    const char *const old = bytes_of(instance).at;
    size_t zeros = 0;
    while (zeros < length && old[start + zeros] == 0)
        zeros++;
    if (clears ? zeros == length : length == 0 || length == size)
        return SHRINK_SKIP;

    const size_t kept = clears ? length : 0;
    uint8_t *const bytes = lay_out(candidate, size - length + kept);
    if (!bytes)
        return SHRINK_END;
    memcpy(bytes, old, start);
    memset(bytes + start, 0, kept);
    memcpy(bytes + start + kept, old + start + length, size - start - length);
    return SHRINK_CANDIDATE;
}

static void write_integer(const char *bytes, size_t size, bool is_signed, FILE *stream)
{
    const bool negative = is_signed && (bytes[size - 1] & 0x80);
    __uint128_t value = negative ? ~(__uint128_t)0 : 0;
    memcpy(&value, bytes, size); /* little-endian */
    char digits[sizeof "-340282366920938463463374607431768211455"] = "";
    char *first = digits + sizeof digits - 1;
    for (value = negative ? -value : value; !*first || value > 0; value /= 10)
        *--first = (char)('0' + value % 10);
    fprintf(stream, "%s%s", negative ? "-" : "", first);
}

/* As in a C string, so that every byte shows. */
static void write_escaped(const uint8_t *bytes, size_t size, FILE *stream)
{
    for (size_t index = 0; index < size; index++)
        fprintf(stream, bytes[index] < ' ' || bytes[index] > '~' || bytes[index] == '\\' ? "\\x%02x" : "%c",
                bytes[index]);
}

static void write_answer(const struct buffer *answer, FILE *stream)
{
    const char *const bytes = answer->data;
    if (raced->kind == FUNCTION_INTEGER && answer->size == sizeof(function_integer)) {
        write_integer(bytes, answer->size, true, stream);
    } else if (raced->kind == FUNCTION_REAL && answer->size == sizeof(double)) {
        fprintf(stream, "%.17g", *(const double *)answer->data);
    } else if (raced->kind == FUNCTION_IN_PLACE && answer->size % item_bytes() == 0) {
        for (size_t at = 0; at < answer->size; at += item_bytes()) {
            fputs(at > 0 ? " " : "", stream);
            write_integer(bytes + at, item_bytes(), raced->item < 0, stream);
        }
    } else {
        write_escaped(answer->data, answer->size, stream);
    }
    putc('\n', stream);
}

/* The function's room starts on the next cache line. */
struct prepared {
    struct function_target target;
};

static enum outcome prepare(const struct task *task, struct prepared **prepared)
{
    enum { CACHE_LINE_BYTES = 64, PAGE_BYTES = 4096, DIRT = 0xA5 };
    const bool in_place = raced->kind == FUNCTION_IN_PLACE;
    const size_t size = in_place ? function_size(task) : function_room(task);
    if (!(*prepared = room_take(CACHE_LINE_BYTES + size)))
        return OUT_OF_MEMORY;
    uint8_t *const bytes = (uint8_t *)*prepared + CACHE_LINE_BYTES;
    (*prepared)->target = (struct function_target){size, bytes};
    if (in_place) {
        memcpy(bytes, function_bytes(task), size);
        return SOLVED;
    }
    /* No page's first use is timed, and the part that most functions fill is in the cache. */
    for (size_t at = 0; at < size; at += PAGE_BYTES)
        bytes[at] = DIRT;
    bytes[size - 1] = DIRT;
    memset(bytes, DIRT, function_size(task));
    return SOLVED;
}

static enum outcome collect(const struct task *task, struct buffer *answer)
{
    const struct function_target *const target = &task->prepared->target;
    return buffer_append(answer, target->bytes, target->size) ? SOLVED : OUT_OF_MEMORY;
}

static void release(struct prepared *prepared)
{
    (void)prepared;
    room_give_back();
}

static bool examine(const struct examination *examination, struct error *error)
{
    return examine_function(raced, own_check, examination, error);
}

static enum outcome reference(const struct task *task, struct buffer *answer)
{
    return implementation_solve(&implementations[0], task->instance, task->variant, answer);
}

/* Whole items, and at least one unless the size is 0. */
static size_t size_for(const struct recipe *recipe)
{
    const size_t whole = recipe->size - recipe->size % item_bytes();
    return whole > 0 || recipe->size == 0 ? whole : item_bytes();
}

static uint8_t *lay_out_random(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    const size_t size = size_for(recipe);
    uint8_t *const bytes = lay_out(instance, size);
    for (size_t at = 0; bytes && at < size; at += sizeof random->batch) {
        random_refill(random);
        memcpy(bytes + at, random->batch,
               size - at < sizeof random->batch ? size - at : sizeof random->batch);
    }
    return bytes;
}

static bool generate_random(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    return lay_out_random(recipe, random, instance) != NULL;
}

static bool generate_text(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    /* Each character about as often as in English prose. */
    static const char characters[] = "                                           eeeeeeeeeeeeeeeeeeeee"
                                     "eeetttttttttttttttttaaaaaaaaaaaaaaaoooooooooooooooiiiiiiiiiiiiin"
                                     "nnnnnnnnnnnnsssssssssssshhhhhhhhhhhrrrrrrrrrrrddddddddlllllllluu"
                                     "uuucccccmmmmmwwwwffffggggyyyypppbbbvvkjxqzTAISHW012,,,...'\"-\n\n\n\n";
    _Static_assert(sizeof characters == UINT8_MAX + 2, "one character for each byte");
    const size_t size = size_for(recipe);
    uint8_t *const bytes = lay_out_random(recipe, random, instance);
    for (size_t at = 0; bytes && at < size; at++)
        bytes[at] = (uint8_t)characters[bytes[at]];
    return bytes != NULL;
}

static bool generate_zeros(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    (void)random;
    uint8_t *const bytes = lay_out(instance, size_for(recipe));
    return bytes && memset(bytes, 0, size_for(recipe));
}

/* Any length, so that a loop's last few bytes are tried, and few values, so that runs and repeats are. */
static bool generate_edges(const struct recipe *recipe, struct random *random, struct buffer *instance)
{
    static const uint8_t extremes[] = {0xFF, 0x00, 0x80, 0x7F, 0x01, '\n', ' ', '0'};
    const struct recipe shorter = {.size = random_between(random, recipe->size > 0, (uint32_t)recipe->size)};
    const uint32_t values = random_below(random, sizeof extremes + 1);
    const size_t size = size_for(&shorter);
    uint8_t *const bytes = lay_out_random(&shorter, random, instance);
    for (size_t at = 0; bytes && values > 0 && at < size; at++)
        bytes[at] = extremes[bytes[at] % values];
    return bytes != NULL;
}

static const struct workload workloads[] = {
    {.problem = NAME,
     .name = "random",
     .shape = "uniform random bytes",
     .exposes = "branches that cannot be predicted",
     .generate = generate_random},
    {.problem = NAME,
     .name = "text",
     .shape = "ASCII letters, spaces and line ends, as common as in English",
     .exposes = "short cuts for ASCII",
     .generate = generate_text},
    {.problem = NAME,
     .name = "zeros",
     .shape = "every byte zero",
     .exposes = "early exits, and equal items",
     .generate = generate_zeros},
    {.problem = NAME,
     .name = "edges",
     .shape = "any length; runs of 0x00, 0x7F, 0x80 and 0xFF",
     .exposes = "slips with signs, overflow and the last few bytes",
     .verify_only = true,
     .generate = generate_edges},
};

static struct problem problem = {
    .name = NAME,
    .title = "Functions",
    .summary = "Functions of any bytes, which must all answer as the first does.",
    .item = "byte",
    .items = "bytes",
    .quick_sizes = {8, 4096, MEBIBYTE},
    .smallest_size = 8,
    .default_size = MEBIBYTE,
    .full_size = 64 * MEBIBYTE,
    .max_size = MOST_BYTES,
    .reference = reference,
    .size_of = size_of,
    .read = read_bytes,
    .write = write_bytes,
    .write_answer = write_answer,
    .shrink = shrink,
    .raw = true,
    .counts_bytes = true,
    .every_size_to = 520, /* past eight of the widest vectors */
    .baseline_is_reference = true,
};

static bool check(const struct task *task, const struct buffer *answer, uint64_t *score, struct error *error)
{
    *score = 0;
    return own_check(function_bytes(task), function_size(task) / item_bytes(),
                     answer->size ? answer->data : "", answer->size / item_bytes()) ||
           refuse(error, "the function in RACE_CHECK refuses its output");
}

void functions_check_with(function_check *users_check)
{
    own_check = users_check;
    problem.summary = "Functions of any bytes, whose outputs a function of yours checks.";
    problem.check = check;
    problem.reference = NULL;
    problem.baseline_is_reference = false;
}

static void add(enum registered_kind kind, const void *descriptor)
{
    static struct registration registrations[1 + sizeof workloads / sizeof *workloads + MOST_RACED_FUNCTIONS];
    static int count;
    registrations[count] = (struct registration){
        .kind = kind, .descriptor = descriptor, .line = count, .place = count, .compiler = raced->compiler};
    registry_add(&registrations[count++]);
}

void functions_register(const struct raced_functions *functions)
{
    raced = functions;
    problem.baseline = raced->functions[0].name;
    problem.real_answers = raced->kind == FUNCTION_REAL;
    add(REGISTERED_PROBLEM, &problem);
    for (size_t index = 0; index < sizeof workloads / sizeof *workloads; index++)
        add(REGISTERED_WORKLOAD, &workloads[index]);
    const bool writes = raced->kind == FUNCTION_IN_PLACE || raced->kind == FUNCTION_FILLING;
    problem.byte_answers = writes;
    for (size_t index = 0; index < raced->count; index++) {
        implementations[index] = (struct implementation){.problem = NAME,
                                                         .name = raced->functions[index].name,
                                                         .solve = raced->functions[index].solve,
                                                         .prepare = writes ? prepare : NULL,
                                                         .release = writes ? release : NULL,
                                                         .collect = writes ? collect : NULL,
                                                         .examine = examine};
        add(REGISTERED_IMPLEMENTATION, &implementations[index]);
    }
}
