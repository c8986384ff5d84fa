#include "impl/core/keys.h"

#include "impl/core/words.h"

#include <inttypes.h>

static const uint64_t top_bit = UINT64_C(1) << 63;

enum spelling {
    PLAIN_INTEGER,
    AMONG_NUMBERS, /* a string that a column of numbers may hold: 007, +1, too many digits, NaN */
    OTHER_NUMBER,  /* 1.5, 1,5, 1e9, 1,000,000 */
    NO_NUMBER,
};

struct number {
    enum spelling spelling;
    bool negative;
    uint64_t magnitude;
};

static size_t skip_digits(struct text *text)
{
    const char *const start = text->at;
    while (!text_ended(text) && *text->at >= '0' && *text->at <= '9')
        text->at++;
    return (size_t)(text->at - start);
}

static bool skip_one_of(struct text *text, const char *bytes)
{
    const bool found = !text_ended(text) && *text->at && strchr(bytes, *text->at);
    text->at += found;
    return found;
}

/* Full stops are left out, because 192.168.100.200 is an address. */
static void skip_thousands(struct text *text)
{
    for (struct text ahead = *text; skip_one_of(&ahead, ",'") || text_skip_blank(&ahead) > 0; *text = ahead)
        if (skip_digits(&ahead) != 3)
            return;
}

static bool only_blanks(struct text text)
{
    text_skip_blanks(&text);
    return text_ended(&text);
}

/* Whether `rest`, which follows a number's first digits, completes it. */
static bool ends_other_number(struct text rest, bool has_digits)
{
    if (has_digits)
        skip_thousands(&rest);
    if (skip_one_of(&rest, ".,"))
        has_digits = skip_digits(&rest) > 0;
    if (skip_one_of(&rest, "eE")) {
        skip_one_of(&rest, "+-");
        has_digits = has_digits && skip_digits(&rest) > 0;
    }
    return has_digits && only_blanks(rest);
}

static struct number number_in(struct text key)
{
    text_skip_blanks(&key);
    struct number number = {.negative = skip_one_of(&key, "-")};
    const bool plus = !number.negative && skip_one_of(&key, "+");
    const char *const digits = key.at;
    const bool has_digits = text_take_number(&key, &number.magnitude);
    const size_t length = (size_t)(key.at - digits);
    if (!has_digits || !only_blanks(key)) {
        const bool missing = !has_digits && text_is_one_of(key, "nan inf infinity na n/a #n/a null none ");
        number.spelling = ends_other_number(key, has_digits) ? OTHER_NUMBER
                          : missing                          ? AMONG_NUMBERS
                                                             : NO_NUMBER;
        return number;
    }
    const bool padded = *digits == '0' && (length > 1 || number.negative);
    const bool fits = number.negative ? number.magnitude <= top_bit
                                      : number.magnitude < UINT64_MAX ||
                                            (length == 20 && memcmp(digits, "18446744073709551615", 20) == 0);
    number.spelling = plus || padded || !fits ? AMONG_NUMBERS : PLAIN_INTEGER;
    return number;
}

static bool find_kind(struct text text, key_finder *next, enum key_kind *kind, struct error *error)
{
    bool plain = true;
    bool negative = false;
    bool high = false;
    struct text other_number = {0};
    *kind = KEYS_STRINGS;
    for (struct text key; next(&text, &key);) {
        const struct number number = number_in(key);
        if (number.spelling == NO_NUMBER)
            return true;
        if (number.spelling == OTHER_NUMBER && !other_number.at)
            other_number = key;
        plain = plain && number.spelling == PLAIN_INTEGER;
        negative = negative || number.negative;
        high = high || (!number.negative && number.magnitude >= top_bit);
    }
    /* One word further on would make strings of them all. */
    if (other_number.at)
        return refuse_cut_short(error, other_number.line,
                                "the keys are numbers, but %s is not a plain integer; write them as whole "
                                "numbers, or put a letter before each to make them strings",
                                text_excerpt(other_number).text);
    if (plain && !(negative && high))
        *kind = negative ? KEYS_SIGNED : KEYS_UNSIGNED;
    return true;
}

char *key_pool_extend(struct buffer *pool, size_t length, uint64_t *word)
{
    *word = (uint64_t)pool->size << KEY_LENGTH_BITS | length;
    char *const bytes = buffer_extend(pool, length + 1);
    if (bytes)
        bytes[length] = '\0';
    return bytes;
}

static bool pool_string(struct buffer *pool, struct text key, uint64_t *word, struct error *error)
{
    const size_t length = (size_t)(key.end - key.at);
    if (length > MOST_KEY_BYTES)
        return refuse_at(error, key.line, "a key is longer than the limit of %d bytes", MOST_KEY_BYTES);
    if (memchr(key.at, '\0', length))
        return refuse_at(error, key.line, "a key holds a NUL byte; save the file as UTF-8 text");
    char *const bytes = key_pool_extend(pool, length, word);
    if (!bytes)
        return refuse_memory(error);
    memcpy(bytes, key.at, length);
    return true;
}

bool plain_integer(struct text text, uint64_t *bits)
{
    const struct number number = number_in(text);
    *bits = number.negative ? -number.magnitude : number.magnitude;
    return number.spelling == PLAIN_INTEGER;
}

static bool take_keys(struct text text, key_finder *next, struct keys *keys, struct error *error)
{
    for (struct text key; next(&text, &key);) {
        if (keys_count(keys) == MOST_KEYS)
            return refuse_at(error, key.line, "there are more keys than the limit of %d", MOST_KEYS);
        uint64_t word = 0;
        if (keys->kind != KEYS_STRINGS && plain_integer(key, &word))
            word ^= keys->kind == KEYS_SIGNED ? top_bit : 0;
        else if (!pool_string(&keys->pool, key, &word, error))
            return false;
        if (!buffer_append(&keys->words, &word, sizeof word))
            return refuse_memory(error);
    }
    return true;
}

bool keys_read(struct text text, key_finder *next, struct keys *keys, struct error *error)
{
    return find_kind(text, next, &keys->kind, error) && take_keys(text, next, keys, error);
}

static bool next_line(struct text *text, struct text *line)
{
    text_skip_blank_lines(text);
    if (text_ended(text))
        return false;
    *line = text_take_line(text);
    while (text_skip_word(line, "\xEF\xBB\xBF"))
        continue;
    return true;
}

static bool could_be_heading(struct text line)
{
    text_skip_blanks(&line);
    skip_one_of(&line, "+-");
    skip_one_of(&line, ".");
    return skip_digits(&line) == 0;
}

/* What may be a heading is a few lines that do not begin like numbers, above at least as many others. */
static struct text without_heading(struct text text)
{
    struct text column = text;
    struct text line;
    size_t headings = 0;
    for (struct text ahead = text;
         headings < TEXT_MOST_TITLE_LINES && next_line(&ahead, &line) && could_be_heading(line); headings++)
        column = ahead;
    for (struct text ahead = column; headings > 0 && next_line(&ahead, &line);)
        headings--;
    return headings == 0 ? column : text;
}

bool keys_read_list(struct text text, struct keys *keys, struct error *error)
{
    const struct text column = without_heading(text);
    return find_kind(column, next_line, &keys->kind, error) &&
           take_keys(keys->kind == KEYS_STRINGS ? text : column, next_line, keys, error) &&
           (keys_count(keys) > 0 ||
            refuse_cut_short(error, text.line, "there are no keys; put one on each line"));
}

void keys_free(struct keys *keys)
{
    buffer_free(&keys->words);
    buffer_free(&keys->pool);
}

const char *key_kind_name(enum key_kind kind)
{
    return kind == KEYS_STRINGS ? "string keys" : "integer keys";
}

void key_write(enum key_kind kind, const char *pool, uint64_t word, FILE *stream)
{
    if (kind == KEYS_STRINGS)
        fputs(key_string(pool, word).bytes, stream);
    else if (kind == KEYS_SIGNED)
        fprintf(stream, "%" PRId64, (int64_t)(word ^ top_bit));
    else
        fprintf(stream, "%" PRIu64, word);
}
