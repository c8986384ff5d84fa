#include "bench/race/judge/outputs.h"

#include <inttypes.h>
#include <stdlib.h>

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

static bool read_decimal(struct text word, double *value)
{
    char digits[400] = "";
    char *end = NULL;
    const size_t length = (size_t)(word.end - word.at);
    memcpy(digits, word.at, smaller(length, sizeof digits - 1));
    *value = strtod(digits, &end);
    return length > 0 && end == digits + length && !strpbrk(digits, "xX");
}

bool same_words(const struct buffer *actual, const struct buffer *expected, double tolerance,
                struct error *difference)
{
    if (memchr(actual->data, '\0', actual->size) || memchr(expected->data, '\0', expected->size))
        return buffer_equal(actual, expected) || refuse(difference, "its bytes differ");
    struct text texts[] = {text_of(actual->data, actual->size), text_of(expected->data, expected->size)};
    while (!text_ended(&texts[0]) || !text_ended(&texts[1])) {
        const struct text one = take_word(&texts[0]);
        const struct text other = take_word(&texts[1]);
        const size_t length = (size_t)(one.end - one.at);
        double values[2];
        if ((length != (size_t)(other.end - other.at) || memcmp(one.at, other.at, length) != 0) &&
            !(tolerance >= 0 && read_decimal(one, &values[0]) && read_decimal(other, &values[1]) &&
              is_close(values[0], values[1], tolerance)))
            return refuse(difference, "line %" PRIu64 " has %s in place of %s", one.line,
                          text_ended(&one) ? "nothing" : text_excerpt(one).text,
                          text_ended(&other) ? "nothing" : text_excerpt(other).text);
    }
    return true;
}

bool rule_by_outputs(struct judge *judge, struct seat *const *seats, size_t count, struct error *error)
{
    const bool done = rule_by_comparison(judge, seats, count, error);
    const struct code *const reference = judge->batch->problem->reference;
    bool silent = !reference || reference->command;
    for (size_t index = 0; index < count; index++)
        silent &= seats[index]->answer_bytes == 0;
    if (silent)
        judge->doubt = "it prints nothing that could be compared";
    return done;
}
