#include "bench/kinds/tests/words.h"

#include "bench/base/hash.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

struct word_rules rules_for(const struct listed_problem *problem, const struct buffer *input,
                            double tolerance)
{
    const size_t test = problem->sources ? source_place(problem->sources, input) : SIZE_MAX;
    struct word_rules rules = test == SIZE_MAX ? (struct word_rules){0} : problem->sources->input_rules[test];
    if (tolerance >= 0) {
        rules.has_tolerance = true;
        rules.absolute = rules.relative = tolerance;
    }
    return rules;
}

static size_t length_of(struct text text)
{
    return (size_t)(text.end - text.at);
}

static size_t common_length(const char *first, const char *second, size_t most)
{
    size_t length = 0;
    while (length < most && first[length] == second[length])
        length++;
    return length;
}

bool same_bytes(const struct buffer *actual, const struct buffer *expected, struct error *difference)
{
    return buffer_equal(actual, expected) ||
           refuse(difference, "byte %zu is the first that differs (%zu bytes against %zu)",
                  common_length(actual->data, expected->data, smaller(actual->size, expected->size)) + 1,
                  actual->size, expected->size);
}

/* Empty at the end of the text. */
static struct text take_word(struct text *text)
{
    text_skip_space(text);
    struct text word = *text;
    while (!text_ended(text) && *text->at != '\n' && *text->at != '\r' &&
           text_skip_blank(&(struct text){text->at, text->end}) < 0)
        text->at++;
    word.end = text->at;
    return word;
}

uint64_t hash_words(const struct buffer *output, const char *ignored, uint64_t previous)
{
    enum { MOST_BYTES = 1 << 20 };
    /* Going word by word would take longer than most programs take to print so much. */
    if (output->size > MOST_BYTES || memchr(output->data, '\0', output->size))
        return hash_bytes(output->data, output->size, previous);
    struct text rest = text_of(output->data, output->size);
    for (struct text word; word = take_word(&rest), !text_ended(&word);)
        if (!memmem(word.at, length_of(word), ignored, strlen(ignored)))
            previous = hash_bytes(word.at, length_of(word), previous);
    return previous;
}

struct decimal {
    bool valid;
    bool is_integer;
    long double value; /* which holds any 64-bit integer exactly */
};

static struct decimal decimal_in(struct text word)
{
    char digits[400] = "";
    char *end = NULL;
    memcpy(digits, word.at, smaller(length_of(word), sizeof digits - 1));
    const long double value = strtold(digits, &end);
    return (struct decimal){!text_ended(&word) && end == digits + length_of(word) && !strpbrk(digits, "xX"),
                            strspn(digits, "+-0123456789") == length_of(word), value};
}

static bool same_word(struct text one, struct text other, const struct word_rules *rules)
{
    if (length_of(one) == length_of(other) &&
        (rules->any_case ? strncasecmp : strncmp)(one.at, other.at, length_of(one)) == 0)
        return true;
    const struct decimal actual = decimal_in(one);
    const struct decimal expected = decimal_in(other);
    if (!rules->has_tolerance || !actual.valid || !expected.valid)
        return false;
    /* Past 64 bits, two integers that differ may be read as one value. */
    if (expected.is_integer && !rules->covers_integers)
        return actual.value == expected.value && fabsl(expected.value) <= UINT64_MAX;
    return actual.value == expected.value || (isnan(actual.value) && isnan(expected.value)) ||
           (isfinite(expected.value) && fabsl(actual.value - expected.value) <=
                                            fmaxl(rules->absolute, rules->relative * fabsl(expected.value)));
}

struct excerpt rounding_hint(double actual, double expected)
{
    static const double most_rounding = 1e-3;
    const double gap = fabs(actual - expected) / fmax(1, fabs(expected));
    struct excerpt hint = {""};
    if (gap < most_rounding)
        snprintf(hint.text, sizeof hint.text, "; if that is only rounding, add --tolerance 1e%.0f",
                 fmax(-9, floor(log10(gap)) + 1));
    return hint;
}

static bool refuse_words(struct text one, struct text other, const struct buffer *actual,
                         const struct buffer *expected, struct error *difference)
{
    enum { SHOWN_BEFORE = 20 };
    const struct decimal numbers[] = {decimal_in(one), decimal_in(other)};
    const bool rounded = numbers[0].valid && numbers[1].valid && !numbers[1].is_integer;
    const size_t common = common_length(one.at, other.at, smaller(length_of(one), length_of(other)));
    const size_t byte = (size_t)(one.at - (const char *)actual->data) + common + 1;
    one.at += common - smaller(common, SHOWN_BEFORE);
    other.at += common - smaller(common, SHOWN_BEFORE);
    return refuse(difference, "line %" PRIu64 " has %s in place of %s (at byte %zu; %zu bytes against %zu)%s",
                  one.line, text_ended(&one) ? "nothing" : text_excerpt(one).text,
                  text_ended(&other) ? "nothing" : text_excerpt(other).text, byte, actual->size,
                  expected->size,
                  rounded ? rounding_hint((double)numbers[0].value, (double)numbers[1].value).text : "");
}

bool same_words(const struct buffer *actual, const struct buffer *expected, const struct word_rules *rules,
                struct error *difference)
{
    if (memchr(actual->data, '\0', actual->size) || memchr(expected->data, '\0', expected->size))
        return same_bytes(actual, expected, difference);
    struct text texts[] = {text_of(actual->data, actual->size), text_of(expected->data, expected->size)};
    while (!text_ended(&texts[0]) || !text_ended(&texts[1])) {
        const struct text spaces[] = {texts[0], texts[1]};
        const struct text one = take_word(&texts[0]);
        const struct text other = take_word(&texts[1]);
        if (!same_word(one, other, rules))
            return refuse_words(one, other, actual, expected, difference);
        const size_t space = (size_t)(one.at - spaces[0].at);
        if (rules->same_spaces &&
            (space != (size_t)(other.at - spaces[1].at) || memcmp(spaces[0].at, spaces[1].at, space) != 0))
            return refuse(difference, "line %" PRIu64 " has other white space, which this problem forbids",
                          spaces[0].line);
    }
    return true;
}
