#include "impl/core/text.h"

#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

enum { NO_BREAK_SPACE = 0xA0, END_OF_FILE_MARK = 0x1A, EXCERPT_BYTES = 40 };

struct character {
    wint_t code; /* a byte that is not UTF-8 stands for itself, as in Latin-1 */
    size_t bytes;
    bool broken;
};

static locale_t unicode_locale(void)
{
    static _Atomic(locale_t) locale;
    if (!locale)
        locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    return locale;
}

static struct character next_character(const struct text *text)
{
    const unsigned char first = (unsigned char)*text->at;
    if (first < 0x80)
        return (struct character){.code = first, .bytes = 1};
    const size_t left = (size_t)(text->end - text->at);
    const locale_t previous = uselocale(unicode_locale());
    wchar_t code = 0;
    const size_t bytes = mbrtowc(&code, text->at, left, &(mbstate_t){0});
    uselocale(previous);
    if (bytes > left || code > 0x10FFFF)
        return (struct character){.code = first, .bytes = 1, .broken = true};
    return (struct character){.code = (wint_t)code, .bytes = bytes};
}

static int blank_width(wint_t code)
{
    switch (code) {
    case ' ':
    case '\t':
    case NO_BREAK_SPACE:
    case 0x2000 ... 0x200A:
    case 0x202F:
    case 0x205F:
    case 0x3000:
        return 1;
    case '\f':
    case '\v':
    case END_OF_FILE_MARK:
    case 0x200B ... 0x200F:
    case 0x2060:
    case 0xFEFF:
        return 0;
    default:
        return -1;
    }
}

struct text text_of(const char *bytes, size_t size)
{
    const char *const at = bytes ? bytes : "";
    return (struct text){.at = at, .end = at + size, .line = 1};
}

int text_skip_blank(struct text *text)
{
    if (text_ended(text))
        return -1;
    const struct character character = next_character(text);
    const int width = blank_width(character.code);
    if (width >= 0)
        text->at += character.bytes;
    return width;
}

void text_skip_blanks(struct text *text)
{
    while (text_skip_blank(text) >= 0)
        continue;
}

bool text_skip_line_end(struct text *text)
{
    const char *at = text->at;
    if (at < text->end && *at == '\r')
        at++;
    if (at < text->end && *at == '\n')
        at++;
    if (at == text->at)
        return false;
    text->at = at;
    text->line++;
    return true;
}

void text_skip_space(struct text *text)
{
    do
        text_skip_blanks(text);
    while (text_skip_line_end(text));
}

void text_skip_blank_lines(struct text *text)
{
    for (struct text ahead = *text; !text_ended(text); *text = ahead) {
        text_skip_blanks(&ahead);
        if (!text_skip_line_end(&ahead) && !text_ended(&ahead))
            return;
    }
}

/* Searches a window at a time: looking for LF through the whole of a file of CRs would be quadratic. */
static const char *find_line_end(const char *at, const char *end)
{
    for (size_t window = 256; at < end; at += window) {
        if (window > (size_t)(end - at))
            window = (size_t)(end - at);
        const char *const feed = memchr(at, '\n', window);
        const char *const carriage = memchr(at, '\r', feed ? (size_t)(feed - at) : window);
        if (carriage || feed)
            return carriage ? carriage : feed;
    }
    return end;
}

struct text text_take_line(struct text *text)
{
    const struct text line = {.at = text->at, .end = find_line_end(text->at, text->end), .line = text->line};
    text->at = line.end;
    text_skip_line_end(text);
    return line;
}

bool text_skip_word(struct text *text, const char *word)
{
    const size_t length = strlen(word);
    if ((size_t)(text->end - text->at) < length || strncasecmp(text->at, word, length) != 0)
        return false;
    text->at += length;
    return true;
}

bool text_take_number(struct text *text, uint64_t *value)
{
    const char *at = text->at;
    uint64_t number = 0;
    for (; at < text->end && *at >= '0' && *at <= '9'; at++)
        if (__builtin_mul_overflow(number, 10U, &number) ||
            __builtin_add_overflow(number, (unsigned)(*at - '0'), &number))
            number = UINT64_MAX;
    const bool found = at != text->at;
    text->at = at;
    *value = number;
    return found;
}

static bool begins_like_title(struct text line)
{
    text_skip_blanks(&line);
    const struct character first = next_character(&line);
    if (first.code < 0x80)
        return first.code == '#' || iswalpha(first.code);
    /* Broken UTF-8 at the start of a line is a letter in an older encoding. */
    return first.broken || (unicode_locale() && iswalpha_l(first.code, unicode_locale()));
}

unsigned text_skip_title(struct text *text, bool (*could_be_data)(struct text line))
{
    for (unsigned lines = 0;; lines++) {
        text_skip_blank_lines(text);
        if (text_ended(text) || lines == TEXT_MOST_TITLE_LINES || !begins_like_title(*text))
            return lines;
        struct text rest = *text;
        const struct text line = text_take_line(&rest);
        if (could_be_data && could_be_data(line))
            return lines;
        *text = rest;
    }
}

static bool is_printable(struct character character)
{
    const wint_t code = character.code;
    const bool control = code < ' ' || (code >= 0x7F && code < NO_BREAK_SPACE);
    const bool reorders_line = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return !character.broken && !control && !reorders_line && code != 0xFFFE && code != 0xFFFF;
}

void text_printable(struct text text, char *out, size_t capacity)
{
    static const char ellipsis[] = "...";
    char *const last = out + capacity - sizeof ellipsis;
    while (!text_ended(&text)) {
        const struct character character = next_character(&text);
        const bool printable = is_printable(character);
        const size_t length = printable ? character.bytes : strlen("\\xNN");
        if (length > (size_t)(last - out)) {
            memcpy(out, ellipsis, sizeof ellipsis);
            return;
        }
        if (printable)
            memcpy(out, text.at, length);
        else
            snprintf(out, length + 1, "\\x%02X", (unsigned char)*text.at);
        out += length;
        text.at += printable ? character.bytes : 1;
    }
    *out = '\0';
}

struct excerpt text_excerpt(struct text text)
{
    struct excerpt excerpt;
    char sample[EXCERPT_BYTES + sizeof "..."];
    if (text_ended(&text))
        return (struct excerpt){"the end of the input"};
    if (text.end - text.at > 2L * EXCERPT_BYTES)
        text.end = text.at + 2L * EXCERPT_BYTES;
    const struct text line = text_take_line(&text);
    if (text_ended(&line))
        return (struct excerpt){"the end of the line"};
    text_printable(line, sample, sizeof sample);
    snprintf(excerpt.text, sizeof excerpt.text, "'%s'", sample);
    return excerpt;
}

void text_set_unexpected(struct text text, struct error *error, const char *expected, ...)
{
    char wanted[sizeof error->message];
    va_list arguments;
    va_start(arguments, expected);
    vsnprintf(wanted, sizeof wanted, expected, arguments);
    va_end(arguments);
    struct text rest = text;
    text_skip_space(&rest);
    error_set(error, text_ended(&rest) ? ERROR_CUT_SHORT : ERROR_INVALID, text.line, "found %s, expected %s",
              text_excerpt(text).text, wanted);
}
