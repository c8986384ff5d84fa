#include "impl/core/words.h"

#include <string.h>
#include <strings.h>

static const char headings[] = "part p answer ans result solution output remaining 정답 답 결과 ";
static const char asides[] = "debug dbg expected example sample ";
static const char names[] = "part day case test step after in version code ";
static const char timings[] =
    "time timing timer elapsed took duration runtime memory 시간 실행시간 소요시간 메모리 ";
static const char timing_labels[] =
    "t dt clock cpu wall real user sys mem rss ns us ms sec secs seconds millis micros nanos ";
static const char units[] =
    "ns us µs μs ms s m h sec secs second seconds msec usec nsec millis micros nanos "
    "millisecond milliseconds microsecond microseconds nanosecond nanoseconds min minute "
    "minutes cycles ticks bytes kb kib mb mib gb gib % 초 밀리초 ";
static const char banners[] =
    "ok done end finished complete completed success successful pass passed bye total "
    "is correct cpu info warn warning log aoc running starting solving utc gmt am pm ";

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static bool is_capital(char byte)
{
    return byte >= 'A' && byte <= 'Z';
}

static bool is_small(char byte)
{
    return byte >= 'a' && byte <= 'z';
}

static char peek(struct text text, size_t ahead)
{
    return (char)(ahead < text_length(text) ? text.at[ahead] : '\0');
}

/* The bytes of the letter that comes next, or 0. East Asian ones, which need no space beside a number or a
 * Latin word, take three. */
static size_t letter_bytes(struct text text)
{
    const unsigned char lead = (unsigned char)peek(text, 0);
    if (is_capital((char)lead) || is_small((char)lead) || lead == '_')
        return 1;
    const bool is_micro = lead == 0xC2 && (unsigned char)peek(text, 1) == 0xB5;
    const size_t bytes = is_micro || (lead >= 0xC3 && lead <= 0xDF) ? 2
                         : lead >= 0xE4 && lead <= 0xED             ? 3
                                                                    : 0;
    for (size_t index = 1; index < bytes; index++)
        if (((unsigned char)peek(text, index) & 0xC0) != 0x80)
            return 0;
    return bytes;
}

static struct text take_letters(struct text *text, bool with_digits)
{
    struct text run = *text;
    const bool east_asian = letter_bytes(*text) == 3;
    for (;;) {
        const size_t bytes = with_digits && is_digit(peek(*text, 0)) ? 1 : letter_bytes(*text);
        if (bytes == 0 || (bytes == 3) != east_asian)
            break;
        text->at += bytes;
    }
    run.end = text->at;
    return run;
}

static const char *choice_of(struct text text, const char *choices)
{
    for (const char *end; !text_ended(&text) && (end = strchr(choices, ' ')); choices = end + 1)
        if ((size_t)(end - choices) == text_length(text) &&
            strncasecmp(choices, text.at, text_length(text)) == 0)
            return choices;
    return NULL;
}

bool text_is_one_of(struct text text, const char *choices)
{
    return choice_of(text, choices) != NULL;
}

static bool is_label(struct text after)
{
    after.at += peek(after, 0) == '"' || peek(after, 0) == '\'';
    text_skip_blanks(&after);
    return peek(after, 0) == ':' || (peek(after, 0) == '=' && peek(after, 1) != '=');
}

/* Skips one of the `marks` and the digits after it. */
static bool skip_group(struct text *text, const char *marks)
{
    uint64_t digits = 0;
    if (!is_digit(peek(*text, 1)) || !memchr(marks, *text->at, strlen(marks)))
        return false;
    text->at++;
    return text_take_number(text, &digits);
}

static void skip_number(struct text *text)
{
    uint64_t digits = 0;
    text_skip_word(text, "-");
    text_take_number(text, &digits);
    for (struct text rest = *text; skip_group(&rest, ",") && rest.at - text->at == sizeof ",000" - 1;)
        *text = rest;
    skip_group(text, ".");
    struct text rest = *text;
    if (text_skip_word(&rest, "e") && skip_group(&rest, "+-"))
        *text = rest;
}

/* A date, a time of day or a version: three or more groups of digits. */
static bool skip_stamp(struct text *text)
{
    struct text rest = *text;
    uint64_t digits = 0;
    if (!text_take_number(&rest, &digits) || !skip_group(&rest, ":-/.") || !skip_group(&rest, ":-/."))
        return false;
    while (skip_group(&rest, ":-/.,T"))
        continue;
    *text = rest;
    return true;
}

/* Also what joins on to the unit, as in "0m0.003s" and "5 MB/s". */
static bool skip_unit(struct text *text)
{
    struct text rest = *text;
    text_skip_blanks(&rest);
    const bool apart = rest.at > text->at;
    if (!text_skip_word(&rest, "%") && !text_is_one_of(take_letters(&rest, false), units))
        return false;
    if (apart && peek(rest, 0) == '=')
        return false;
    while (take_letters(&rest, true).at < rest.at || skip_group(&rest, ".") || text_skip_word(&rest, "/"))
        continue;
    *text = rest;
    return true;
}

static unsigned part_named(struct text name)
{
    return text_is_one_of(name, "1 one a i ") ? 1 : text_is_one_of(name, "2 two b ii ") ? 2 : 0;
}

/* Takes the next piece of a name such as "elapsedTime", "time_ms" or "part1". */
static struct text take_piece(struct text *name)
{
    while (text_skip_word(name, "_"))
        continue;
    struct text piece = *name;
    while (!text_ended(name)) {
        const char last = *name->at++;
        const char next = peek(*name, 0);
        if (next == '_' || is_digit(last) != is_digit(next) || (is_small(last) && is_capital(next)))
            break;
    }
    piece.end = name->at;
    return piece;
}

/* Notes what the word says of those that follow. False if it is itself only a name, or starts an aside. */
static bool understand(struct words *words, struct word *word)
{
    /* Tops such as "aP_Z" are not made of pieces; a label or a word with a digit in it may be. */
    const bool compound = word->is_label || is_digit(word->text.end[-1]);
    for (struct text rest = word->text; !text_ended(&rest);) {
        const struct text piece = compound ? take_piece(&rest) : rest;
        rest.at = piece.end;
        if (words->naming && part_named(piece)) {
            words->part = words->heading ? part_named(piece) : 0;
            words->naming = false;
            if (piece.at == word->text.at)
                return false;
            continue;
        }
        struct text after = words->rest;
        text_skip_blanks(&after);
        if (text_is_one_of(piece, asides) && !text_ended(&after) && *after.at != '\n' && *after.at != '\r') {
            struct text line = words->rest;
            words->rest.at = text_take_line(&line).end;
            return false;
        }
        /* A lone "P" is a crate; in "p1" it is a heading. */
        const char *const heading =
            text_length(piece) > 1 || is_digit(peek(rest, 0)) ? choice_of(piece, headings) : NULL;
        const bool is_timing =
            text_is_one_of(piece, timings) || (compound && text_is_one_of(piece, timing_labels));
        words->naming = text_is_one_of(piece, names) || (heading && is_digit(peek(rest, 0)));
        words->heading = words->heading ? words->heading : heading;
        words->timing |= is_timing;
        word->is_common |= heading || is_timing || words->naming || text_is_one_of(piece, banners);
    }
    return true;
}

/* False if it is a measurement or a name. */
static bool take_number(struct words *words, struct word *word)
{
    const bool is_stamp = skip_stamp(&words->rest);
    if (!is_stamp)
        skip_number(&words->rest);
    word->text.end = words->rest.at;
    if (words->naming) {
        words->naming = false;
        words->part = words->heading && !words->part ? part_named(word->text) : words->part;
        return false;
    }
    uint64_t whole = 0;
    const bool is_seconds = words->part > 0 && *word->text.at == '0' &&
                            !word_count(&(struct word){word->text, .is_number = true}, &whole);
    if (skip_unit(&words->rest) || is_stamp || is_seconds || words->timing) {
        words->timing = words->open_label = false;
        words->promise.at = NULL;
        return false;
    }
    word->is_number = letter_bytes(words->rest) != 1;
    if (!word->is_number)
        word->text.end = take_letters(&words->rest, true).end;
    word->is_label = is_label(words->rest);
    return true;
}

static void skip_mark(struct words *words)
{
    struct text *const rest = &words->rest;
    const char mark = *rest->at;
    if (text_skip_blank(rest) >= 0)
        return;
    rest->at++;
    words->naming &= mark == '#' || mark == '-';
    words->timing &= mark != ',' && mark != ';';
    if (mark == '(' || mark == '[') {
        words->depth++;
    } else if (mark == ')' || mark == ']') {
        words->depth -= words->depth > 0;
    } else if (mark == '-' || mark == '=') {
        /* A rule such as "=====" or "-----" holds no sign and ends no label. */
        if (peek(*rest, 0) == mark) {
            while (peek(*rest, 0) == mark)
                rest->at++;
            return;
        }
    }
    if (mark == ':' || mark == '=') {
        words->open_label = true;
        if (words->heading && !words->timing && words->depth == 0)
            words->promise = *rest;
    }
}

/* An answer's label that the output's end, or another like it, follows. */
static bool breaks_promise(const struct words *words)
{
    if (!words->promise.at || words->promise.line == words->rest.line)
        return words->promise.at && text_ended(&words->rest);
    struct text rest = words->rest;
    const struct text name = take_letters(&rest, false);
    return text_ended(&words->rest) || choice_of(name, headings) == words->heading;
}

bool words_take(struct words *words, struct word *word)
{
    for (struct text *const rest = &words->rest;;) {
        *word = (struct word){.text = *rest,
                              .heading = words->heading,
                              .part = words->part,
                              .announced = words->promise.at != NULL,
                              .bracketed = words->depth > 0};
        if (breaks_promise(words)) {
            word->text = (struct text){words->promise.at, words->promise.at, words->promise.line};
            *words = (struct words){.rest = *rest};
            return true;
        }
        if (text_ended(rest) || text_skip_line_end(rest)) {
            /* A label's value may stand on the next line. */
            if (!words->open_label)
                *words = (struct words){.rest = *rest};
            words->depth = 0;
            return false;
        }
        bool kept = false;
        if (is_digit(*rest->at) || (*rest->at == '-' && is_digit(peek(*rest, 1)) && !words->naming)) {
            kept = take_number(words, word);
        } else if (letter_bytes(*rest) > 0) {
            word->text = take_letters(rest, true);
            word->is_label = is_label(*rest);
            kept = understand(words, word);
        } else {
            skip_mark(words);
        }
        if (kept) {
            word->announced &= !word->is_label;
            words->open_label = false;
            /* "The answer is" promises as much as "Answer:". */
            words->promise = words->heading && !words->timing && text_is_one_of(word->text, "is ")
                                 ? *rest
                                 : (struct text){0};
            return true;
        }
    }
}

bool word_count(const struct word *word, uint64_t *count)
{
    struct text rest = word->text;
    if (!word->is_number || !text_take_number(&rest, count))
        return false;
    uint64_t digits = 0;
    while (text_skip_word(&rest, ",") && text_take_number(&rest, &digits))
        *count = *count < UINT64_MAX / 1000 ? *count * 1000 + digits : UINT64_MAX;
    if (text_skip_word(&rest, ".") && text_take_number(&rest, &digits) && digits > 0)
        return false;
    return text_ended(&rest);
}
