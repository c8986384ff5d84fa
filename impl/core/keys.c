#include "impl/core/keys.h"

#include "impl/core/words.h"

#include <inttypes.h>

static const uint64_t top_bit = UINT64_C(1) << 63;

enum spelling {
    PLAIN_INTEGER,
    OTHER_NUMBER, /* 007, +1, too many digits, 0x1F, 1.5, 1,5, 1e9, 1,000,000 */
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

static bool ends_hexadecimal(struct text rest)
{
    if (!skip_one_of(&rest, "xX"))
        return false;
    while (skip_one_of(&rest, "0123456789abcdefABCDEF"))
        continue;
    return only_blanks(rest);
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
        const bool hexadecimal = length == 1 && *digits == '0' && ends_hexadecimal(key);
        number.spelling = hexadecimal || ends_other_number(key, has_digits) ? OTHER_NUMBER : NO_NUMBER;
        return number;
    }
    const bool padded = *digits == '0' && (length > 1 || number.negative);
    const bool fits = number.negative ? number.magnitude <= top_bit
                                      : number.magnitude < UINT64_MAX ||
                                            (length == 20 && memcmp(digits, "18446744073709551615", 20) == 0);
    number.spelling = plus || padded || !fits ? OTHER_NUMBER : PLAIN_INTEGER;
    return number;
}

static void drop_from_end(struct text *text, const char *bytes)
{
    while (!text_ended(text) && text->end[-1] && strchr(bytes, text->end[-1]))
        text->end--;
}

/* A spreadsheet or a program may put a number in quotes, and a separator after it. */
static struct number number_in_cell(struct text cell)
{
    const struct number number = number_in(cell);
    if (number.spelling == PLAIN_INTEGER)
        return number;
    text_skip_blanks(&cell);
    drop_from_end(&cell, " \t,;|");
    if (cell.end - cell.at > 2 && *cell.at == cell.end[-1] && skip_one_of(&cell, "\"'"))
        cell.end--;
    return number_in(cell);
}

/* Whether most of the line's fields are numbers. */
static bool is_row_of_numbers(struct text line)
{
    static const char separators[] = " \t,;|[](){}";
    int lead = 0; /* of numbers over other fields */
    while (!text_ended(&line)) {
        struct text field = line;
        while (!text_ended(&line) && !memchr(separators, *line.at, sizeof separators - 1))
            line.at++;
        field.end = line.at;
        line.at += !text_ended(&line);
        if (!text_ended(&field))
            lead += number_in_cell(field).spelling == NO_NUMBER ? -1 : 1;
    }
    return lead > 0;
}

static bool has_digit(struct text text)
{
    while (!text_ended(&text) && (*text.at < '0' || *text.at > '9'))
        text.at++;
    return !text_ended(&text);
}

/* 1 for a key that is a number or a row of them, 0 for a mark that a number is missing, and -1 for a string.
 */
static int vote_for_numbers(struct text key)
{
    enum { LONGEST_MARK = 8 };
    if (has_digit(key))
        return number_in_cell(key).spelling != NO_NUMBER || is_row_of_numbers(key) ? 1 : -1;
    skip_one_of(&key, "-");
    return key.end - key.at <= LONGEST_MARK && text_is_one_of(key, "nan inf infinity na n/a #n/a null none ")
               ? 0
               : -1;
}

/* More text might yet make strings of them, so the error is that it is cut short. */
static bool refuse_odd_key(struct text key, struct error *error)
{
    const enum spelling spelling = number_in_cell(key).spelling;
    if (spelling == NO_NUMBER && is_row_of_numbers(key))
        return refuse_cut_short(
            error, key.line,
            "%s is several numbers, and a line holds one key; choose a column, as with `cut "
            "-d, -f2`, or part them into lines, as with `tr -s ' ,' '\\n'`",
            text_excerpt(key).text);
    return refuse_cut_short(
        error, key.line,
        "the keys are mostly numbers, but %s %s, or put a letter before each key to make them strings",
        text_excerpt(key).text,
        spelling == PLAIN_INTEGER
            ? "does not fit one 64-bit type with those above it; make them all signed or all unsigned"
        : spelling == OTHER_NUMBER
            ? "is not a plain 64-bit integer; write it as one, choose a column with `cut`"
            : "is not one; remove that line");
}

static bool find_kind(struct text text, key_finder *next, enum key_kind *kind, struct error *error)
{
    bool negative = false;
    bool high = false;
    struct text odd = {0}; /* the first key that keeps them from being integers */
    int64_t votes = 0;
    for (struct text key; next(&text, &key);) {
        if (odd.at) {
            votes += vote_for_numbers(key);
            continue;
        }
        const struct number number = number_in_cell(key);
        negative = negative || number.negative;
        high = high || (!number.negative && number.magnitude >= top_bit);
        if (number.spelling != PLAIN_INTEGER || (negative && high))
            odd = key;
        votes += odd.at ? vote_for_numbers(key) : 1;
    }
    *kind = odd.at ? KEYS_STRINGS : negative ? KEYS_SIGNED : KEYS_UNSIGNED;
    return !odd.at || votes <= 0 || refuse_odd_key(odd, error);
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

static uint64_t bits_of(struct number number)
{
    return number.negative ? -number.magnitude : number.magnitude;
}

bool plain_integer(struct text text, uint64_t *bits)
{
    const struct number number = number_in(text);
    *bits = bits_of(number);
    return number.spelling == PLAIN_INTEGER;
}

static bool take_keys(struct text text, key_finder *next, struct keys *keys, struct error *error)
{
    for (struct text key; next(&text, &key);) {
        if (keys_count(keys) == MOST_KEYS)
            return refuse_at(error, key.line, "there are more keys than the limit of %d", MOST_KEYS);
        uint64_t word = 0;
        if (keys->kind != KEYS_STRINGS)
            word = bits_of(number_in_cell(key)) ^ (keys->kind == KEYS_SIGNED ? top_bit : 0);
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
    skip_one_of(&line, "\"'");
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
